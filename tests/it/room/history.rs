//! A git history as a path.

use std::fs;

use serde_json::{Value, json};

use super::desk::Desk;

const TEST: &str = "from potter import total\n\nassert total([1]) == 800\n";
const FLAT: &str = "def total(books):\n    n = len(books)\n    return 800 * n\n";

fn kata() -> Desk {
    let desk = Desk::new();
    desk.commit(
        "kata",
        "Ask for one book",
        &[("test_potter.py", TEST), ("potter.py", "def total(books):\n    return 0\n")],
    );
    desk.commit(
        "kata",
        "Price it\n\nEight euros.",
        &[("potter.py", FLAT), ("node_modules/a.js", "1")],
    );
    desk.commit("kata", "Name the count", &[("potter.py", &FLAT.replace(" n", " count"))]);
    desk
}

fn column(desk: &Desk, args: &[&str], field: &str) -> Value {
    let log = desk.run("", &[&["log", "--json"], args].concat()).exits(0).json();
    log["steps"].as_array().unwrap().iter().map(|step| step[field].clone()).collect()
}

#[test]
#[ignore = "needs git"]
fn a_commit_is_a_step_with_its_message_its_diff_and_its_names() {
    let desk = kata();
    desk.git("", &["clone", "-q", "--bare", "kata", "bare.git"]);
    for path in ["kata", "bare.git"] {
        assert_eq!(column(&desk, &[path], "note")[1], "Price it\n\nEight euros.");
        assert_eq!(column(&desk, &[path], "added"), json!([5, 2, 2]));
        assert_eq!(column(&desk, &[path], "kind"), json!(["start", "code", "refactoring"]));
    }
    desk.run("kata", &["log"]).prints("Rename `n` to `count`");
    desk.run("kata", &["review", "-o", "../page.html"]).exits(0).prints("no tests were run");
}

#[test]
#[ignore = "needs git"]
fn a_merge_brings_its_files_and_a_folder_has_only_its_own_commits() {
    let desk = kata();
    desk.git("kata", &["checkout", "-qb", "side"]);
    desk.commit("kata", "Aside", &[("other/é 1.py", "x = 1\n")]);
    desk.git("kata", &["checkout", "-q", "-"]);
    desk.git("kata", &["merge", "-q", "--no-ff", "-m", "Merge", "side"]);
    assert_eq!(column(&desk, &["kata"], "added")[3], 1);
    assert_eq!(column(&desk, &["kata/other"], "note"), json!(["Merge"]));
}

#[test]
#[ignore = "needs git and Python"]
fn flags_add_lights_verdicts_and_behaviour_and_nothing_of_the_repository_runs_or_changes() {
    let desk = kata();
    let trap = format!("touch {}", desk.path("sprung").display());
    desk.write("kata/.git/info/attributes", "* filter=trap diff=trap");
    for key in [
        "core.fsmonitor",
        "core.pager",
        "filter.trap.smudge",
        "diff.trap.textconv",
        "diff.external",
    ] {
        desk.git("kata", &["config", key, &trap]);
    }
    let index = || fs::metadata(desk.path("kata/.git/index")).unwrap().modified().unwrap();
    let before = index();
    let tested = ["kata", "--kata", "potter", "--", "python3", "test_potter.py"];
    assert_eq!(column(&desk, &tested, "light"), json!(["red", "green", "green"]));
    assert_eq!(column(&desk, &tested[..3], "verdict")[2], "wrong");
    assert_eq!(column(&desk, &tested[..3], "behaviour")[2], "kept");
    assert!(
        !desk.path("sprung").exists()
            && !desk.path("kata/__pycache__").exists()
            && index() == before
    );
}

#[test]
#[ignore = "needs git"]
fn a_repository_with_no_commit_is_refused() {
    let desk = Desk::new();
    desk.git("", &["init", "-q", "new"]);
    desk.run("", &["log", "new"]).refuses("it has no commit yet");
}
