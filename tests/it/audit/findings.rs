//! What an audit finds, and what it must not.

use serde_json::json;

use super::{Project, RIGHT, STUB, missed};
use crate::support::repository;

const USUAL: [&str; 5] = [
    "self.assertAlmostEqual(price([0]), 8)",
    "self.assertAlmostEqual(price([0, 1]), 15.2)",
    "self.assertAlmostEqual(price([0, 0, 1]), 23.2)",
    "self.assertAlmostEqual(price([0, 0, 1, 1]), 30.4)",
    "self.assertAlmostEqual(price([0, 1, 2, 3, 4]), 30)",
];
const TRAP: &str = "[1, 1, 2, 2, 3, 3, 4, 5]";

fn with(statement: &str, solution: &str) -> Project {
    Project::potter(solution, &[&USUAL[..], &[statement]].concat())
}

#[test]
#[ignore = "needs Python"]
fn the_findings_are_the_same_for_a_right_a_wrong_and_an_unwritten_solution() {
    let greedy = RIGHT.replace("- 40 * min(e, c - d)", "");
    let [right, wrong, stub] =
        [RIGHT, &greedy, STUB].map(|it| Project::potter(it, &USUAL).audit("potter", "weak"));
    assert!(missed(&right).contains("greedy") && !missed(&right).contains("one-set"), "{right}");
    assert_eq!(right["missed"][0]["input"], json!([1, 1, 2, 2, 3, 3, 4, 5]));
    assert_eq!((&right["missed"][0]["expected"], &right["tests"]), (&json!("51.20"), &json!(5)));
    for other in [wrong, stub] {
        assert_eq!((missed(&other), &other["slips"]), (missed(&right), &right["slips"]));
    }
}

