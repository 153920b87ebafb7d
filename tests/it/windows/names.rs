//! Records and hand-ins from other systems, with names that Windows cannot hold.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::project::{column, step_file};
use super::{Project, solution, tested_by_a_batch_file};

/// In the order of a record.
const IMPOSSIBLE: [&str; 8] =
    ["C:code.txt", "Con/a.txt", "NUL", "a?.py", "aux.py", "code.txt ", "code.txt.", "code.txt:b"];

/// Puts these files in step 1, with the body of the file `like`, as if it came from Linux.
fn add_to_step_1(project: &Project, names: &[&str], like: &str) {
    let mut step = project.stored(1);
    for name in names {
        step["files"][name] = step["files"][like].clone();
    }
    project.write(&step_file(1), step.to_string());
}

fn with_impossible_names() -> Project {
    let project = tested_by_a_batch_file();
    project.step("ok\r\n");
    add_to_step_1(&project, &IMPOSSIBLE, "tests.cmd");
    project
}

/// A right solution in Python, recorded without a verdict, beside files with these names.
fn solved_beside(names: &[&str]) -> Project {
    let project = tested_by_a_batch_file();
    project.write("diamond.py", solution("python/diamond.py"));
    project.step("ok\r\n");
    add_to_step_1(&project, names, "code.txt");
    project.run(&["export", "--bundle", "../pair.bunkai"]).exits(0);
    project
}

#[test]
fn a_revert_restores_the_rest_and_names_what_it_leaves() {
    let project = with_impossible_names();
    let files = project.files();
    project.write("code.txt", "no");
    let reverted = project.run(&["revert", "1", "--json"]).exits(0).json();
    assert_eq!(column(&reverted["left_alone"], "path"), json!(IMPOSSIBLE));
    assert_eq!(reverted["left_alone"][0]["reason"], "Windows does not allow its name");
    assert_eq!(project.files(), files);
}

#[test]
fn a_revert_writes_no_file_over_one_that_differs_only_in_case() {
    let project = tested_by_a_batch_file();
    project.step("ok\r\n");
    add_to_step_1(&project, &["CODE.txt"], "tests.cmd");
    let files = project.files();
    project.run(&["revert", "1"]).exits(0).prints("CODE.txt");
    assert_eq!(project.files(), files);
}

#[test]
fn the_record_is_reviewed_and_bundled_whole_but_not_half_exported_to_git() {
    let project = with_impossible_names();
    project.run(&["export", "--bundle", "../pair.bunkai"]).exits(0);
    project.run(&["review", "../pair.bunkai", "--kata", "diamond", "-o", "../a.html"]).exits(0);
    for name in IMPOSSIBLE {
        assert!(project.read("../pair.bunkai").contains(name), "{name}");
        assert!(project.read("../a.html").contains(name), "{name}");
    }
    project.run(&["export", "--git", "../steps"]).refuses("Windows does not allow the name");
    assert!(!project.has("../steps"));
}

#[test]
#[ignore = "needs Python"]
fn a_step_is_judged_unless_its_code_has_such_a_name() {
    let mark = ["mark", "diamond", "../pair.bunkai"];
    let notes = ["diamond.py.", "diamond.py:Zone.Identifier", "nul", "why?.txt", "CODE.txt"];
    solved_beside(&notes).run(&mark).exits(0).prints("right");
    for code in ["aux.py", "Diamond.py"] {
        solved_beside(&[code]).run(&mark).prints("unusable").prints("this computer cannot");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_hand_in_of_a_zip_is_marked_whatever_its_name() {
    let (project, right) = (Project::empty(), solution("python/diamond.py"));
    let wrong = right.replace("top[-2::-1]", "top[::-1]");
    let mut zip = ZipWriter::new(File::create(project.path("class.zip")).unwrap());
    let hand_ins =
        [("Pair/a.py", &right), ("pair/a.py", &wrong), ("con/aux.py", &right), ("who?.py", &wrong)];
    for (path, code) in hand_ins {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(code.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let marks = project.run(&["mark", "diamond", "class.zip", "--json"]).json();
    assert_eq!(column(&marks["hand_ins"], "name"), json!(["Pair", "_con", "_pair", "who_"]));
    assert_eq!(column(&marks["hand_ins"], "verdict"), json!(["right", "right", "wrong", "wrong"]));
}

#[test]
fn a_room_keeps_the_steps_of_a_pair_that_is_named_like_a_device() {
    let (desk, pair) = (Project::empty(), with_impossible_names());
    let mut room = desk.command(&["room", "../room", "--listen", "127.0.0.1:0", "--json"]);
    let mut server = room.stdout(Stdio::piped()).spawn().unwrap();
    let links = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let links: Value = links.parse().unwrap();
    let joined = pair.run(&["join", links["join"].as_str().unwrap(), "--name", "con"]);
    server.kill().unwrap();
    server.wait().unwrap();
    joined.exits(0);
    assert!(desk.read("../room/_con.bunkai").contains("aux.py"));
    desk.run(&["review", "../room", "--json"]).exits(0).prints(r#""name":"con""#);
}
