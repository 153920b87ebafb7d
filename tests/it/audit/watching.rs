//! Solutions that bunkai cannot call, and whose entry it learns from the tests.

use serde_json::Value;

use super::{Project, RIGHT, missed};

/// Titles and cents.
const BASKETS: [(&str, u32); 6] =
    [("", 0), ("1", 800), ("11", 1600), ("12", 1520), ("112", 2320), ("112233", 4320)];

/// It is greedy, must be given its prices, and numbers each copy of a book.
const SHOP: &str = "
import itertools

class Copy:
    serials = itertools.count()

    def __init__(self, shelf, title):
        self.serial, self.title = next(Copy.serials), shelf + title

class Till:
    def __init__(self, prices):
        self.prices, self.copies = prices, []

    def scan(self, copy):
        self.copies.append(copy)

    def total(self):
        titles, cents = [copy.title for copy in self.copies], 0
        while titles:
            cents += self.prices[len(set(titles))]
            for title in set(titles):
                titles.remove(title)
        return cents
";
const TILL: &str = "
def till_with(titles):
    till = Till([0, 800, 1520, 2160, 2560, 3000])
    for title in titles:
        till.scan(Copy('Potter ', title))
    return till
";

/// One `test` for each basket, with `TITLES` and `CENTS` filled in.
fn for_each(baskets: &[(&str, u32)], test: &str) -> String {
    let filled = |(titles, cents): &(&str, u32)| {
        test.replace("TITLES", titles).replace("CENTS", &cents.to_string()) + "\n"
    };
    baskets.iter().map(filled).collect()
}

fn python(solution: &str, helpers: &str, baskets: &[(&str, u32)], statement: &str) -> Project {
    let tests = for_each(baskets, &format!("def test_of_TITLES():\n    {statement}"));
    let tests = format!("from kata import *\n{helpers}\n{tests}");
    Project::of(&[("kata.py", solution), ("test_kata.py", &tests)])
}

/// The same baskets must catch what they do when bunkai can call the solution itself.
#[track_caller]
fn catches_as_if_probed(project: &Project) -> Value {
    let plain = "assert round(100 * price(list(map(int, 'TITLES')))) == CENTS";
    let probed = python(RIGHT, "", &BASKETS, plain).audit("potter", "weak");
    let watched = project.audit("potter", "weak");
    assert!(watched["doubts"].to_string().contains("no code to paste"), "{watched}");
    assert_eq!(missed(&watched), missed(&probed));
    assert_eq!(watched["slips"]["caught"], probed["slips"]["caught"]);
    assert!(missed(&watched).contains("greedy") && !missed(&watched).contains("one-set"));
    watched
}

#[test]
#[ignore = "needs pytest"]
fn a_till_that_is_given_its_prices_is_audited_and_its_tests_can_be_completed() {
    let statement = "assert till_with('TITLES').total() == CENTS";
    let report = catches_as_if_probed(&python(SHOP, TILL, &BASKETS, statement));
    assert_eq!(report["entry"], "Till.total(...)");

    let additions = [&report["missed"], &report["slips"]["add"]].map(|it| it.as_array().unwrap());
    let additions = Vec::from_iter(additions.into_iter().flatten().map(|it| {
        let cents = it["expected"].as_str().unwrap().replace('.', "").parse().unwrap();
        (it["input"].to_string().replace(['[', ',', ']'], ""), cents)
    }));
    let baskets = BASKETS.into_iter().chain(additions.iter().map(|(it, cents)| (&**it, *cents)));
    python(SHOP, TILL, &Vec::from_iter(baskets), statement).audit("potter", "thorough");
}

#[test]
#[ignore = "needs pytest"]
fn a_solution_may_lie_among_its_tests() {
    let project = python(
        "",
        &format!("{SHOP}{TILL}"),
        &BASKETS,
        "assert till_with('TITLES').total() == CENTS",
    );
    assert!(!missed(&project.audit("potter", "weak")).contains("one-set"));
}

#[test]
#[ignore = "needs pytest"]
fn a_test_that_shares_the_solutions_fault_is_invalid() {
    let baskets = [&BASKETS[..], &[("11223345", 5160)]].concat();
    let project = python(SHOP, TILL, &baskets, "assert till_with('TITLES').total() == CENTS");
    let invalid = &project.audit("potter", "invalid")["invalid"][0];
    assert!(invalid["test"].as_str().unwrap().ends_with("test_of_11223345"), "{invalid}");
    assert_eq!([&invalid["accepts"], &invalid["expected"]], ["51.60", "51.20"]);
}

#[test]
#[ignore = "needs pytest"]
fn a_test_that_gives_other_prices_is_not_invalid_even_if_a_fault_gives_its_answer() {
    let other = "def test_sale():\n    till = till_with('1234')\n    \
        till.prices = [0, 800, 1520, 2160, 2592]\n    assert till.total() == 2592";
    let solution = SHOP.replace("next(Copy.serials)", "0");
    let statement = "assert till_with('TITLES').total() == CENTS";
    let report =
        python(&solution, &format!("{TILL}\n{other}"), &BASKETS, statement).audit("potter", "weak");
    assert!(report["doubts"].to_string().contains("1 call that bunkai could not read"), "{report}");
}

