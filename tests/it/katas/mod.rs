//! A facilitator's own kata, which works wherever a bundled one does.

mod mistakes;
mod references;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, bunkai, command, repository, run};

/// It has only the names that format 1 requires.
const FORMAT_1: &str = "tests/fixtures/katas/format-1";

/// Shell scripts for that kata, each given the sweets and the children.
const SHARES: &str = r#"test "$2" -gt 0 || exit 1; child=0
    while test $child -lt "$2"; do echo $((SHARE)); child=$((child + 1)); done"#;
const EVENLY: &str = "($1 - child + $2 - 1) / $2";
const DROPPING_THE_REST: &str = "$1 / $2";

fn shared_out(share: &str, flags: &[&str]) -> Ran {
    let solution = ["--", "sh", "-c", &SHARES.replace("SHARE", share), "sh"];
    bunkai([&["check", FORMAT_1, "--json"], flags, &solution].concat())
}

#[test]
fn the_catalogue_has_every_folder_but_the_grids() {
    let catalogue = bunkai(["katas", "--json"]).exits(0).json();
    let katas = catalogue["katas"].as_array().unwrap();
    let folders = fs::read_dir(repository("katas")).unwrap().flatten();
    assert_eq!(katas.len() + 1, folders.filter(|it| it.path().is_dir()).count());
    assert!(katas.iter().any(|it| it["name"] == "bowling" && it["title"] == "Bowling Game"));
}

#[test]
fn a_new_kata_is_sound_and_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    let in_the_folder = |args: &[&str]| run(command(args).current_dir(&folder));
    in_the_folder(&["kata", "new", "gaps"]).exits(0).prints("bunkai kata check gaps");
    assert_eq!(in_the_folder(&["kata", "check", "gaps", "--json"]).exits(0).json()["faults"], 2);
    in_the_folder(&["cases", "gaps"]).exits(0).prints("whole-range");
    fs::write(folder.path().join("gaps/kata.js"), "mine").unwrap();
    in_the_folder(&["kata", "new", "gaps"]).refuses("never overwrites");
    assert_eq!(fs::read_to_string(folder.path().join("gaps/kata.js")).unwrap(), "mine");
}

#[cfg(unix)]
#[test]
fn a_right_solution_refuses_what_the_reference_does() {
    assert_eq!(shared_out(EVENLY, &[]).exits(0).json()["verdict"], "right");
    let lenient = SHARES.replace("SHARE", EVENLY).replace("exit 1", "exit 0");
    let report =
        bunkai(["check", FORMAT_1, "--json", "--", "sh", "-c", &(lenient + "; echo 0"), "sh"]);
    assert_eq!(report.exits(1).json()["verdict"], "wrong");
}

#[cfg(unix)]
#[test]
fn picks_shrink_to_the_smallest_input_that_fails() {
    let report = shared_out(&format!("{EVENLY} + ($1 >= 137 && $2 >= 3)"), &[]).exits(1).json();
    assert_eq!(report["counterexample"]["input"], json!([137, 3]));
    assert_eq!(report["diagnosis"], Value::Null);
}

#[cfg(unix)]
#[test]
fn each_rung_of_help_adds_one_thing() {
    let shown = |rung| {
        let report = shared_out(DROPPING_THE_REST, &["--reveal", rung]).exits(1).json();
        json!([report["counterexample"]["input"], report["diagnosis"], report["hint"]])
    };
    assert_eq!(shown("verdict"), json!([null, null, null]));
    assert_eq!(shown("example"), json!([[1, 2], null, null]));
    assert_eq!(shown("diagnosis"), json!([[1, 2], "drops-the-rest", null]));
    assert_eq!(shown("nudge")[2], "Add up the shares.");
    assert_eq!(shown("cure")[2], "Give one more to each of the first children.");
}

#[cfg(unix)]
#[test]
fn a_record_keeps_its_own_copy_of_the_kata() {
    let (kata, practice) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for file in ["kata.toml", "kata.js"] {
        fs::copy(repository(FORMAT_1).join(file), kata.path().join(file)).unwrap();
    }
    fs::write(practice.path().join("share.sh"), SHARES.replace("SHARE", DROPPING_THE_REST))
        .unwrap();
    let practise = |args: &[&str]| run(command(args).current_dir(&practice));
    let path = kata.path().to_str().unwrap();
    practise(&["start", "--here", "--kata", path, "--check", "sh share.sh", "--", "true"]).exits(0);
    drop(kata);
    practise(&["test"]).exits(0);
    practise(&["verdict"]).exits(1).prints("keeps what is left over");
}

#[test]
#[ignore = "needs python"]
fn a_starter_is_checked_as_it_is() {
    let folder = TempDir::new().unwrap();
    run(command(["start", FORMAT_1, "--lang", "python"]).arg(folder.path())).exits(0);
    let solution = folder.path().join("format_1.py");
    let check = || run(command(["check", FORMAT_1, "--json"]).arg(&solution));
    assert_eq!(check().exits(1).json()["counterexample"]["input"], json!([0, 1]));
    let right = "def share(sweets, children):\n    each, rest = divmod(sweets, children)\n    \
                 return [each + (child < rest) for child in range(children)]\n";
    fs::write(&solution, right).unwrap();
    check().exits(0);
}