#[test]
#[ignore = "needs Python"]
fn only_a_test_that_fails_catches_a_fault() {
    let catches_greedy = |statement: &str| {
        !missed(&with(&statement.replace("TRAP", TRAP), RIGHT).audit("potter", "weak"))
            .contains("greedy")
    };
    assert!(catches_greedy("self.assertLess(price(TRAP), 51.5)"));
    assert!(!catches_greedy("price(TRAP)"));
    assert!(!catches_greedy("self.assertAlmostEqual(price(TRAP), 51.2, delta=0.5)"));
    assert!(!catches_greedy("self.assertEqual(price(TRAP), price(TRAP[::-1]))"));
    let idle = Project::potter(RIGHT, &["price([1, 2])"]).audit("potter", "weak");
    assert_eq!((&idle["caught"], &idle["slips"]["caught"]), (&json!([]), &json!(0)));
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_expects_a_wrong_price_is_named_whatever_the_solution_gives() {
    let greedy = RIGHT.replace("- 40 * min(e, c - d)", "");
    for (solution, expected) in [(&*greedy, "51.60"), (RIGHT, "52.10"), (STUB, "51.60")] {
        let test = format!(
            "self.assertEqual(price([5]), 8); self.assertAlmostEqual(price({TRAP}), {expected})"
        );
        let report = with(&test, solution).audit("potter", "invalid");
        let [mistake] = &report["invalid"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(mistake["test"].as_str().unwrap().contains("test_5"), "{mistake}");
        assert_eq!(
            (&mistake["expected"], &mistake["accepts"]),
            (&json!("51.20"), &json!(expected))
        );
        assert_eq!(mistake["input"], json!([1, 1, 2, 2, 3, 3, 4, 5]));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_test_is_found_even_if_the_runner_only_counts_its_failures() {
    let greedy = RIGHT.replace("- 40 * min(e, c - d)", "");
    let project = with(&format!("self.assertEqual(price({TRAP}), 51.6)"), &greedy);
    let only_counts = "python3 -m unittest 2>output; code=$?; tail -3 output; exit $code";
    let audited = project.bunkai(&["audit", "potter", "--json", "--", "sh", "-c", only_counts]);
    let mistake = &audited.exits(1).json()["invalid"][0];
    assert_eq!([&mistake["test"], &mistake["accepts"]], ["unnamed test 1", "51.60"]);
}

#[test]
#[ignore = "needs Python"]
fn a_helper_that_passes_for_the_entry_on_easy_inputs_is_not_audited() {
    let helper = RIGHT.replace("- 40 * min(e, c - d)", "").replace("def price", "def cost");
    let tests = [&*format!("self.assertEqual(cost({TRAP}), 51.6)"), "assert total([1]) == 8"];
    let project = Project::potter(&(helper + &RIGHT.replace("def price", "def total")), &tests);
    assert_eq!(project.audit("potter", "weak")["entry"], "total(...)");
}

#[test]
#[ignore = "needs Python"]
fn a_solution_that_passes_the_examples_is_examined_once_a_test_shares_its_oddity() {
    let odd = |books, price| {
        let solution = RIGHT
            .replace("    a, b,", &format!("    if books == {books}: return {price}\n    a, b,"));
        with(&format!("assert price({books}) == {price}"), &solution)
    };
    let mistaken = odd("[1, 1, 1, 1, 2]", 40).audit("potter", "invalid");
    assert_eq!(mistaken["invalid"][0]["expected"], "39.20");
    let wholesale = odd("[1] * 100", 500).audit("potter", "weak");
    assert!(wholesale["doubts"][0].as_str().unwrap().contains("leaves a choice"), "{wholesale}");
}

#[test]
#[ignore = "needs Python"]
fn a_test_with_several_wrong_values_is_invalid_whether_or_not_it_stops_at_the_first() {
    let rows =
        "for books, cost in [([1], 8), ([1, 2], 15), ([1, 2, 3], 21.6), ([2, 3, 4, 5], 25)]:";
    for opening in ["if True:", "with self.subTest():"] {
        let table = format!("{rows}\n            {opening} self.assertEqual(price(books), cost)");
        let report = Project::potter(RIGHT, &[&table]).audit("potter", "invalid");
        let mistake = &report["invalid"][0];
        assert_eq!([&mistake["expected"], &mistake["accepts"]], ["25.60", "25.00"], "{opening}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_right_test_that_is_expected_to_fail_is_left_out() {
    let project =
        with(&format!("self.assertEqual(price({TRAP}), 51.2)"), &RIGHT.replace("- 40 *", "- 0 *"));
    let marked = "    @unittest.expectedFailure\n    def test_5";
    project
        .write("test_potter.py", &project.read("test_potter.py").replace("    def test_5", marked));
    assert!(project.audit("potter", "weak")["red"][0].as_str().unwrap().contains("test_5"));
}

#[test]
#[ignore = "needs Python"]
fn a_test_of_a_refusal_catches_no_fault_in_adding_and_a_mock_does_no_harm() {
    let solution = "class Calculator:\n    def __init__(self, log=None):\n        self.log = log\n\n    \
        def add(self, text):\n        numbers = [int(it) for it in text.split(',') if it]\n        \
        assert min(numbers, default=0) >= 0\n        self.log and self.log.write(text)\n        return sum(numbers)\n";
    let tests = "import pytest, unittest.mock, calculator\n\n\
        def test_sum():\n    assert calculator.Calculator(unittest.mock.Mock()).add('1,2') == 3\n\n\
        def test_negative():\n    pytest.raises(Exception, calculator.Calculator().add, '-1,2')\n";
    let project = Project::of(&[("calculator.py", solution), ("test_calculator.py", tests)]);
    let report = project.audit("string-calculator", "weak");
    assert!(missed(&report).contains("digit-by-digit") && report["red"] == json!([]), "{report}");
    project.becomes_thorough("string-calculator", "test_calculator.py");
}

#[test]
#[ignore = "needs Python"]
fn tests_may_name_the_players_of_a_game() {
    let solution = "class Game:\n    def __init__(self, one, two):\n        self.points = {one: 0, two: 0}\n\n    \
        def won_point(self, name):\n        self.points[name] += 1\n\n    def score(self):\n        \
        (a, b), calls = self.points.values(), 'Love Fifteen Thirty Forty'.split()\n        \
        if a == b: return 'Deuce' if a > 2 else calls[a] + '-All'\n        \
        if max(a, b) < 4: return calls[a] + '-' + calls[b]\n        \
        return ('Advantage ' if abs(a - b) == 1 else 'Win for ') + max(self.points, key=self.points.get)\n";
    let tests = "from game import Game\n\ndef test_wins():\n    \
        for name, call in [('Server', 'Win for Server'), ('Visitor', 'Win for Visitor')]:\n        \
        game = Game('Server', 'Visitor')\n        [game.won_point(name) for _ in range(4)]\n        \
        assert game.score() == call\n";
    Project::of(&[("game.py", solution), ("test_game.py", tests)])
        .becomes_thorough("tennis", "test_game.py");
}

#[test]
#[ignore = "needs Node"]
fn the_tests_to_add_wait_for_an_entry_that_gives_a_promise() {
    let tests = "const test = require('node:test'), assert = require('node:assert'), kata = require('./calculator');
        test('sum', async () => assert.equal(await kata.add('1,2'), 3));
        test('negative', () => assert.rejects(kata.add('-5,-6')));";
    let solution = "exports.add = async function add(text) { return 0; };";
    Project::of(&[("calculator.js", solution), ("calculator.test.js", tests)])
        .becomes_thorough("string-calculator", "calculator.test.js");
}

#[test]
#[ignore = "needs Python"]
fn a_stand_in_that_draws_nothing_gives_no_empty_line() {
    let solution = "def diamond(letter):\n    return 'A\\n'\n";
    let square = "from diamond import diamond\n\ndef test_square():\n    rows = diamond('Z').splitlines()\n    \
        assert all(len(row) == len(rows) for row in rows)\n";
    let project = Project::of(&[("diamond.py", solution), ("test_diamond.py", square)]);
    assert!(missed(&project.audit("diamond", "weak")).contains("hard-coded"));
}

#[test]
#[ignore = "needs Go"]
fn a_wrong_test_is_found_where_a_refusal_ends_the_whole_run() {
    let solution = "package leap\nfunc IsLeap(year int) bool { return year%4 == 0 }";
    let tests = "package leap\nimport \"testing\"\n\
        func TestRight(t *testing.T) { if !IsLeap(1996) { t.Fail() } }\n\
        func TestWrong(t *testing.T) { if !IsLeap(1900) { t.Fail() } }";
    let project = Project::of(&[("leap.go", solution), ("leap_test.go", tests)]);
    assert_eq!(project.audit("leap-year", "invalid")["invalid"][0]["test"], "TestWrong");
}

#[test]
#[ignore = "needs Python"]
fn the_solution_behind_a_facade_is_audited_if_the_tests_call_that() {
    let facade = "import till\n\ndef price(books):\n    return till.total(books)\n";
    let behind = USUAL.map(|it| format!("import till; {}", it.replace("price(", "till.total(")));
    let tests = Vec::from_iter(behind.iter().map(String::as_str).chain(["assert price([]) == 0"]));
    let project = Project::potter(facade, &tests);
    project.write("till.py", &RIGHT.replace("def price", "def total"));
    assert!(!missed(&project.audit("potter", "weak")).contains("one-set"));
}

#[test]
#[ignore = "needs Python"]
fn tests_of_a_shop_with_other_prices_are_not_taken_for_tests_in_cents() {
    let dearer = RIGHT.replace("/ 100", "/ 8");
    let tests = [
        "self.assertEqual(price([]), 0)",
        "self.assertEqual(price([1]), 100)",
        "self.assertEqual(price([1, 2]), 190)",
    ];
    let report = Project::potter(&dearer, &tests).audit("potter", "invalid");
    assert_eq!(report["invalid"][0]["accepts"], "100.00");
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_is_red_for_another_reason_is_left_out() {
    let report = with(&format!("self.assertEqual(price({TRAP}), 51.2); self.fail()"), RIGHT)
        .audit("potter", "weak");
    assert!(report["red"][0].as_str().unwrap().contains("test_5"), "{report}");
    assert!(missed(&report).contains("greedy"));
}

#[test]
#[ignore = "needs Python"]
fn what_the_kata_leaves_open_is_no_mistake() {
    let solution = format!("{RIGHT}\ndef helper():\n    return 7\n")
        .replace("    a, b,", "    assert books\n    a, b,");
    let report = with(
        "self.assertRaises(AssertionError, price, []); self.assertEqual(helper(), 7)",
        &solution,
    )
    .audit("potter", "weak");
    assert_eq!(report["red"], json!([]));
}

#[test]
#[ignore = "needs Python"]
fn no_fault_is_called_missed_that_a_test_of_the_score_so_far_may_catch() {
    let solution = "def score(rolls, frames=10):
    if not frames or len(rolls) < 2 + (sum(rolls[:2]) >= 10):
        return 0
    return sum(rolls[:2 + (sum(rolls[:2]) >= 10)]) + score(rolls[1 + (rolls[0] < 10):], frames - 1)\n";
    let whole = String::from_iter(
        (0..3).map(|it| format!("def test_{it}():\n    assert score([{it}] * 20) == {it} * 20\n")),
    );
    let tests = format!(
        "from game import score\n{whole}def test_so_far():\n    assert score([6, 4, 5]) == 15\n"
    );
    let report =
        Project::of(&[("game.py", solution), ("test_game.py", &tests)]).audit("bowling", "weak");
    let bonuses = report["missed"].as_array().unwrap().iter().map(|it| &it["behaviour"]);
    assert!(bonuses.clone().any(|it| it == "gives no bonus for a strike"), "{report}");
    assert!(bonuses.clone().all(|it| !it.to_string().contains("adds up the pins")), "{report}");
    assert!(report["doubts"].to_string().contains("The counts leave out"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn no_fault_is_called_missed_that_a_game_with_a_roll_too_many_may_catch() {
    let solution = "def score(rolls, frames=10):
    size = 2 + (sum(rolls[:2]) >= 10)
    return frames and sum(rolls[:size]) + score(rolls[1 + (rolls[0] < 10):], frames - 1)\n";
    let tests = "from game import score\ndef test_games():\n    assert score([1] * 20) == 20\n    \
                 assert score([5] * 22) == 150\n";
    let report =
        Project::of(&[("game.py", solution), ("test_game.py", tests)]).audit("bowling", "weak");
    assert!(!missed(&report).contains("no-last-bonus"), "{report}");
    assert!(missed(&report).contains("strike-as-spare"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_test_may_expect_less_of_a_game_only_if_it_is_unfinished() {
    let audit = |rolls, verdict| {
        let tests = format!(
            "from game import score\ndef test_ones():\n    assert score([1] * 20) == 20\n\
             def test_twos():\n    assert score([2] * 20) == 40\ndef test_spare():\n    assert score({rolls}) == 0\n"
        );
        let stub = "def score(rolls):\n    return 0\n";
        Project::of(&[("game.py", stub), ("test_game.py", &tests)]).audit("bowling", verdict)
    };
    audit("[6, 4]", "weak");
    audit("[6, 4] + [0] * 18", "invalid");
}

#[test]
#[ignore = "needs Python"]
fn a_score_so_far_cannot_be_more_than_the_game_would_end_with() {
    let solution =
        "def score(rolls):\n    return sum(rolls) + sum(rolls[2:4]) * (sum(rolls[:2]) == 10)\n";
    let tests = "from game import score\ndef test_open():\n    assert score([2, 3]) == 5\n\
                 def test_spare():\n    assert score([2, 8, 0, 2]) == 14\n";
    let report =
        Project::of(&[("game.py", solution), ("test_game.py", tests)]).audit("bowling", "invalid");
    assert_eq!([&report["invalid"][0]["accepts"], &report["invalid"][0]["expected"]], [14, 12]);
    let so_far = tests.replace("== 14", "== 10");
    Project::of(&[("game.py", solution), ("test_game.py", &so_far)]).audit("bowling", "weak");
}

#[test]
#[ignore = "needs Python"]
fn a_game_is_read_from_its_rolls_even_if_it_is_a_stub_or_is_not_finished() {
    let stub = "class Game:\n    def track_roll(self, pins):\n        pass\n\n    def score(self):\n        return 0\n";
    let test = "from game import Game\n\ndef test_spare():\n    game = Game()\n    for pins in [5, 5, 3]:\n        game.track_roll(pins)\n    assert game.score() == 16\n";
    let project = Project::of(&[("game.py", stub), ("test_game.py", test)]);
    assert!(project.audit("bowling", "weak")["slips"]["caught"].as_u64() > Some(0));
    project.becomes_thorough("bowling", "test_game.py");
    let eleven_frames = "\ndef test_more():\n    game = Game()\n    [game.track_roll(1) for _ in range(22)]\n    game.score()\n";
    project.write("test_game.py", &(test.to_owned() + eleven_frames));
    let report = project.audit("bowling", "weak");
    assert!(report["doubts"][0].as_str().unwrap().contains("do not allow"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_solution_may_turn_nonsense_away_with_words() {
    let polite =
        RIGHT.replace(":\n", ":\n    if not isinstance(books, list): return 'Give me a list.'\n");
    let nonsense = "[self.assertIn('list', price(it)) for it in [None, 1.5, True, {'a': None}]]";
    let report = with(nonsense, &polite).audit("potter", "weak");
    assert!(!missed(&report).contains("one-set"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_price_may_be_a_formula() {
    let greedy = "def price(books):
    size = len(set(books))
    rest = [it for at, it in enumerate(books) if it in books[:at]]
    return f'8 * {size} * {[1, 1, 0.95, 0.9, 0.8, 0.75][size]}' + (f' + {price(rest)}' if rest else '')\n";
    let usual = "self.assertEqual(price([1, 1, 2]), '8 * 2 * 0.95 + 8 * 1 * 1')";
    let report = Project::potter(greedy, &[usual]).audit("potter", "weak");
    assert!(missed(&report).contains("greedy") && !missed(&report).contains("whole-basket"));
    let trap = format!("self.assertEqual(price({TRAP}), '8 * 5 * 0.75 + 8 * 3 * 0.9')");
    let report = Project::potter(greedy, &[usual, &trap]).audit("potter", "invalid");
    assert_eq!(report["invalid"][0]["accepts"], "51.60");
}

#[test]
#[ignore = "needs Hypothesis"]
fn a_property_test_catches_what_its_property_rules_out() {
    let test = "from hypothesis import given, strategies\nfrom diamond import rows\n\n\
        @given(strategies.sampled_from('ABCDEFGHIJKLMNOPQRSTUVWXYZ'))\n\
        def test_height(letter):\n    assert len(rows(letter)) == 2 * (ord(letter) - ord('A')) + 1\n";
    let project = Project::of(&[
        ("diamond.py", "def rows(letter):\n    return []\n"),
        ("test_diamond.py", test),
    ]);
    let report = project.audit("diamond", "weak");
    assert_eq!(report["caught"], json!(["hard-coded"]));
    assert_eq!(Vec::from_iter(missed(&report)), ["extra-margin", "inner-gap"]);
}

#[test]
#[ignore = "needs Node and fast-check"]
fn a_property_in_fast_check_catches_the_same() {
    let test = "const test = require('node:test'), fc = require('fast-check'), { rows } = require('./diamond');
        const letters = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ');
        test('height', () => fc.assert(fc.property(letters, it => rows(it).length === 2 * (it.charCodeAt(0) - 65) + 1)));";
    let project =
        Project::of(&[("diamond.js", "exports.rows = (letter) => [];"), ("diamond.test.js", test)]);
    project.borrow_node_modules();
    let report = project.audit("diamond", "weak");
    assert_eq!(report["caught"], json!(["hard-coded"]));
    assert_eq!(Vec::from_iter(missed(&report)), ["extra-margin", "inner-gap"]);
}

#[test]
#[ignore = "needs Python"]
fn an_approval_test_of_a_shop_catches_what_its_days_reach() {
    let legacy = repository("katas/gilded-rose/legacy/python/gilded_rose.py");
    let rules =
        std::fs::read_to_string(legacy).unwrap().replace("def update_quality", "def _night");
    let shop = "\nclass Shop:\n    def __init__(self, items):\n        self.items = items\n\n    \
        def update_quality(self):\n        for item, aged in zip(self.items, _night(self.items)):\n            \
        vars(item).update(vars(aged))\n";
    let shop = rules + shop;
    let test = "import pathlib\nfrom shop import *\n\ndef test_days():\n    \
        brie, cake = Item('Aged Brie', 2, 0), Item('Conjured Mana Cake', 3, 6)\n    \
        shops, days = [Shop([brie]), Shop([cake])], ''\n    \
        for _ in range(4):\n        [shop.update_quality() for shop in shops]\n        \
        days += f'{brie.quality} {cake.quality},'\n    \
        pathlib.Path('received.txt').write_text(days)\n    \
        assert days == pathlib.Path('approved.txt').read_text()\n";
    let project = Project::of(&[("shop.py", &shop), ("test_days.py", test)]);
    project.write("approved.txt", "1 5,2 4,4 3,6 1,");
    let report = project.audit("gilded-rose", "weak");
    assert!(report["entry"].as_str().unwrap().starts_with("Shop"), "{report}");
    assert!(!missed(&report).contains("expired-brie") && missed(&report).contains("past-fifty"));
    assert!(!project.path("received.txt").exists());

    let other_stock = test.replace("'Aged Brie', 2, 0", "'foo', 0, 1").replace("3, 6", "3, 1");
    project.write("test_days.py", &other_stock);
    project.write("approved.txt", &"0 0,".repeat(4));
    assert!(!missed(&project.audit("gilded-rose", "weak")).contains("past-zero"));
}