#[test]
#[ignore = "needs pytest"]
fn a_solution_that_bunkai_calls_without_its_prices_gets_no_test_that_would_do_so() {
    let solution = "class Shop:\n    def __init__(self, rates={}):\n        self.rates = rates\n\n    \
        def total(self, books):\n        return len(books) * (800 - self.rates.get(len(set(books)), 0))\n";
    let statement = "assert Shop({2: 40}).total(list(map(int, 'TITLES'))) == CENTS";
    let report = python(solution, "", &BASKETS[..4], statement).audit("potter", "weak");
    assert!(
        report["missed"][0]["test"].is_null() && report["missed"][0]["words"].is_string(),
        "{report}"
    );
}

#[test]
#[ignore = "needs pytest"]
fn tests_that_look_at_no_answer_get_no_verdict() {
    python(SHOP, TILL, &BASKETS, "till_with('TITLES').total()").audit("potter", "unusable");
}

#[test]
#[ignore = "needs pytest"]
fn the_input_may_lie_in_a_module_and_the_answer_in_a_field() {
    let module = format!(
        "{SHOP}\nscanned = []\n\ndef beep(shelf, title, lane):\n    scanned.append(Copy(shelf, title))\n\n\
         def pay(prices):\n    till = Till(prices)\n    till.copies = scanned[:]\n    scanned.clear()\n    return till.total()\n"
    );
    let statement = "[beep('Potter', it, 3) for it in 'TITLES']; \
        assert pay([0, 800, 1520, 2160, 2560, 3000]) == CENTS";
    catches_as_if_probed(&python(&module, "", &BASKETS, statement));

    let field = SHOP.replace("def total", "def close").replace("return cents", "self.owed = cents");
    let statement = "till = till_with('TITLES'); till.close(); assert till.owed == CENTS";
    catches_as_if_probed(&python(&field, TILL, &BASKETS, statement));
}

#[test]
#[ignore = "needs pytest"]
fn the_tests_of_two_ways_in_count_together() {
    let solution = format!(
        "{SHOP}\ndef quote(titles, till):\n    till.copies = [Copy('', it) for it in titles]\n    return till.total()\n"
    );
    let second =
        "def test_quotes_TITLES():\n    assert quote(list('TITLES'), till_with('')) == CENTS";
    let quotes = [&BASKETS[..], &[("1234", 2560)]].concat();
    let helpers = format!("{TILL}\n{}", for_each(&quotes, second));
    let baskets = [&BASKETS[..], &[("12345", 3000)]].concat();
    let project =
        python(&solution, &helpers, &baskets, "assert till_with('TITLES').total() == CENTS");
    // Only the two together ask for a set of each size.
    assert!(!missed(&project.audit("potter", "weak")).contains("wrong-rates"));
    let one = project.bunkai(&["audit", "potter", "--call", "quote", "--json"]).exits(1).json();
    assert!(missed(&one).contains("wrong-rates"), "{one}");
}

const SHEET: &str = "
class Frame:
    def __init__(self, first, lane, second=0):
        self.first, self.lane, self.second = first, lane, second

    def pins(self):
        return self.first + self.second

class Sheet:
    def __init__(self, name, frames, extra):
        self.frames, self.extra = frames, extra

    def score(self):
        rolls = [it for frame in self.frames for it in [frame.first, frame.second][:1 + (frame.first < 10)]]
        rolls, score = rolls + self.extra + [0] * 22, 0
        for _ in range(10):
            score += sum(rolls[:2 + (sum(rolls[:2]) >= 10)])
            rolls = rolls[1 + (rolls[0] < 10):]
        return score
";
const GAMES: [(&str, u32); 5] =
    [("34", 7), ("1234", 10), ("6431", 17), ("a053", 26), ("a0a053", 51)];
const SHEET_OF: &str = "
def sheet_of(marks, extra=[]):
    pins = [int(it, 11) for it in marks]
    return Sheet('Ann', [Frame(first, 7, second) for first, second in zip(pins[::2], pins[1::2])], extra)
";

#[test]
#[ignore = "needs pytest"]
fn rolls_are_read_from_frames_and_from_beside_them_unless_some_cannot_be_seen() {
    let statement = "assert sheet_of('TITLES').score() == CENTS";
    let report = python(SHEET, SHEET_OF, &GAMES, statement).audit("bowling", "weak");
    assert!(missed(&report).contains("no-last-bonus") && !missed(&report).contains("no-bonus"));

    let perfect = "def test_perfect():\n    assert sheet_of('a0' * 10, [10, 10]).score() == 300";
    let helpers = format!("{SHEET_OF}\n{perfect}");
    let report = python(SHEET, &helpers, &GAMES, statement).audit("bowling", "weak");
    assert!(!missed(&report).contains("no-last-bonus"), "{report}");

    // To pass over the perfect game would be to say that no test catches `no-last-bonus`.
    let hidden = SHEET
        .replace("= frames, extra", "= frames, lambda: extra")
        .replace("self.extra +", "self.extra() +");
    python(&hidden, &helpers, &GAMES, statement).audit("bowling", "unusable");
}

