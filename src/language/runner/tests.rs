//! The rules, on output captured from the real runners.
//!
//! A capture is `$ COMMAND`, `? EXIT CODE` and the output. Its name says what the tests did.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const BY_EXIT_CODE: &str = "by the exit code alone: there is no summary that bunkai knows";

struct Capture {
    runner: String,
    scenario: String,
    command: String,
    ending: Ending,
    output: String,
}

fn captures() -> Vec<Capture> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let runs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/languages/runs");
    let files = list(&runs).flat_map(|runner| list(&runner));
    let capture = |file: &Path| {
        let text = fs::read_to_string(file).unwrap();
        let (command, rest) = text.strip_prefix("$ ").unwrap().split_once("\n? ").unwrap();
        let (code, output) = rest.split_once('\n').unwrap();
        Capture {
            runner: stem(file.parent().unwrap()),
            scenario: stem(file),
            command: command.into(),
            ending: Ending::Exited(code.parse().unwrap()),
            output: output.into(),
        }
    };
    files.map(|file| capture(&file)).collect()
}

impl Capture {
    fn expected(&self) -> String {
        match (self.runner.as_str(), self.scenario.as_str()) {
            ("go-quiet" | "gradle" | "pytest-uncaptured", "pass") => {
                return format!("green: {BY_EXIT_CODE}");
            }
            (_, "first-failure") => return format!("red: {BY_EXIT_CODE}"),
            ("node22-dot" | "node22-junit", _) | (_, "fail-beside-empty-suite") => "red: 1 failed",
            (_, "broken-suite" | "broken-hook") => "red: 1 failed, 1 passed",
            (_, "todo" | "some-subtests-skipped") => "green: 1 passed, 3 skipped",
            ("go-quiet", "fail") => "red: 2 failed",
            ("node", "early-exit") | (_, "no-tests" | "no-files" | "empty-suite") => {
                "amber: no test ran"
            }
            ("unittest", "subtests") => "red: 3 failed",
            (_, "pass" | "noisy") => "green: 1 passed",
            (_, "some-skipped" | "skipped-suite") => "green: 1 passed, 1 skipped",
            (_, "fail") => "red: 2 failed, 1 passed",
            (_, "subtests") => "red: 1 failed, 1 passed",
            (_, "suites") => "red: 1 failed, 1 passed, 1 skipped",
            (_, "stack-overflow") => "red: 1 failed",
            (_, "all-skipped" | "skipped-subtests") => "amber: every test was skipped (1 skipped)",
            (_, "syntax-error" | "load-error" | "exit-on-load") => "amber: did not build or load",
            (_, "early-exit" | "told-to-exit" | "exit-after-a-pass") => {
                "amber: the run ended early"
            }
            (_, unknown) => panic!("nothing is expected of {unknown}"),
        }
        .to_owned()
    }

    #[track_caller]
    fn assert_reads(&self, command: &str, output: &str) {
        let found = shown(command, output, self.ending);
        assert_eq!(found, self.expected(), "{}/{}", self.runner, self.scenario);
    }
}

fn shown(command: &str, output: &str, ending: Ending) -> String {
    let reading = read_run(command, output, ending);
    format!("{}: {reading}", reading.light)
}

#[test]
fn every_captured_run_gets_its_light() {
    let captures = captures();
    assert!(captures.len() > 90);
    for capture in captures {
        capture.assert_reads(&capture.command, &capture.output);
    }
}

#[test]
fn a_runner_is_recognised_behind_a_script() {
    // These two, and a run that prints nothing, cannot be told from the output alone.
    let needs_the_command = ["early-exit", "noisy"];
    let can_be_told =
        |it: &&Capture| !needs_the_command.contains(&&*it.scenario) && !it.output.trim().is_empty();
    for capture in captures().iter().filter(can_be_told) {
        capture.assert_reads("make test", &capture.output);
    }
}

