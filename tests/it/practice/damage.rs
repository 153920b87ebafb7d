//! A record that is damaged, or that someone else made.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::json;

use super::project::{Project, body_file, files_below, step_file};

fn three_steps() -> Project {
    let project = Project::new();
    project.write("shared.txt", "in every step");
    for code in ["ok 1", "ok 2", "ok 3"] {
        project.step(code);
    }
    project
}

fn rename_in_step(project: &Project, step: u64, from: &str, to: &str) {
    let text = project.read(&step_file(step));
    project.write(&step_file(step), text.replace(&json!(from).to_string(), &json!(to).to_string()));
}

#[test]
fn a_damaged_step_is_named_and_skipped() {
    let project = three_steps();
    let whole = project.read(&step_file(3));
    for damaged in [&whole[..whole.len() / 2], "", "\0\0\0\0", "[]", &"[".repeat(100_000)] {
        project.write(&step_file(3), damaged);
        project.run(&["log"]).exits(0).complains("step 3 is damaged").complains("000003.json");
        assert_eq!(project.logged("step"), json!([1, 2]));
    }
    project.run(&["revert", "3"]).refuses("step 3 is damaged");
    project.run(&["revert"]).exits(0).prints("Reverted to step 2").complains("step 3 is damaged");
    assert_eq!(project.recorded(4)["code.txt"], "ok 3");
}

#[test]
fn a_missing_step_is_named() {
    let project = three_steps();
    fs::remove_file(project.path(&step_file(2))).unwrap();
    project.run(&["log"]).exits(0).complains("step 2 is missing");
    project.run(&["diff", "3"]).prints("-ok 1\n+ok 3");
}

#[test]
fn a_damaged_body_is_never_restored() {
    let project = three_steps();
    project.write(&body_file(&project.stored(1)["files"]["code.txt"]), "garbled");
    project.run(&["log"]).exits(0).complains("code.txt is damaged in step 1");
    project.run(&["revert", "1"]).refuses("it has lost code.txt");
    assert_eq!(project.read("code.txt"), "ok 3");
}

#[test]
fn the_next_step_mends_a_body_that_the_folder_still_has() {
    let project = three_steps();
    project.write(&body_file(&project.stored(1)["files"]["shared.txt"]), "garbled");
    project.run(&["log"]).complains("shared.txt is damaged in 3 steps");
    project.step("ok 4");
    assert_eq!(project.log()["damage"], json!([]));
}

#[test]
fn the_steps_open_without_their_settings() {
    let project = three_steps();
    project.write(".bunkai/record.json", "{");
    assert_eq!(project.logged("step"), json!([1, 2, 3]));
    project.run(&["test"]).refuses("bunkai start --here");
    project.run(&["start", "--here", "--", "true"]).exits(0);
    assert_eq!(project.step("x")["step"], 4);
}

#[test]
fn a_newer_format_is_neither_read_nor_written() {
    let project = three_steps();
    project.write(".bunkai/record.json", r#"{"format": 2}"#);
    project.write("../newer.bunkai", r#"{"format": 2}"#);
    for args in ["log", "test", "diff 1", "revert 1", "start --here -- true", "log ../newer.bunkai"]
    {
        project.run(&Vec::from_iter(args.split(' '))).refuses("install a newer bunkai");
    }
}

#[test]
fn no_path_in_a_record_leads_outside() {
    let project = three_steps();
    let whole = project.read(&step_file(1));
    let absolute = project.path("..").canonicalize().unwrap().join("escaped");
    for path in
        ["../escaped", absolute.to_str().unwrap(), "a/../../escaped", ".git/config", ".bunkai/lock"]
    {
        project.write(&step_file(1), &whole);
        rename_in_step(&project, 1, "code.txt", path);
        project.run(&["revert", "1"]).refuses("step 1 is damaged");
        assert!(!project.has("../escaped") && !project.has(".git"));
    }
}

#[test]
fn a_revert_writes_through_no_link_and_makes_no_secret_file() {
    let project = three_steps();
    project.write("../outside/file", "theirs");
    symlink("../outside", project.path("folder")).unwrap();
    symlink("../outside/file", project.path("link")).unwrap();
    symlink("../outside", project.path("ignored")).unwrap();
    project.write(".gitignore", "ignored\n");
    let whole = project.read(&step_file(1));
    for path in ["ignored/file", "folder/file", "folder/new", "link", ".env"] {
        project.write(&step_file(1), &whole);
        rename_in_step(&project, 1, "code.txt", path);
        project.run(&["revert", "1"]).exits(0).prints("left alone");
        assert_eq!(
            files_below(&project.path("../outside")),
            [("file".into(), "theirs".into())].into()
        );
    }
    assert!(!project.has(".env"));
}

#[test]
fn a_link_inside_the_store_is_neither_read_nor_written_through() {
    let project = three_steps();
    let body = project.path(&body_file(&project.stored(1)["files"]["code.txt"]));
    fs::rename(&body, project.path("../body")).unwrap();
    symlink(project.path("../body"), &body).unwrap();
    project.run(&["log"]).complains("code.txt is damaged in step 1");

    fs::rename(project.path(".bunkai/steps"), project.path("../steps")).unwrap();
    symlink("../../steps", project.path(".bunkai/steps")).unwrap();
    project.run(&["test"]).refuses("is a link");
    assert_eq!(files_below(&project.path("../steps")).len(), 3);
}

#[test]
fn reading_a_record_runs_none_of_its_commands() {
    let project = three_steps();
    let trap = json!(["touch", project.path("../ran")]);
    let settings = json!({
        "format": 1, "started": "2026-01-01T00:00:00Z", "kata": "diamond", "command": trap, "check": trap,
    });
    project.write(".bunkai/record.json", settings.to_string());
    for args in ["log --verdicts", "diff 1 2", "revert 1", "export --bundle ../b", "log ../b"] {
        project.run(&Vec::from_iter(args.split(' '))).exits(0);
    }
    assert!(!project.has("../ran"));
}