#[test]
#[ignore = "needs pytest"]
fn a_frame_that_is_right_about_its_own_pins_is_not_taken_for_a_game() {
    let frames = [("3, 7, 4", 7), ("5, 7, 5", 10), ("10, 7", 10), ("0, 7, 2", 2)];
    let tests = for_each(&frames, "    assert Frame(TITLES).pins() == CENTS");
    python(SHEET, &format!("def test_frames():\n{tests}"), &[], "").audit("bowling", "unusable");
}

#[test]
#[ignore = "needs pytest and Node"]
fn a_closure_in_javascript_is_watched() {
    let till = "exports.open = function open(prices) {
        const counts = {};
        const scan = ({ title }) => { counts[title] = (counts[title] ?? 0) + 1; };
        const total = () => Object.values(counts).sort().reverse()
            .reduce((cents, count, at) => cents + count * (prices[at + 1] - prices[at]), 0);
        return { scan, total };
    };";
    let tests = "test('TITLES.', () => {
        const till = require('./till').open([0, 800, 1520, 2160, 2560, 3000]);
        [...'TITLES'].forEach((title) => till.scan({ title }));
        require('node:assert').equal(till.total(), CENTS);
    });";
    let tests = format!("const test = require('node:test');\n{}", for_each(&BASKETS, tests));
    catches_as_if_probed(&Project::of(&[("till.js", till), ("till.test.js", &tests)]));
}

#[test]
#[ignore = "needs pytest and PHPUnit"]
fn a_php_project_without_its_vendor_folder_is_watched() {
    let till = "<?php namespace Shop;
    final class Till {
        public function __construct(private array $prices) {}
        public function total(array $titles): int {
            $counts = array_count_values($titles);
            rsort($counts);
            $share = fn ($count, $at) => $count * ($this->prices[$at + 1] - $this->prices[$at]);
            return array_sum(array_map($share, $counts, array_keys($counts)));
        }
    }";
    let test = "public function testOfTITLES() {
        $till = new Shop\\Till([0, 800, 1520, 2160, 2560, 3000]);
        $this->assertSame(CENTS, $till->total(str_split('TITLES')));
    }";
    let tests = for_each(&BASKETS, test);
    let tests = format!("<?php class TillTest extends PHPUnit_Framework_TestCase {{ {tests} }}");
    let settings = "<phpunit bootstrap='vendor/autoload.php'/>";
    let files = [("src/Till.php", till), ("tests/TillTest.php", &tests), ("phpunit.xml", settings)];
    catches_as_if_probed(&Project::of(&files));
}

#[test]
#[ignore = "needs pytest and Maven"]
fn a_java_till_that_needs_a_library_is_watched_without_its_android_screen() {
    let till = "import java.util.*;
    @lombok.AllArgsConstructor class Till {
        int[] prices;
        List<String> titles;
        int total() {
            int cents = 0;
            for (var left = new ArrayList<>(titles); !left.isEmpty(); new HashSet<>(left).forEach(left::remove)) {
                cents += prices[new HashSet<>(left).size()];
            }
            return cents;
        }
    }";
    let test = r#"@org.junit.Test public void ofTITLES() {
        var titles = "TITLES".chars().mapToObj(Character::toString).toList();
        org.junit.Assert.assertEquals(CENTS, new Till(new int[] {0, 800, 1520, 2160, 2560, 3000}, titles).total());
    }"#;
    let report = catches_as_if_probed(&Project::of(&[
        ("src/Till.java", till),
        ("src/Screen.java", "import android.app.Activity;\nclass Screen extends Activity {}"),
        (
            "test/TillTest.java",
            &format!("public class TillTest {{ {} }}", for_each(&BASKETS, test)),
        ),
    ]));
    assert!(report["doubts"].to_string().contains("left out 1 file"), "{report}");
}

#[test]
#[ignore = "needs pytest and Go"]
fn a_go_till_is_watched_and_tests_that_ignore_its_error_get_credit() {
    let till = "package till
    type Till struct { prices []int; titles []rune }
    func (t Till) Total() (cents int, err error) {
        counts, sizes := map[rune]int{}, map[int]int{}
        for _, title := range t.titles { counts[title]++; sizes[counts[title]]++ }
        for _, size := range sizes { cents += t.prices[size] }
        return cents, nil
    }";
    let test = r#"func Test_TITLES(t *testing.T) {
        till := Till{[]int{0, 800, 1520, 2160, 2560, 3000}, []rune("TITLES")}
        if cents, _ := till.Total(); cents != CENTS { t.Fail() }
    }"#;
    let tests = format!("package till\nimport \"testing\"\n{}", for_each(&BASKETS, test));
    let report = catches_as_if_probed(&Project::of(&[("till.go", till), ("till_test.go", &tests)]));
    assert!(!report["doubts"].to_string().contains("no credit"), "{report}");
}
