use super::*;
use crate::judge::{Behaviour, Direction};
use crate::language::{Outcome, TestResult};

impl PathBuilder {
    /// A step that has a test for each word, and in which the tests called `failing` fail.
    fn testing(self, names: &str, failing: &[&str]) -> Self {
        let test = |name| match name {
            "empty" => "def test_empty():\n    f()\n".to_owned(),
            "skipped" => "@pytest.mark.skip\ndef test_b():\n    assert f()\n".to_owned(),
            _ => format!("def test_{name}():\n    assert f()\n"),
        };
        let light = if failing.is_empty() { Green } else { Red };
        let failed = |name| TestResult::new(format!("test_kata.py::test_{name}"), Outcome::Failed);
        let path = self.edit(light, &[(TESTS, &String::from_iter(names.split(' ').map(test)))]);
        path.run(|run| run.tests = failing.iter().map(failed).collect())
    }

    fn coding(self, text: &str) -> Self {
        self.edit(Green, &[(CODE, text)])
    }

    fn signs(self) -> Vec<(u32, &'static str)> {
        self.review().signs.iter().map(|it| (it.step, it.sign)).collect()
    }
}

fn green() -> PathBuilder {
    PathBuilder::default().testing("a", &["a"]).coding("x = 1")
}

#[test]
fn a_cycle_by_the_book_has_no_sign() {
    assert_eq!(green().testing("a b", &["b"]).coding("x = 2").coding("y = 2").signs(), []);
}

#[test]
fn a_test_that_passes_at_once_is_asked_about_unless_it_fails_later() {
    let path = || green().testing("a b", &[]);
    assert_eq!(path().testing("a b bc", &["bc"]).signs(), [(3, "never-failed")]);
    assert_eq!(path().testing("a b", &["b"]).signs(), []);
}

#[test]
fn a_renamed_test_is_not_new() {
    assert_eq!(green().testing("z", &[]).signs(), []);
}

#[test]
fn several_tests_at_once_and_one_that_asserts_nothing_are_noticed() {
    assert_eq!(green().testing("a b c", &["b", "c"]).signs(), [(3, "several-tests")]);
    assert_eq!(green().testing("a empty", &["empty"]).signs(), [(3, "asserts-nothing")]);
}

#[test]
fn a_failing_test_that_is_deleted_or_skipped_is_noticed() {
    let red = || green().testing("a b", &["b"]);
    assert_eq!(red().testing("a", &[]).signs(), [(4, "failing-test-dropped")]);
    assert_eq!(red().testing("a skipped", &[]).signs(), [(4, "failing-test-dropped")]);
    assert_eq!(red().testing("b", &["b"]).signs(), []);
}

#[test]
fn new_behaviour_under_a_green_light_is_noticed() {
    let changed = |step: &mut Step| step.behaviour = Some(Behaviour::changed(Direction::Broken));
    assert_eq!(green().coding("x = 2").with(changed).signs(), [(3, "no-failing-test")]);
}

#[test]
fn many_cycles_without_a_refactoring_are_noticed() {
    let three =
        || green().testing("a b", &["b"]).coding("x = 2").testing("a b c", &["c"]).coding("x = 3");
    let fourth = |path: PathBuilder| path.testing("a b c d", &["d"]).coding("x = 4").signs();
    assert_eq!(fourth(three()), [(8, "no-refactoring")]);
    assert_eq!(fourth(three().coding("y = 3")), []);
}
