use super::*;
use crate::judge::{Behaviour, Direction};
use crate::record::stride::Kind::{self, *};

const TOTAL: &str = "def total(books):\n    n = len(books)\n    return 800 * n\n";
const TEST: &str = "from kata import total\n\ndef test_one():\n    assert total([1]) == 800\n";

fn green() -> PathBuilder {
    PathBuilder::default().edit(Green, &[(CODE, TOTAL), (TESTS, TEST), ("README.md", "To do\n")])
}

fn kinds(review: &Review) -> Vec<Kind> {
    review.stops.iter().map(|stop| stop.stride.kind).collect()
}

fn runs(review: &Review) -> Vec<(u32, u32, usize)> {
    review.statistics.refactoring_runs.iter().map(|it| (it.first, it.last, it.steps)).collect()
}

fn last(path: PathBuilder) -> (Kind, usize, String) {
    let stride = path.review().stops.pop().unwrap().stride;
    (stride.kind, stride.size(), stride.description.unwrap_or_default())
}

#[test]
fn a_refactoring_goes_from_green_to_green_and_leaves_the_tests_alone() {
    let path = start(Red).step(1, Green, "b", "t").step(2, Green, "c", "t");
    let path = path.step(3, Green, "c", "t").step(4, Green, "d", "t").step(5, Green, "d", "u");
    let review = path.step(6, Green, "e", "u").step(7, Green, "f", "v").review();
    assert_eq!(
        kinds(&review),
        [Start, Code, Refactoring, Unchanged, Refactoring, Tests, Refactoring, TestsAndCode]
    );
    assert_eq!(runs(&review), [(3, 5, 2), (7, 7, 1)]);
}

#[test]
fn a_run_lives_through_a_hunch_that_is_mended_undone_or_reverted() {
    let mended =
        start(Green).step(1, Green, "b", "t").step(2, Red, "X", "t").step(3, Green, "c", "t");
    let undone = mended.step(4, Amber, "Y", "t").step(5, Green, "c", "t");
    let reverted = undone.step(6, Red, "Z", "t").reverted(6, None).step(7, Green, "d", "t");
    let review = reverted.review();
    assert_eq!(runs(&review), [(2, 8, 3)]);
    assert_eq!(review.stops[5].stride.description.as_deref(), Some("Back to step 4"));
}

#[test]
fn a_step_that_changes_answers_is_no_refactoring() {
    for (direction, kind) in [
        (Direction::Generalising, Generalising),
        (Direction::Broken, BehaviourChange),
        (Direction::Neither, BehaviourChange),
    ] {
        let changed = |step: &mut Step| step.behaviour = Some(Behaviour::changed(direction));
        let review = start(Green).step(1, Green, "b", "t").with(changed).review();
        assert_eq!((kinds(&review), runs(&review)), (vec![Start, kind], Vec::new()));
    }
}

#[test]
fn undoing_a_break_is_going_back_and_not_generalising() {
    let broke = |step: &mut Step| step.behaviour = Some(Behaviour::changed(Direction::Broken));
    let path = start(Green).step(1, Green, "b", "t").with(broke).step(2, Green, "a", "t");
    assert_eq!(last(path), (Code, 2, "Back to step 1".to_owned()));
}

#[test]
fn in_an_old_record_the_verdicts_show_a_change() {
    let path =
        start(Green).checked(Verdict::Wrong).step(1, Green, "b", "t").checked(Verdict::Right);
    let review = path.step(2, Green, "c", "t").checked(Verdict::Wrong).review();
    assert_eq!(kinds(&review), [Start, Generalising, BehaviourChange]);
}

#[test]
fn a_rename_that_is_saved_half_way_and_reaches_the_tests_is_one_refactoring() {
    let path = green().edit(Red, &[(CODE, &TOTAL.replace("total", "price"))]);
    let (kind, _, words) = last(path.edit(Green, &[(TESTS, &TEST.replace("total", "price"))]));
    assert_eq!(kind, Refactoring);
    assert_eq!(words, "Rename `total` to `price` (since step 1); behaviour not checked");
}

