//! `bunkai test`, `log` and `diff`

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use super::project::{Project, column, signal};
use crate::support::{eventually, run};

#[test]
fn a_test_exits_0_on_green_and_1_otherwise_and_steps_count_from_1() {
    let project = Project::new();
    project.run(&["test"]).exits(0).prints("✓ green").prints("exit code");
    project.write("code.txt", "broken");
    project.run(&["test", "--note", "try it", "--predict", "green"]).exits(1).prints("a surprise");
    assert_eq!(project.logged("step"), json!([1, 2]));
    assert_eq!(project.logged("light"), json!(["green", "red"]));
    project.run(&["log"]).prints("✓ ✗\n").prints("predicted green; \"try it\"");
}

#[test]
fn a_run_that_never_ends_is_a_timeout_with_its_output_cut() {
    let project = Project::tested_by("yes");
    let tested = project.run(&["test", "--timeout", "0.1", "--json"]).exits(1).json();
    assert_eq!(tested["light"], "timeout");
    assert!(fs::metadata(project.path(".bunkai/steps/000001.json")).unwrap().len() < 100_000);
}

#[test]
fn an_interrupted_run_records_no_step() {
    let project = Project::tested_by("touch ../running; sleep 600");
    let mut child = project.command(&["test"]).spawn().unwrap();
    eventually(|| project.has("../running"));
    signal("INT", child.id());
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(project.step_count(), 0);
}

#[test]
fn commands_work_from_a_subfolder_and_say_so_outside() {
    let project = Project::new();
    project.write("deep/er/file", "");
    for command in ["test", "log", "diff", "revert"] {
        run(project.command(&[command]).current_dir(project.path("deep/er"))).exits(0);
        Project::empty().run(&[command]).refuses("is not a practice folder");
    }
}

#[test]
fn only_the_learners_work_is_recorded() {
    let project = Project::new();
    project.write(".gitignore", "ignored/\n");
    let others = [
        "ignored/a",
        ".env",
        "target/a",
        ".code.txt.swp",
        "code.txt~",
        "clone/.git/HEAD",
        "clone/a",
    ];
    others.iter().for_each(|path| project.write(path, "x"));
    project.write("big.bin", vec![0; (1 << 20) + 1]);
    project.write("odd\nname", "x");
    project.write("../secret", "x");
    symlink("../secret", project.path("link")).unwrap();
    project
        .run(&["test"])
        .complains("big.bin is not recorded: it is larger than 1 MiB")
        .complains("link is not recorded")
        .complains("odd\u{fffd}name is not recorded");
    assert_eq!(Vec::from_iter(project.recorded(1).keys()), [".gitignore", "code.txt"]);
}

#[test]
fn a_folder_past_the_limit_is_refused_before_the_tests_run() {
    let project = Project::tested_by("touch ../ran");
    for name in 0..10_000 {
        fs::hard_link(project.path("code.txt"), project.path(&format!("{name}.txt"))).unwrap();
    }
    project.run(&["test"]).refuses("more than 10,000 files");
    assert!(!project.has("../ran"));
}

#[test]
fn a_file_of_1_mib_is_recorded_but_not_101_of_them() {
    let project = Project::new();
    fs::File::create(project.path("0.bin")).unwrap().set_len(1 << 20).unwrap();
    project.run(&["test"]).exits(0);
    assert_eq!(project.recorded(1)["0.bin"].len(), 1 << 20);
    for name in 1..101 {
        fs::hard_link(project.path("0.bin"), project.path(&format!("{name}.bin"))).unwrap();
    }
    project.run(&["test"]).refuses("more than 100 MiB");
}

#[test]
fn the_ignore_rules_of_a_repository_above_hold_unless_they_hide_everything() {
    for (rules, recorded) in [("*.key", vec!["code.txt"]), ("*", vec!["a.key", "code.txt"])] {
        let project = Project::new();
        project.write("../.git/HEAD", "");
        project.write("../.gitignore", rules);
        project.write("a.key", "");
        project.step("ok");
        assert_eq!(Vec::from_iter(project.recorded(1).keys()), recorded);
    }
}

#[test]
fn a_step_holds_the_files_as_they_were_when_its_run_began() {
    let project = Project::tested_by("echo later > code.txt");
    assert_eq!(project.step("earlier")["overtaken"], true);
    assert_eq!(project.recorded(1)["code.txt"], "earlier");
}

#[test]
fn a_diff_is_of_one_step_or_of_two_or_up_to_now() {
    let project = Project::new();
    for code in ["a\nb\n", "a\nc\n", "a\nd\n"] {
        project.step(code);
    }
    project.write("new.txt", "n\n");
    project
        .run(&["diff", "2"])
        .prints("--- a/code.txt\n+++ b/code.txt\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n");
    project.run(&["diff", "3", "1"]).prints("-d\n+b\n");
    project.run(&["diff", "1"]).prints("--- /dev/null");
    project.run(&["diff", "2", "2"]).prints("No file changed");
    let files = &project.run(&["diff", "--json"]).json()["files"];
    assert_eq!(
        [column(files, "path"), column(files, "status")],
        [json!(["new.txt"]), json!(["added"])]
    );
    project.run(&["diff", "9"]).refuses("there is no step 9");
}

#[test]
fn a_change_that_has_no_lines_is_said_in_words() {
    let project = Project::new();
    project.step("ok\n");
    project.write("picture.png", b"\x89PNG\0\0\x01\x02\x03");
    project.step("ok\r\n");
    project.run(&["diff", "2"]).prints("line ends changed").prints("A binary file");
}

#[test]
fn a_learners_text_cannot_steer_the_terminal() {
    let project = Project::tested_by("cat code.txt");
    project.write("code.txt", "a\x1b]0;title\x07\x08b\n");
    for args in [&["test", "--note", "\x1b[2J"][..], &["log"], &["diff", "1"]] {
        let shown = run(project.command(args).env("CLICOLOR_FORCE", "1")).stdout;
        assert!(!shown.contains("\x1b]") && !shown.contains("\x1b[2J") && !shown.contains('\x08'));
    }
}
