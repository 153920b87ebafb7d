//! Nothing that the tests start outlives them.

use std::fs;

use super::Project;
use crate::support::eventually;

/// Windows cannot delete a file while Python has it open, so `held` shows whether this one lives.
const GRANDCHILD: &str = "import time
held = open('../held', 'w')
open('../ready', 'w').close()
time.sleep(600)
";

/// Its tests start a process, which starts the grandchild and ends. They then do `rest`.
fn with_a_grandchild(rest: &str) -> Project {
    let project = Project::empty();
    project.write("grandchild.py", GRANDCHILD);
    project.write(
        "child.py",
        "import subprocess, sys\nsubprocess.Popen([sys.executable, 'grandchild.py'])\n",
    );
    let tests = "import os, subprocess, sys, time
subprocess.run([sys.executable, 'child.py'])
while not os.path.exists('../ready'): time.sleep(0.01)
";
    project.write("all.py", format!("{tests}{rest}\n"));
    project.run(&["start", "--here", "--", "python", "all.py"]).exits(0);
    project
}

#[test]
#[ignore = "needs Python"]
fn a_time_out_ends_even_a_process_whose_parent_has_gone() {
    let project = with_a_grandchild("time.sleep(600)");
    // A slow machine may need longer to start them all.
    for limit in ["2s", "10s", "60s"].into_iter().take_while(|_| !project.has("../ready")) {
        project.run(&["test", "--timeout", limit]).exits(1).prints("timeout");
    }
    eventually(|| fs::remove_file(project.path("../held")).is_ok());
}

#[test]
#[ignore = "needs Python"]
fn tests_that_leave_a_process_behind_get_their_own_light() {
    let project = with_a_grandchild("");
    project.run(&["test", "--timeout", "60s"]).exits(0).prints("green");
    eventually(|| fs::remove_file(project.path("../held")).is_ok());
}

#[test]
#[ignore = "needs Python"]
fn the_tests_end_when_bunkai_is_killed() {
    let project = with_a_grandchild("time.sleep(600)");
    let mut bunkai = project.command(&["test"]).spawn().unwrap();
    eventually(|| project.has("../ready"));
    assert!(fs::remove_file(project.path("../held")).is_err());
    bunkai.kill().unwrap();
    bunkai.wait().unwrap();
    eventually(|| fs::remove_file(project.path("../held")).is_ok());
}