#[test]
fn a_step_with_no_name_still_says_which_function_it_brought_or_used() {
    let with_price = format!("{TOTAL}\ndef price():\n    return 8 * 100\n");
    let introduced = || green().edit(Green, &[(CODE, &with_price)]);
    assert!(last(introduced()).2.starts_with("Introduce `price`: 3 lines"));
    let used = introduced().edit(Green, &[(CODE, &with_price.replace("800", "price()"))]);
    assert!(last(used).2.starts_with("Rewritten to use `price`: 2 lines"));
}

#[test]
fn a_renamed_file_is_a_rename_of_no_lines() {
    let path = || green().edit(Green, &[(CODE, ""), ("shop.py", TOTAL)]);
    let (kind, size, words) = last(path());
    assert_eq!((kind, size), (Refactoring, 0));
    assert!(words.starts_with("Rename") && words.contains("shop.py"), "{words}");
    assert_eq!(path().review().statistics.largest_step, None);
}

#[test]
fn notes_and_settings_are_not_code() {
    for path in ["README.md", "notes.txt", ".gitignore", "pom.xml"] {
        assert_eq!(last(green().edit(Green, &[(path, "Done\n")])).0, Other, "{path}");
    }
    assert_eq!(last(green().edit(Green, &[("Main.hs", "main = 1\n")])).0, Refactoring);
}

#[test]
fn tests_in_the_file_of_the_code_are_tests() {
    let file = |code: &str, tests: &str| {
        format!(
            "fn f() -> u8 {{ {code} }}\n\n#[cfg(test)]\nmod tests {{\n#[test]\nfn a() {{}}\n{tests}}}\n"
        )
    };
    let kind = |light, text: String| {
        let path = PathBuilder::default().edit(Green, &[("src/lib.rs", &file("1", ""))]);
        last(path.edit(light, &[("src/lib.rs", &text)])).0
    };
    assert_eq!(kind(Red, file("1", "\n#[test]\nfn b() { panic!() }\n")), Tests);
    assert_eq!(kind(Green, file("1", "\n#[test]\nfn b() {}\n")), Tests);
    assert_eq!(kind(Amber, file("1", "\n#[test]\nfn b( {\n")), Tests);
    assert_eq!(kind(Green, file("2", "\n#[test]\nfn b() {}\n")), TestsAndCode);
    assert_eq!(kind(Red, file("2", "")), Code);
}

#[test]
fn a_test_that_only_the_runner_counts_is_no_refactoring() {
    let path = start(Green).step(1, Green, "ab", "t").run(|run| run.summary = "2 passed".into());
    assert_eq!(last(path).0, TestsAndCode);
}

#[test]
fn after_a_revert_the_next_step_builds_on_the_one_brought_back() {
    let path = start(Green).step(1, Red, "wxyz", "t").reverted(1, None);
    let stride = path.step(2, Green, "ab", "t").review().stops.pop().unwrap().stride;
    assert_eq!((stride.from, stride.kind, stride.size()), (Some(1), Refactoring, 1));
}

#[test]
fn tests_that_a_revert_kept_are_not_new() {
    let after = |kept_tests| {
        let path = start(Green).step(1, Red, "x", "tu").reverted(1, kept_tests);
        let (kind, size, _) = last(path.step(2, Red, "a", "tu"));
        (kind, size)
    };
    assert_eq!(
        [Some(true), None, Some(false)].map(after),
        [(Unchanged, 0), (Unchanged, 0), (Tests, 1)]
    );
}

#[test]
fn a_stride_says_whether_its_comparison_is_still_to_come() {
    let awaits = |path: PathBuilder| path.review().stops.pop().unwrap().stride.awaits_comparison;
    let refactored = || start(Green).step(1, Green, "b", "t");
    assert!(awaits(refactored()));
    assert!(!awaits(refactored().with(|it| it.behaviour = Some(Behaviour::unchecked("no tool")))));
    assert!(!awaits(start(Red).step(1, Green, "b", "t")));
}
