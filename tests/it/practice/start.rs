//! `bunkai start`

use serde_json::json;

use super::project::Project;
use crate::support::run;

#[test]
fn a_starter_is_written_with_a_record_that_ignores_itself() {
    let project = Project::empty();
    let started =
        project.run(&["start", "diamond", "a/b", "--lang", "py", "--json"]).exits(0).json();
    let written: Vec<String> =
        project.files().keys().map(|path| path.replace("a/b/", "")).collect();
    assert_eq!(started["files"], json!(written));
    assert!(project.read("a/b/README.md").contains("Diamond"));
    assert_eq!(project.read("a/b/.bunkai/.gitignore"), "*\n");
    let log = project.run(&["log", "a/b", "--json"]).json();
    assert_eq!(
        [&log["kata"], &log["language"], &log["steps"]],
        [&json!("diamond"), &json!("python"), &json!([])]
    );
}

#[test]
fn the_folder_is_named_after_the_kata_unless_given() {
    let project = Project::empty();
    project.run(&["start", "book-store", "--lang", "ruby"]).exits(0).prints("cd potter");
    assert!(project.has("potter/.bunkai"));
}

#[test]
fn a_shameless_start_has_more_tests_than_a_stub() {
    let project = Project::empty();
    project.run(&["start", "diamond", "stub", "--lang", "python"]).exits(0);
    project.run(&["start", "diamond", "green", "--lang", "python", "--from", "shameless"]).exits(0);
    let tests =
        |folder| project.read(&format!("{folder}/test_diamond.py")).matches("def test").count();
    assert_eq!([tests("stub"), tests("green")], [1, 3]);
}

#[test]
fn nothing_is_overwritten_or_half_started() {
    let project = Project::empty();
    project.write("diamond.py", "mine");
    project.run(&["start", "diamond", ".", "--lang", "python"]).refuses("already has diamond.py");
    assert_eq!(project.files(), [("diamond.py".into(), "mine".into())].into());

    Project::new()
        .run(&["start", "potter", ".", "--lang", "go"])
        .refuses("already a practice folder");
}

#[test]
fn what_is_missing_or_unknown_is_named_with_the_choices() {
    let project = Project::empty();
    project.run(&["start", "diamond"]).refuses("java, javascript");
    project.run(&["start", "diamond", "--lang", "cobol"]).refuses("`cobol`");
    project.run(&["start", "chess", "--lang", "go"]).refuses("choose bowling, diamond");
    project.run(&["start", "grid", "--lang", "go"]).refuses("no starter for `grid`");
    project.run(&["start", "--here"]).refuses("COMMAND");
    project.run(&["start", "--here", "--", "no-such-runner"]).refuses("`no-such-runner`");
    project.run(&["start", "--here", "--kata", "potter", "--", "true"]).refuses("--check");
    project
        .run(&["start", "--here", "--kata", "x", "--check", "y", "--", "true"])
        .refuses("choose bowling, diamond");
    assert_eq!(std::fs::read_dir(project.path("")).unwrap().count(), 0);
}

#[test]
fn starting_here_again_changes_the_command_and_keeps_the_steps() {
    let project = Project::new();
    project.step("ok");
    project.run(&["start", "--here", "--", "false"]).exits(0).prints("Your steps are kept");
    project.step("ok");
    assert_eq!(project.logged("light"), json!(["green", "red"]));
}

#[test]
fn a_missing_toolchain_is_a_warning_at_the_start_and_then_records_no_step() {
    let project = Project::empty();
    let without_tools = |args: &[&str]| run(project.command(args).env("PATH", ""));
    without_tools(&["start", "diamond", ".", "--lang", "ruby"]).exits(0).complains("warning");
    without_tools(&["test"]).refuses("Ruby");
    without_tools(&["watch"]).refuses("Ruby");
    assert_eq!(project.step_count(), 0);
}

#[test]
fn a_check_that_cannot_work_is_refused_at_once() {
    let project = Project::empty();
    for file in ["Main.hs", "dist/main.js", "main.py"] {
        project.write(file, "");
    }
    for (check, cause) in [
        ("mian.py", "names mian.py, which is not there"),
        ("sh mian.py", "names mian.py, which is not there"),
        ("Main.hs", "neither a program nor a source file"),
        ("no-such-program Main.hs", "cannot find the program `no-such-program`"),
        ("sh ./dist/main.js", "which is not recorded"),
    ] {
        let args = ["start", "--here", "--kata", "potter", "--check", check, "--", "true"];
        project.run(&args).refuses(cause);
    }
    assert!(!project.path(".bunkai").exists());
}

#[test]
fn without_a_command_the_projects_files_propose_one() {
    let project = Project::empty();
    project.run(&["start", "--here"]).refuses("do not show how its tests are run");
    project.write("Cargo.toml", "");
    project.write("go.mod", "");
    project.run(&["start", "--here"]).refuses("more than one way").complains("-- cargo test`");
    std::fs::remove_file(project.path("go.mod")).unwrap();
    project.run(&["start", "--here"]).exits(0).prints("run with: cargo test");
}
