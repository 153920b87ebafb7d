//! Solutions that loop, flood, exit, remember or leave things behind.

use serde_json::Value;

use super::{fixture, judged};
use crate::support::repository;

#[track_caller]
fn unruly(verdict: &str, function: &str) -> Value {
    judged(verdict, "potter", "python/unruly.py", &["--call", function])
}

#[test]
#[ignore = "needs python"]
fn bad_manners_are_no_fault() {
    let files = || std::fs::read_dir(repository(&fixture("python"))).unwrap().count();
    let before = files();
    for function in ["floods", "reads_input", "empties_its_argument", "writes_a_file"] {
        unruly("right", function);
    }
    assert_eq!(files(), before);
    assert!(!repository("log.txt").exists());
}

#[test]
#[ignore = "needs python"]
fn no_answer_for_a_small_basket_is_wrong() {
    let failures = [
        ("loops", 3, "ran out of time"),
        ("loops_printing", 3, "ran out of time"),
        ("exits", 4, "SystemExit"),
        ("dies", 4, "exited with code 3"),
    ];
    for (function, books, error) in failures {
        let found = &unruly("wrong", function)["counterexample"];
        assert_eq!(found["input"].as_array().unwrap().len(), books, "{found}");
        assert!(found["error"].as_str().unwrap().contains(error), "{found}");
    }
}

#[test]
#[ignore = "needs python"]
fn running_out_on_a_large_basket_is_slow() {
    assert_eq!(unruly("slow", "recurses")["limit"]["resource"], "stack");
    assert_eq!(unruly("undecided", "tries_every_order")["limit"]["resource"], "time");
    let hoarded =
        judged("slow", "potter", "python/unruly.py", &["--call", "hoards", "--timeout", "1m"]);
    assert_eq!(hoarded["limit"]["resource"], "memory");
}

#[test]
#[ignore = "needs python"]
fn a_fault_that_needs_earlier_calls_is_shown_with_them() {
    for function in ["keeps_a_total", "remembers_a_title"] {
        let report = unruly("wrong", function);
        assert_eq!(report["observations"][0]["id"], "remembers");
        assert_eq!(report["counterexample"]["after"].as_array().unwrap().len(), 1, "{report}");
    }
}

#[cfg(unix)]
mod children {
    use std::path::Path;
    use std::process::{Command, Stdio};

    use tempfile::NamedTempFile;

    use super::fixture;
    use crate::support::{command, eventually, run};

    /// Each process listed in `file` ends, or lingers only until it is reaped.
    fn all_end(file: &Path) {
        let ids = std::fs::read_to_string(file).unwrap();
        assert!(!ids.trim().is_empty());
        for id in ids.split_whitespace() {
            let has_ended = || {
                let state = run(Command::new("ps").args(["-o", "stat=", "-p", id])).stdout;
                state.trim().is_empty() || state.contains('Z')
            };
            eventually(has_ended);
        }
    }

    #[test]
    #[ignore = "needs python and ps"]
    fn none_is_left_even_in_a_session_of_its_own() {
        let children = NamedTempFile::new().unwrap();
        let arguments =
            ["check", "potter", &fixture("python/unruly.py"), "--call", "leaves_children"];
        run(command(arguments).env("CHILDREN", children.path())).exits(0);
        all_end(children.path());
    }

    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "needs ps and setsid"]
    fn none_is_left_even_with_no_environment() {
        let children = NamedTempFile::new().unwrap();
        let script =
            "env -i setsid sleep 300 >/dev/null 2>&1 & echo $! >> \"$CHILDREN\"; sleep 0.1";
        run(command(["check", "potter", "--", "sh", "-c", script]).env("CHILDREN", children.path()));
        all_end(children.path());
    }

    #[test]
    #[ignore = "needs ps"]
    fn the_solution_ends_though_bunkai_is_killed() {
        let children = NamedTempFile::new().unwrap();
        // Its first input comes only after the watchdog has heard of it.
        let script = "read line; sleep 300 & echo $$ $! >> \"$CHILDREN\"; wait";
        let mut bunkai = command(["check", "potter", "--timeout", "5m", "--", "sh", "-c", script]);
        let mut bunkai =
            bunkai.env("CHILDREN", children.path()).stdout(Stdio::null()).spawn().unwrap();
        eventually(|| children.as_file().metadata().unwrap().len() > 0);
        bunkai.kill().unwrap();
        bunkai.wait().unwrap();
        all_end(children.path());
    }

    #[test]
    #[ignore = "needs ps"]
    fn an_interrupt_ends_the_solution() {
        let children = NamedTempFile::new().unwrap();
        let script = "sleep 300 & echo $$ $! >> \"$CHILDREN\"; wait";
        let mut bunkai = command(["check", "potter", "--timeout", "5m", "--", "sh", "-c", script]);
        let mut bunkai =
            bunkai.env("CHILDREN", children.path()).stdout(Stdio::null()).spawn().unwrap();
        eventually(|| children.as_file().metadata().unwrap().len() > 0);
        run(Command::new("sh").args(["-c", &format!("kill -TERM {}", bunkai.id())])).exits(0);
        assert_eq!(bunkai.wait().unwrap().code(), Some(130));
        all_end(children.path());
    }
}
