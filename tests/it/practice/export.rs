//! `bunkai export`

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use super::project::{Project, column, files_below};
use crate::support::run;

fn a_path() -> Project {
    let project = Project::new();
    project.write("a \"quoted\" name/é.txt", "x");
    project.step("ok\r\n");
    project.write("run.sh", "true");
    fs::set_permissions(project.path("run.sh"), Permissions::from_mode(0o755)).unwrap();
    project.write("code.txt", "broken");
    project.run(&["test", "--note", "a hunch\n\nfrom refs/heads/x"]).exits(1);
    project.write("code.txt", "untested");
    project.run(&["revert"]).exits(0);
    project
}

#[test]
fn a_bundle_reads_as_its_folder_does() {
    let project = a_path();
    project.write("binary", [0xff, 0, 1]);
    project.step("ok");
    project.run(&["export", "--bundle", "../b", "--name", "pair-1"]).exits(0).prints("4 steps");
    let mut expected = project.log();
    expected["name"] = json!("pair-1");
    assert_eq!(project.run(&["log", "../b", "--json"]).json(), expected);

    project.run(&["export", "../b", "--bundle", "../again"]).exits(0);
    assert_eq!(project.read("../again"), project.read("../b"));
}

#[test]
fn a_bundle_that_is_cut_short_keeps_its_whole_steps() {
    let project = a_path();
    project.run(&["export", "--bundle", "../b"]).exits(0);
    let bundle = project.read("../b");
    project.write("../b", &bundle[..bundle.len() - 20]);
    let log = project.run(&["log", "../b", "--json"]).exits(0).complains("only 2 of its 3 steps");
    assert_eq!(column(&log.json()["steps"], "step"), json!([1, 2]));
    project.run(&["log", "code.txt"]).refuses("code.txt is not a bundle");
}

#[test]
fn a_bundle_replaces_only_a_bundle_and_is_not_itself_recorded() {
    let project = a_path();
    project.run(&["export", "--bundle", "code.txt"]).refuses("is not a bundle");
    for _ in 0..2 {
        project.run(&["export", "--bundle", "path.json"]).exits(0);
    }
    project.step("ok");
    assert!(!project.recorded(4).contains_key("path.json"));
}

#[test]
fn an_export_needs_steps_a_new_folder_and_git() {
    Project::new().run(&["export", "--bundle", "../b"]).refuses("no steps yet");
    let project = a_path();
    project.run(&["export", "--git", "."]).refuses("is not empty");
    run(project.command(&["export", "--git", "../new"]).env("PATH", "")).refuses("`git`");
    assert!(!project.has("../new"));
}

#[test]
#[ignore = "needs git"]
fn git_gets_one_commit_a_step_and_the_learners_repository_is_untouched() {
    let project = a_path();
    let git = |args: &str| {
        run(Command::new("git").args(args.split(' ')).current_dir(project.path("../new")))
            .exits(0)
            .stdout
    };
    let mut export = project.command(&["export", "--git", "../new", "--name", "pair <1>"]);
    run(export.env("GIT_DIR", project.path("../own.git"))).exits(0);
    assert!(!project.has("../own.git") && !project.has(".git"));

    git("fsck --strict");
    assert_eq!(git("status --porcelain"), "");
    assert_eq!(git("log --format=%s"), "Step 3, untested\nStep 2, red: a hunch\nStep 1, green\n");
    assert!(git("ls-tree HEAD run.sh").starts_with("100755"));
    for step in 1..=3 {
        git(&format!("checkout --quiet main~{}", 3 - step));
        assert_eq!(files_below(&project.path("../new")), project.recorded(step));
    }
}

#[test]
fn a_folder_of_hand_ins_is_a_room_even_inside_a_practice_folder() {
    let project = a_path();
    project.write("hand-ins/notes/monday.txt", "");
    for pair in ["pair-1", "pair-2"] {
        let file = format!("hand-ins/{pair}.bunkai");
        project.run(&["export", "--bundle", &file, "--name", pair]).exits(0);
    }
    let names = |place| column(&project.run(&["review", place, "--json"]).json()["paths"], "name");
    assert_eq!(names("hand-ins"), json!(["pair-1", "pair-2"]));
    assert_eq!(names("hand-ins/notes"), json!(["kata"]));
}

#[test]
fn a_file_that_is_too_large_or_not_text_is_refused_as_a_bundle() {
    let project = Project::empty();
    for (bytes, cause) in [(100, "is not a text file"), ((256 << 20) + 1, "limit of 256 MiB")] {
        fs::File::create(project.path("a.bunkai")).unwrap().set_len(bytes).unwrap();
        project.run(&["log", "a.bunkai"]).refuses(cause).complains("bunkai export --bundle");
    }
}
