//! `bunkai watch`

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::project::{Project, signal};
use super::watching::Watching;
use crate::support::{BUNKAI, eventually, run};

const NOTHING: [Value; 0] = [];

/// Time for a run that should not start to do so. On a slow machine that is missed, not failed.
fn pause() {
    thread::sleep(Duration::from_millis(150));
}

fn save_by_renaming(project: &Project, code: &str) {
    project.write("code.txt.tmp", code);
    fs::rename(project.path("code.txt.tmp"), project.path("code.txt")).unwrap();
}

fn three_saves_are_three_steps(flags: &[&str]) {
    let project = Project::new();
    let watching = Watching::start(&project, flags);
    assert_eq!(watching.next()["step"], 1);
    for (step, code, light) in [(2, "no", "red"), (3, "ok", "green"), (4, "on", "red")] {
        save_by_renaming(&project, code);
        assert_eq!(watching.next()["light"], light);
        assert_eq!(project.recorded(step)["code.txt"], code);
    }
    for litter in [".code.txt.swp", "code.txt~", "4913", "target/out"] {
        project.write(litter, "x");
    }
    pause();
    assert_eq!(watching.quit(), NOTHING);
}

#[test]
fn each_save_by_renaming_is_a_step_and_an_editors_litter_is_none() {
    three_saves_are_three_steps(&[]);
}

#[test]
fn polling_sees_the_same_saves() {
    three_saves_are_three_steps(&["--poll"]);
}

#[test]
fn a_save_during_a_run_starts_another() {
    let script = "cat code.txt; touch ../read; until test -e ../saved; do sleep 0.01; done";
    let project = Project::tested_by(script);
    let watching = Watching::start(&project, &[]);
    eventually(|| project.has("../read"));
    save_by_renaming(&project, "newer");
    project.write("../saved", "");
    for (step, code) in [(1, "ok\n"), (2, "newer")] {
        assert_eq!(watching.next()["output"], code);
        assert_eq!(project.recorded(step)["code.txt"], code);
    }
}

#[test]
fn tests_that_write_a_file_do_not_run_for_ever() {
    let project = Project::tested_by("echo $$ > report.xml");
    let watching = Watching::start(&project, &[]);
    assert_eq!([&watching.next()["step"], &watching.next()["step"]], [1, 2]);
    pause();
    assert_eq!(watching.quit(), NOTHING);
}

#[test]
fn a_key_is_heard_between_runs_that_start_each_other() {
    let project = Project::tested_by("echo $$ >> code.py; sleep 0.1");
    project.write("code.py", "");
    let watching = Watching::start(&project, &[]);
    watching.next();
    assert!(watching.quit().len() < 49);
}

#[test]
fn it_works_with_no_terminal_and_with_its_output_in_the_folder() {
    let project = Project::new();
    let output = File::create(project.path("screen.txt")).unwrap();
    let mut child =
        project.command(&["watch"]).stdout(output).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| project.read("screen.txt").contains("✓ green"));
    save_by_renaming(&project, "broken");
    eventually(|| project.read("screen.txt").contains("✓ ✗\n"));
    pause();
    signal("TERM", child.id());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(project.step_count(), 2);
}

#[test]
fn it_ends_when_its_reader_has_gone() {
    let project = Project::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    run(project.command(&["watch", "--rotate", "10ms"]).stdout(writer)).exits(0);
}

#[test]
fn after_a_printing_loop_the_next_save_works() {
    let project = Project::tested_by("grep -q ^ok code.txt || yes");
    project.write("code.txt", "loop");
    let watching = Watching::start(&project, &["--timeout", "0.3"]);
    assert_eq!(watching.next()["light"], "timeout");
    save_by_renaming(&project, "ok");
    assert_eq!(watching.next()["output"], "");
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let project =
        Project::tested_by("sleep 600 & echo $! > ../pid.new; mv ../pid.new ../pid; wait");
    let mut watching = Watching::start(&project, &[]);
    eventually(|| project.has("../pid"));
    signal("INT", watching.child.id());
    assert_eq!(watching.child.wait().unwrap().code(), Some(130));
    let state =
        || run(Command::new("ps").args(["-o", "stat=", "-p", project.read("../pid").trim()]));
    eventually(|| matches!(state().stdout.trim().chars().next(), None | Some('Z')));
}

