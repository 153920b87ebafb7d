//! A dojo's commands, with the Windows builds of Python and Node.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::windows::fs::OpenOptionsExt;
use std::process::Stdio;

use serde_json::json;

use super::watching::Watching;
use super::{Project, solution, starter, tested_by_a_batch_file};
use crate::support::{BUNKAI, bunkai, eventually, run};

#[test]
fn the_three_exercises_are_solved() {
    bunkai(["diamond", "B"]).exits(0).prints("B B\n");
    bunkai("potter price 1 1 2 2 3 3 4 5".split(' ')).exits(0).prints("51.20");
    bunkai(["grid", "solve", "4-c"]).exits(0).prints("23 moves");
}

#[test]
fn a_command_is_checked() {
    bunkai(["check", "diamond", "--", BUNKAI, "diamond"]).exits(0).prints("right");
    let project = Project::empty();
    project.write("draw.cmd", "@echo A\r\n");
    project.run(&["check", "diamond", "--", r".\draw"]).exits(1).prints("letter B");
}

#[test]
#[ignore = "needs Python"]
fn a_python_kata_goes_from_red_to_an_audit_a_revert_and_a_review() {
    let project = starter("python");
    let stub = project.read("diamond.py");
    project.run(&["test"]).exits(1).prints("red");
    project.write("diamond.py", solution("python/diamond.py"));
    project.run(&["test"]).exits(0).prints("green");
    project.run(&["verdict"]).exits(0).prints("right");
    project.write("diamond.py", solution("python/diamond.py").replace("widest", "last"));
    project.run(&["test"]).exits(0);
    project.run(&["verdict"]).exits(0);
    project.run(&["log"]).exits(0).prints("Rename").prints("behaviour kept");
    project.run(&["audit", "diamond"]).exits(1).prints("weak");

    project.run(&["revert", "1"]).exits(0);
    assert_eq!(project.read("diamond.py"), stub);
    project.run(&["revert", "2"]).exits(0);
    assert_eq!(project.read("diamond.py"), solution("python/diamond.py"));
    project.run(&["review", "-o", "../review.html"]).exits(0);
    assert!(project.read("../review.html").contains("widest"));
}

#[test]
#[ignore = "needs Python"]
fn an_audit_runs_its_copy_of_tests_that_are_named_by_their_whole_path() {
    let project = starter("python");
    project.write("diamond.py", solution("python/diamond.py"));
    project.write("all.py", "import unittest\nunittest.main('test_diamond', verbosity=2)\n");
    let script = project.path("all.py").display().to_string();
    project.run(&["audit", "diamond", "--", "python", &script]).exits(1).prints("weak");
}

#[test]
#[ignore = "needs Python"]
fn pythons_tests_may_print_any_character() {
    let project = starter("python");
    let test = "import unittest\nclass T(unittest.TestCase):\n    def test(self): print('◆')\n";
    project.write("test_diamond.py", test);
    let step = project.run(&["test", "--json"]).exits(0).json();
    assert!(step["output"].as_str().unwrap().contains('◆'), "{step}");
}

#[test]
#[ignore = "needs Node.js"]
fn a_javascript_kata_is_tested_and_judged_and_npm_is_found() {
    let project = starter("javascript");
    project.run(&["test"]).exits(1).prints("red");
    project.write("diamond.js", solution("javascript/diamond.js"));
    project.run(&["test"]).exits(0).prints("green");
    project.run(&["verdict"]).exits(0).prints("right");
    project.run(&["start", "--here", "--", "npm", "test"]).exits(0);
    project.run(&["test"]).exits(0).prints("1 passed");
}

#[test]
fn a_build_tools_wrapper_is_run_by_its_batch_file() {
    for (wrapper, batch_file) in [("gradlew", "gradlew.bat"), ("mvnw", "mvnw.cmd")] {
        let project = Project::empty();
        project.write("pom.xml", "");
        project.write(wrapper, "#!/bin/sh\nexit 1\n");
        project.write(batch_file, "@echo asked to %*\r\n");
        project.run(&["start", "--here"]).exits(0).prints(wrapper);
        let step = project.run(&["test", "--json"]).json();
        assert!(step["output"].as_str().unwrap().trim_end().ends_with("test"), "{step}");
    }
}

#[test]
fn watch_sees_a_save_in_place_and_a_save_by_renaming() {
    let project = tested_by_a_batch_file();
    let watching = Watching::start(&project, &[]);
    assert_eq!(watching.next()["light"], "green");
    project.write("code.txt", "no\r\n");
    assert_eq!(watching.next()["light"], "red");
    project.write("code.txt.tmp", "ok\r\n");
    eventually(|| fs::rename(project.path("code.txt.tmp"), project.path("code.txt")).is_ok());
    while watching.next()["light"] != "green" {}
    watching.quit();
    assert_eq!(project.recorded(project.step_count())["code.txt"], "ok\r\n");
}

#[test]
fn the_file_that_output_is_sent_to_is_not_recorded() {
    let project = tested_by_a_batch_file();
    let output = File::create(project.path("output.txt")).unwrap();
    run(project.command(&["test"]).stdout(output)).exits(0);
    assert_eq!(Vec::from_iter(project.recorded(1).keys()), ["code.txt", "tests.cmd"]);
}

#[test]
fn a_revert_loses_nothing_when_another_program_holds_a_file() {
    const FILE_SHARE_READ: u32 = 1;
    let project = tested_by_a_batch_file();
    project.step("ok\r\n");
    project.write("code.txt", "unrecorded");
    let held =
        File::options().read(true).share_mode(FILE_SHARE_READ).open(project.path("code.txt"));
    project.run(&["revert"]).refuses("the revert is unfinished");
    assert_eq!(project.read("code.txt"), "unrecorded");
    drop(held);
    assert_eq!(project.run(&["revert", "--json"]).exits(0).json()["kept_as"], json!(2));
    assert_eq!(project.read("code.txt"), "ok\r\n");
    assert_eq!(project.recorded(2)["code.txt"], "unrecorded");
}

#[test]
#[ignore = "needs the stand-in for a browser that .ci/windows registers"]
fn the_browser_is_given_the_games_whole_address() {
    let project = Project::empty();
    let mut play = project.command(&["grid", "play", "4-a", "--web", "--port", "0"]);
    let mut server = play.stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let opened = std::panic::catch_unwind(|| eventually(|| project.has("opened.txt")));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(opened.is_ok() && address.contains('?'), "{address}");
    assert_eq!(project.read("opened.txt"), address);
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_checked_in_a_folder_with_spaces_and_accents() {
    let project = Project::empty();
    let wrong = solution("python/diamond.py").replace("top[-2::-1]", "top[::-1]");
    project.write("Équipe ◆ 2/diamond.py", format!("print('◆')\r\n{wrong}"));
    project.run(&["check", "diamond", r"Équipe ◆ 2\diamond.py"]).exits(1).prints("wrong");
}

#[test]
#[ignore = "needs Python"]
fn the_doctor_finds_python() {
    bunkai(["doctor", "python"]).exits(0).prints("Python works");
}