#[test]
fn colours_and_windows_line_ends_change_nothing() {
    for capture in captures() {
        let output = capture.output.replace('\n', "\x1b[0m\r\n\x1b[32m");
        capture.assert_reads(&capture.command, &output);
    }
}

#[test]
fn with_an_unknown_runner_the_exit_code_decides() {
    let ended = |code| shown("./check.sh", "All is well\n", Ending::Exited(code));
    assert_eq!(ended(0), format!("green: {BY_EXIT_CODE}"));
    assert_eq!(ended(3), format!("red: {BY_EXIT_CODE}"));
}

#[test]
fn a_runner_that_was_told_to_be_silent_can_be_green() {
    assert_eq!(shown("mvn -q test", "", Ending::Exited(0)), format!("green: {BY_EXIT_CODE}"));
}

#[test]
fn passing_tests_are_green_only_if_the_command_succeeds() {
    let ended = |ending| shown("pytest", "1 passed in 0.01s\n", ending);
    assert_eq!(ended(Ending::Exited(1)), "amber: no test failed, but the command did (1 passed)");
    assert_eq!(ended(Ending::TimedOut), "timeout: stopped at the time limit");
}

#[test]
fn the_runners_of_one_script_are_added_up() {
    let output = "1 passed in 0.01s\n3 examples, 1 failure\n";
    assert_eq!(shown("make", output, Ending::Exited(2)), "red: 1 failed, 3 passed");
}

#[test]
fn a_node_test_may_mention_a_file() {
    let summary = "# tests 1\n# suites 0\n# pass 1\n# fail 0\n# cancelled 0\n# skipped 0\n";
    let named =
        |name| shown("node --test", &format!("ok 1 - {name}\n{summary}"), Ending::Exited(0));
    assert_eq!(named("loads diamond.js"), "green: 1 passed");
    assert_eq!(named("test-diamond.js"), "amber: no test ran");
    assert_eq!(named("diamond.test.js"), "amber: no test ran");
    assert_eq!(named(r"C:\\My Katas\\diamond.test.js"), "amber: no test ran");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_failed_command_is_never_green_wherever_its_output_is_cut(share in 0.0..1.0_f64) {
        for Capture { command, output, .. } in captures() {
            let cut = output.floor_char_boundary((output.len() as f64 * share) as usize);
            let reading = read_run(&command, &output[..cut], Ending::Exited(1));
            prop_assert_ne!(reading.light, Light::Green);
        }
    }
}

/// RSpec's names come from its guard, and so are not in a capture.
#[test]
fn a_runner_names_each_test_that_failed_and_calls_no_other_failed() {
    for Capture { runner, scenario, command, ending, output } in captures() {
        let output = &as_plain_text(&output);
        let tests = results::from_output(&Transcript { command: &command, output, ending });
        let named = Counts::of(&tests);
        match scenario.as_str() {
            "fail" if runner != "rspec" => assert_eq!(named.failed, 2, "{runner}: {tests:?}"),
            "pass" | "some-skipped" | "all-skipped" | "no-tests" => {
                assert!(named.failed == 0 && named.passed <= 1, "{runner} {scenario}: {tests:?}");
            }
            _ => {}
        }
    }
}

#[test]
fn a_test_has_one_name_in_each_version_of_jest() {
    let output = "  ✓ old (3ms)\n  ✓ new (3 ms)\nTests:       2 passed, 2 total\n";
    let run = Transcript { command: "jest", output, ending: Ending::Exited(0) };
    let names = Vec::from_iter(results::from_output(&run).into_iter().map(|it| it.name));
    assert_eq!(names, ["old", "new"]);
}

#[test]
fn an_old_mocha_names_its_tests_after_a_carriage_return() {
    let output = as_plain_text("\r    1) sums\n\n  0 passing (1ms)\n  1 failing\n");
    let names = Vec::from_iter(described::results(&output).into_iter().map(|it| it.name));
    assert_eq!(names, ["sums"]);
}