#[test]
fn keys_run_now_and_predict() {
    let project = Project::new();
    let mut watching = Watching::start(&project, &[]);
    ["r", "", "p", "amber"].iter().for_each(|key| watching.press(key));
    watching.quit();
    assert_eq!(project.logged("prediction"), json!([null, null, null, "amber"]));
}

#[test]
fn under_predict_each_run_waits_for_a_call_while_there_is_a_keyboard() {
    let project = Project::new();
    let mut watching = Watching::start(&project, &["--predict"]);
    pause();
    assert_eq!(project.step_count(), 0);
    watching.press("g");
    assert_eq!(watching.next()["prediction"], "green");
    watching.close_keyboard();
    save_by_renaming(&project, "broken");
    assert_eq!(watching.next()["prediction"], Value::Null);
}

#[test]
fn tcr_runs_on_a_key_and_reverts_the_code_once_there_has_been_a_green() {
    let project = Project::new();
    let mut watching = Watching::start(&project, &["--tcr"]);
    for (code, light) in [("first try", "red"), ("ok", "green"), ("broken", "red")] {
        project.write("code.txt", code);
        project.write("tests/a.txt", code);
        pause();
        watching.press("r");
        assert_eq!(watching.next()["light"], light);
    }
    assert_eq!(watching.next()["reverted_to"], 2);
    assert_eq!(watching.quit(), NOTHING);
    assert_eq!([project.read("code.txt"), project.read("tests/a.txt")], ["ok", "broken"]);
    assert_eq!(project.recorded(3)["code.txt"], "broken");
}

#[test]
fn tcr_reverts_the_tests_too_when_asked() {
    let project = Project::new();
    project.step("ok");
    project.write("code.txt", "broken");
    project.write("tests/a.txt", "new");
    let mut watching = Watching::start(&project, &["--tcr", "--revert-tests"]);
    watching.press("r");
    watching.quit();
    assert_eq!(project.files(), project.recorded(1));
}

#[test]
fn tcr_without_a_keyboard_says_so() {
    Project::new().run(&["watch", "--tcr"]).complains("waits for a key");
}

#[test]
fn baby_steps_reverts_when_no_green_comes_in_time() {
    let project = Project::new();
    project.step("ok");
    project.write("code.txt", "too ambitious");
    let watching = Watching::start(&project, &["--baby-steps", "200ms"]);
    eventually(|| watching.next()["reverted_to"] == 1);
    assert_eq!(project.read("code.txt"), "ok");
    assert_eq!(project.recorded(2)["code.txt"], "too ambitious");
}

#[test]
fn rotation_names_each_driver_in_turn_and_on_their_steps() {
    let project = Project::new();
    let watching = Watching::start(&project, &["--rotate", "1h", "--people", "A, B"]);
    assert_eq!(watching.next(), json!({ "turn": "A", "next": "B" }));
    assert_eq!(watching.next()["driver"], "A");

    let watching = Watching::start(&project, &["--tcr", "--rotate", "20ms", "--people", "A,B"]);
    assert_eq!([0; 3].map(|_| watching.next()["turn"].clone()), ["A", "B", "A"]);
}

#[test]
fn a_clock_needs_a_unit() {
    let project = Project::new();
    project.run(&["watch", "--rotate", "5"]).refuses("with its unit");
    project.run(&["watch", "--baby-steps", "0s"]).refuses("from 1ms to 24h");
}

#[test]
#[ignore = "needs tmux"]
fn in_a_terminal_keys_need_no_enter_and_ctrl_c_leaves_it_as_it_was() {
    let project = Project::new();
    let tmux = |args: &[&str]| {
        let mut tmux = Command::new("tmux");
        tmux.arg("-S").arg(project.path("../tmux")).args(["-f", "/dev/null"]).args(args);
        run(tmux.current_dir(project.path(""))).exits(0).stdout
    };
    let script =
        format!("stty -g > ../before; '{BUNKAI}' watch; stty -g > ../new; mv ../new ../after");
    tmux(&["new-session", "-d", "sh", "-c", &script]);
    eventually(|| tmux(&["capture-pane", "-p"]).contains("Watching for saves"));
    tmux(&["send-keys", "p", "g"]);
    eventually(|| tmux(&["capture-pane", "-p"]).contains("\nYou predicted green"));
    tmux(&["send-keys", "C-c"]);
    eventually(|| project.has("../after"));
    assert_eq!(project.read("../after"), project.read("../before"));
}
