//! Whether green was also right.

use serde_json::json;

use super::project::{Project, column, eventually};
use super::watching::Watching;
use crate::support::BUNKAI;

const WRONG: &str = "echo A";

fn right() -> String {
    format!("'{BUNKAI}' diamond \"$1\"")
}

/// Its tests always pass, and `code.txt` is a script that draws a diamond.
fn diamond_kata() -> Project {
    let project = Project::empty();
    project
        .run(&["start", "--here", "--kata", "diamond", "--check", "sh code.txt", "--", "true"])
        .exits(0);
    project
}

#[test]
fn each_green_step_gets_the_verdict_on_its_own_files_shown_only_on_request() {
    let project = diamond_kata();
    for code in [WRONG, WRONG, &right()] {
        project.step(code);
    }
    project.write("code.txt", "exit 1");
    let log = project.run(&["log", "--verdicts", "--json"]).json();
    assert_eq!(column(&log["steps"], "verdict"), json!(["wrong", "wrong", "right"]));
    for log in [&["log"][..], &["log", "--json"]] {
        assert!(!project.run(log).stdout.contains("wrong"));
    }
    project.run(&["verdict"]).exits(0).prints("Step 3 is right");
    project.run(&["verdict", "1"]).exits(1).prints("Step 1 is wrong. For ");
}

#[test]
fn no_light_waits_for_a_verdict() {
    let project = diamond_kata();
    let gate = project.path("..").canonicalize().unwrap().join("gate");
    let held_up = format!("until test -e '{}'; do sleep 0.01; done; {WRONG}", gate.display());
    assert_eq!([&project.step(&held_up)["light"], &project.step(&held_up)["light"]], ["green"; 2]);
    assert!(!project.has(".bunkai/steps/000001.verdict.json"));
    project.write("../gate", "");
    eventually(|| project.has(".bunkai/steps/000002.verdict.json"));
}

#[test]
fn the_check_key_shows_the_verdict_on_the_last_green() {
    let project = diamond_kata();
    project.write("code.txt", WRONG);
    let mut watching = Watching::start(&project, &[]);
    watching.press("c");
    assert_eq!(column(&watching.quit().into(), "verdict"), json!([null, "wrong"]));
}

#[test]
fn a_check_that_was_cut_short_is_made_up_on_request() {
    let project = diamond_kata();
    project.step(WRONG);
    project.run(&["verdict"]).exits(1);
    std::fs::remove_file(project.path(".bunkai/steps/000001.verdict.json")).unwrap();
    project.run(&["log", "--verdicts"]).complains("run `bunkai verdict`");
    project.run(&["verdict"]).exits(1);
    project.run(&["log", "--verdicts"]).prints("wrong");
}

#[test]
fn a_record_with_no_kata_has_no_verdicts() {
    let project = Project::new();
    project.step("ok");
    project.run(&["verdict"]).refuses("names no kata");
}

#[test]
#[ignore = "needs python3"]
fn a_starter_is_green_at_once_and_right_only_later() {
    let project = Project::empty();
    project.run(&["start", "diamond", ".", "--lang", "python", "--from", "shameless"]).exits(0);
    project.run(&["test"]).exits(0);
    project.write(
        "diamond.py",
        "def rows(letter):\n    n = ord(letter) - 65\n    ks = range(-n, n + 1)\n    return [''.join(\
         chr(65 + abs(x)) if abs(x) + abs(y) == n else ' ' for x in ks) for y in ks]\n",
    );
    project.run(&["test"]).exits(0);
    let log = project.run(&["log", "--verdicts", "--json"]).json();
    assert_eq!(column(&log["steps"], "verdict"), json!(["wrong", "right"]));
}

#[test]
fn each_press_of_the_check_key_gives_one_more_rung_of_help() {
    let project = diamond_kata();
    project.write("code.txt", &(right() + " | sed 's/^/ /'"));
    let mut watching = Watching::start(&project, &[]);
    watching.next();
    for (more, not_yet) in [
        ("right diamond", "letter A"),
        ("letter A", "shifts"),
        ("shifts", "How many spaces"),
        ("How many spaces", "no margin"),
    ] {
        watching.press("c");
        let summary = watching.next()["summary"].to_string();
        assert!(summary.contains(more) && !summary.contains(not_yet), "{summary}");
    }
}

#[test]
fn a_practice_shows_no_more_than_it_was_started_with() {
    let project = diamond_kata();
    project.run(&["start", "--here", "--reveal", "example", "--", "true"]).exits(0);
    project.step(&(right() + " | sed 's/^/ /'"));
    let check = ["check", "diamond", "--hint", "--", "sh", "code.txt"];
    for command in [&["verdict", "--reveal", "cure"][..], &check, &["review", "-o", "-"]] {
        let shown = project.run(command).prints("For the letter A").stdout;
        assert!(!shown.contains("shifts every row"), "{command:?}");
    }
}
