//! Whether green was also right.

use std::process::Command;

use serde_json::json;

use super::project::{Project, column};
use super::watching::Watching;
use crate::support::{BUNKAI, eventually, run};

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
    project.run(&["verdict", "1"]).exits(1).prints("Step 1 is not yet general. For ");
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
    project.run(&["log", "--verdicts"]).prints("not yet general");
}

#[test]
fn a_record_with_no_kata_has_no_verdicts() {
    let project = Project::new();
    project.step("ok");
    project.run(&["verdict"]).refuses("does not know which kata");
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

/// The right diamond, with a comment.
fn right_again() -> String {
    format!("# Draws it.\n{}", right())
}

fn in_a_script(project: &Project, code: &str) {
    project.write("diamond.sh", code);
    project.run(&["test"]).exits(0);
}

fn scripted_kata(flags: &[&str]) -> Project {
    let project = Project::empty();
    let start = ["start", "--here", "--kata", "diamond", "--check", "sh diamond.sh"];
    project.write("diamond.sh", WRONG);
    project.run(&[&start, flags, &["--", "true"]].concat()).exits(0);
    project
}

#[test]
fn log_and_export_say_what_became_of_the_behaviour_in_old_records_too() {
    let project = scripted_kata(&[]);
    for code in [WRONG, &right(), &right_again(), WRONG] {
        in_a_script(&project, code);
    }
    let kinds = json!(["start", "generalising", "refactoring", "behaviour-change"]);
    assert_eq!(project.logged("kind"), kinds);
    project
        .run(&["log"])
        .prints("behaviour kept on 26 letters")
        .prints("broke an answer: for the letter B");
    project.run(&["export", "--git", "../steps"]).exits(0);
    let log =
        run(Command::new("git").args(["log", "--format=%s"]).current_dir(project.path("../steps")));
    log.prints("Step 3, green: Rewritten: 1 line; behaviour kept on 26 letters");

    project.run(&["verdict"]).exits(1);
    std::fs::remove_file(project.path(".bunkai/steps/000003.behaviour.json")).unwrap();
    assert_eq!(project.logged("behaviour")[2], "unchecked");
    project.run(&["verdict"]).exits(1);
    assert_eq!(project.logged("behaviour")[2], "kept");
}

#[test]
fn a_cap_on_help_hides_the_input_that_shows_a_change() {
    let project = scripted_kata(&["--reveal", "verdict"]);
    for code in [&right(), WRONG] {
        in_a_script(&project, code);
    }
    assert_eq!(project.logged("kind")[1], "behaviour-change");
    let page = project.run(&["review", "-o", "-"]).stdout;
    for shown in [page, project.run(&["log", "--json"]).stdout] {
        assert!(!shown.contains("letter B") && !shown.contains("B·B") && !shown.contains("B B"));
    }
}

#[test]
fn watch_says_what_a_step_was_unasked() {
    let project = scripted_kata(&[]);
    in_a_script(&project, &right());
    project.run(&["verdict"]).exits(0);
    project.write("diamond.sh", right_again());
    project.write("../keys", "q\n");
    let keys = std::fs::File::open(project.path("../keys")).unwrap();
    run(project.command(&["watch"]).stdin(keys))
        .prints("Step 2: Rewritten: 1 line; behaviour kept on 26");
}

#[test]
#[ignore = "needs Python"]
fn checking_goes_on_when_the_solution_is_renamed() {
    let project = Project::empty();
    project.run(&["start", "diamond", ".", "--lang", "python", "--from", "shameless"]).exits(0);
    project.run(&["test"]).exits(0);
    std::fs::rename(project.path("diamond.py"), project.path("kite.py")).unwrap();
    project.write(
        "test_diamond.py",
        project.read("test_diamond.py").replace("from diamond", "from kite"),
    );
    project.run(&["test"]).exits(0);
    project.run(&["verdict"]).exits(1).prints("Step 2 is not yet general.");
    assert_eq!(
        [&project.logged("kind")[1], &project.logged("behaviour")[1]],
        ["refactoring", "kept"]
    );
}
