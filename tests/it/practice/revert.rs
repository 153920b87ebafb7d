//! `bunkai revert`

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::{Duration, SystemTime};

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use super::project::Project;
use crate::support::{BUNKAI, run, seeded};

#[test]
fn a_revert_goes_to_the_last_green_names_the_files_and_can_be_undone() {
    let project = Project::new();
    project.step("ok 1");
    project.step("ok 2");
    project.step("broken");
    project.write("new/idea.txt", "untested");
    let attempt = project.files();

    let reverted = project.run(&["revert"]).exits(0).prints("Reverted to step 2");
    reverted
        .prints("restored    code.txt")
        .prints("deleted     new/idea.txt")
        .prints("kept as step 4");
    assert_eq!(project.read("code.txt"), "ok 2");
    assert!(!project.has("new"));
    assert_eq!(project.logged("light"), json!(["green", "green", "red", null]));
    assert_eq!(project.logged("reverted_to"), json!([null, null, null, 2]));

    project.run(&["diff"]).prints("From step 2").prints("No file changed");

    project.run(&["revert", "4"]).exits(0);
    assert_eq!(project.files(), attempt);
}

#[test]
fn files_that_are_already_a_step_are_not_recorded_twice() {
    let project = Project::new();
    project.step("ok");
    project.run(&["revert"]).exits(0).prints("already those of step 1");
    project.step("broken");
    assert_eq!(project.run(&["revert", "--json"]).json()["kept_as"], 2);
    assert_eq!(project.step_count(), 2);
}

#[test]
fn without_a_step_to_go_to_nothing_changes() {
    let project = Project::new();
    project.step("broken");
    project.write("code.txt", "later");
    project.run(&["revert"]).refuses("no step is green yet");
    project.run(&["revert", "7"]).refuses("there is no step 7");
    assert_eq!((project.read("code.txt").as_str(), project.step_count()), ("later", 1));
}

#[test]
fn a_restored_file_has_its_permissions_and_a_fresh_time() {
    let project = Project::new();
    let path = project.path("code.txt");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000);
    fs::set_permissions(&path, Permissions::from_mode(0o750)).unwrap();
    File::open(&path).unwrap().set_modified(long_ago).unwrap();
    project.run(&["test"]).exits(0);
    fs::remove_file(&path).unwrap();
    project.write("marker", "");
    let just_now = fs::metadata(project.path("marker")).unwrap().modified().unwrap();

    project.run(&["revert"]).exits(0);
    let restored = fs::metadata(&path).unwrap();
    assert_eq!(restored.permissions().mode() & 0o777, 0o750);
    assert!(restored.modified().unwrap() >= just_now);
}

#[test]
fn what_is_not_recorded_is_left_alone() {
    let project = Project::new();
    let big = "x".repeat(2 << 20);
    project.write(".gitignore", "ignored-then\n");
    for (path, text) in [
        ("ignored-then", "1"),
        ("ignored-now", "1"),
        (".env", "1"),
        ("grew", "1"),
        ("shrank", &big),
    ] {
        project.write(path, text);
    }
    project.step("ok");
    project.write(".gitignore", "ignored-now\n");
    let later = [
        ("ignored-then", "2"),
        ("ignored-now", "2"),
        (".env", "2"),
        ("grew", &big),
        ("shrank", "2"),
        ("target/a", "2"),
    ];
    later.iter().for_each(|(path, text)| project.write(path, text));

    project.run(&["revert"]).exits(0).prints("left alone  grew").prints("left alone  ignored-now");
    for (path, text) in later {
        assert!(project.read(path) == text, "{path}");
    }
}

#[test]
fn a_folder_whose_only_file_was_renamed_stays_the_same_folder() {
    let project = Project::new();
    project.write("lib/old.txt", "x");
    project.step("ok");
    fs::rename(project.path("lib/old.txt"), project.path("lib/new.txt")).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "\"$0\" revert && test -e old.txt", BUNKAI]).current_dir(project.path("lib"));
    run(&mut shell).exits(0);
}

#[test]
fn tests_can_be_kept() {
    let project = Project::new();
    project.step("ok");
    project.write("tests/new.txt", "a new test");
    project.step("broken");
    project.run(&["revert", "--keep-tests"]).exits(0).prints("tests are kept");
    assert_eq!([project.read("code.txt"), project.read("tests/new.txt")], ["ok", "a new test"]);
}

proptest! {
    #![proptest_config(seeded(6))]

    /// The names are chosen so that files and folders take each other's places.
    #[test]
    fn any_step_comes_back_exactly(
        trees in vec(btree_map(select(&["a", "a/b", "a/b/c", "a/d", "é f", "g/h"][..]), "[xy]?", 0..5), 4),
    ) {
        let project = Project::tested_by("true");
        let mut taken = Vec::new();
        for tree in trees {
            for name in ["a", "é f", "g"].map(|name| project.path(name)) {
                fs::remove_file(&name).or_else(|_| fs::remove_dir_all(&name)).ok();
            }
            let is_a_folder = |path: &str| tree.keys().any(|other| other.starts_with(&format!("{path}/")));
            tree.iter().filter(|(path, _)| !is_a_folder(path)).for_each(|(path, text)| project.write(path, text));
            project.run(&["test"]).exits(0);
            taken.push(project.files());
        }
        for step in [2, 4, 1, 3] {
            project.run(&["revert", &step.to_string()]).exits(0);
            prop_assert_eq!(&project.files(), &taken[step - 1]);
        }
    }
}

#[test]
fn a_file_and_a_folder_can_swap_places_among_many_odd_files() {
    let project = Project::new();
    let write_many = |text: &str| {
        (0..70)
            .for_each(|at| project.write(&format!("-é 😀/{at}\".txt"), format!("{text}{at}\r\n")));
    };
    write_many("old");
    ["a", "a.txt", "b/in"].iter().for_each(|path| project.write(path, path));
    project.step("ok");
    let old = project.files();
    std::fs::remove_file(project.path("a")).unwrap();
    std::fs::remove_dir_all(project.path("b")).unwrap();
    write_many("new");
    ["a/in", "b"].iter().for_each(|path| project.write(path, path));
    let new = project.files();
    for (step, files) in [("1", old), ("2", new)] {
        project.run(&["revert", step]).exits(0);
        assert_eq!(project.files(), files);
    }
}

#[test]
fn a_gitignore_is_reverted_only_if_that_exposes_nothing() {
    let project = Project::new();
    project.step("ok");
    project.write(".gitignore", "private/\n");
    project.run(&["revert"]).exits(0).prints("deleted     .gitignore");

    project.write(".gitignore", "private/\n");
    project.write("private/diary.txt", "mine");
    project.step("broken");
    project.run(&["revert"]).exits(0).prints("left alone  .gitignore");
    project.run(&["test"]).exits(0);
    let recorded = project.recorded(project.step_count());
    assert_eq!(Vec::from_iter(recorded.keys()), [".gitignore", "code.txt"]);
}

#[test]
fn a_global_git_ignore_file_hides_only_hidden_files() {
    let project = Project::new();
    project.write("../config/git/ignore", "lib/\n.tool/\n");
    project.write("lib/diamond.rb", "work");
    project.write(".tool/token", "private");
    let mut test = project.command(&["test"]);
    test.env("XDG_CONFIG_HOME", project.path("../config")).env("HOME", project.path(".."));
    run(test.env_remove("GIT_CONFIG_GLOBAL")).exits(0);
    assert_eq!(Vec::from_iter(project.recorded(1).keys()), ["code.txt", "lib/diamond.rb"]);
}
