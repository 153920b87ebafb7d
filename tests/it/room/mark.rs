//! `bunkai mark`

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::desk::Desk;
use crate::support::repository;

const RIGHT: &str = "def rows(letter):
    n = ord(letter) - 65
    halves = [' ' * (n - i) + chr(65 + i) + ' ' * i for i in range(n + 1)]
    top = [half + half[-2::-1] for half in halves]
    return top + top[-2::-1]
";
const HARD_CODED: &str = "def rows(letter):\n    return ['A']\n";
const TEST: &str = "import unittest\nfrom diamond import rows\n
class DiamondTest(unittest.TestCase):
    def test_a(self):
        self.assertEqual(rows('A'), ['A'])
";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn rows(desk: &Desk, args: &[&str], fields: &[&str]) -> Value {
    let marks = desk.run("", &[&["mark", "diamond", "--json"], args].concat()).json();
    let row = |row: &Value| Value::from_iter(fields.iter().map(|it| row[it].clone()));
    marks["hand_ins"].as_array().unwrap().iter().map(row).collect()
}

#[test]
#[ignore = "needs git and Python"]
fn each_kind_of_hand_in_gets_its_row_and_a_bad_one_harms_no_other() {
    let desk = Desk::new();
    desk.write("class/1-file.py", RIGHT);
    desk.write("class/2-folder/kata/diamond.py", HARD_CODED);
    desk.write(
        "class/3-zip_81_assignsubmission_file/work.zip",
        zip(&[("kata/diamond.py", HARD_CODED.as_bytes())]),
    );
    desk.commit("class/4-git", "Draw it", &[("diamond.py", RIGHT)]);
    desk.write("class/5.bunkai", std::fs::read(repository("docs/samples/pair-1.bunkai")).unwrap());
    desk.write("class/6-kills.py", "import os\nos.kill(os.getppid(), 9)\n");
    desk.write("class/7-cut.zip", "PK");
    desk.write("class/8.docx", "");
    desk.write("class/.DS_Store", "");
    let expected = json!([
        ["1-file", "python", "right", null, null],
        ["2-folder", "python", "wrong", "hard-coded", null],
        ["3-zip", "python", "wrong", "hard-coded", null],
        ["4-git", "python", "right", null, 1],
        ["5", "python", "right", null, 7],
        ["6-kills", null, "unusable", null, null],
        ["7-cut", null, "unusable", null, null],
        ["8", null, "unusable", null, null],
    ]);
    assert_eq!(
        rows(&desk, &["class"], &["name", "language", "verdict", "diagnosis", "steps"]),
        expected
    );
}

#[test]
#[ignore = "needs Python"]
fn a_project_is_one_hand_in_and_a_zip_may_be_a_class() {
    let desk = Desk::new();
    desk.write("tested/diamond.py", HARD_CODED);
    desk.write("tested/test_diamond.py", TEST);
    desk.write(
        "split/diamond.py",
        "import shape\n\ndef rows(letter):\n    return shape.rows(letter)\n",
    );
    desk.write("split/shape.py", RIGHT);
    desk.write(
        "all.zip",
        zip(&[("week-1/a.py", RIGHT.as_bytes()), ("week-1/b.py", RIGHT.as_bytes())]),
    );
    assert_eq!(rows(&desk, &["split", "all.zip"], &["name"]), json!([["split"], ["a"], ["b"]]));
    assert_eq!(rows(&desk, &["tested", "--tests"], &["audit"])[0][0]["verdict"], "weak");
}

#[test]
#[ignore = "needs Python"]
fn names_stay_text_and_the_page_opens_with_the_commonest_misconception() {
    let desk = Desk::new();
    for name in ["=1+1", "<b>\u{1b}[31m"] {
        desk.write(&format!("class/{name}.py"), HARD_CODED);
    }
    let csv = desk.run("", &["mark", "diamond", "class", "--csv", "-o", "marks.html"]).exits(1);
    assert!(
        csv.stdout.contains("\n'=1+1,python,wrong,hard-coded") && !csv.stdout.contains('\u{1b}')
    );
    assert_eq!(csv.stderr.matches("adds a sandbox").count(), 1);
    let page = std::fs::read_to_string(desk.path("marks.html")).unwrap();
    assert!(
        !page.contains("<b>")
            && page.find("2 hand-ins</span>").unwrap() < page.find("<table>").unwrap()
    );
}

#[test]
fn one_file_that_is_named_like_a_test_does_not_make_a_class_a_project() {
    let desk = Desk::new();
    for name in ["a/A.hs", "b/B.hs", "c.docx", "d.docx", "e_test.hs"] {
        desk.write(&format!("class/{name}"), "");
    }
    assert_eq!(rows(&desk, &["class"], &["name"]).as_array().unwrap().len(), 5);
}

#[test]
fn no_entry_of_a_zip_lands_outside_its_folder() {
    let desk = Desk::new();
    let outside = format!("../../../../../../..{}", desk.path("escaped.py").display());
    desk.write("pair-1.zip", zip(&[(&outside, b"")]));
    desk.run("", &["mark", "diamond", "pair-1.zip"]).exits(2).prints("leads out of its folder");
    assert!(!desk.path("escaped.py").exists());
}

#[test]
fn a_bad_path_page_or_wrapper_is_refused_before_any_marking() {
    let desk = Desk::new();
    desk.run("", &["mark", "diamond", "gone"]).refuses("cannot read gone");
    desk.run("", &["mark", "diamond", ".", "-o", "marks.csv"]).refuses("writes a web page");
    desk.run("", &["mark", "diamond", ".", "--wrap", "no-such-sandbox"])
        .refuses("`--wrap` does not work");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn the_manuals_sandbox_keeps_a_hand_in_from_writing() {
    let manual = std::fs::read_to_string(repository("docs/class.md")).unwrap();
    let recipe = manual.split('\'').find(|it| it.starts_with("bwrap")).unwrap();
    let desk = Desk::new();
    let scribble = format!(
        "try:\n    open({:?}, 'w')\nexcept OSError:\n    pass\n{RIGHT}",
        desk.path("scribble")
    );
    desk.write("pair-1.zip", zip(&[("diamond.py", scribble.as_bytes())]));
    for (flags, has_written) in [(&["--wrap", recipe][..], false), (&[], true)] {
        assert_eq!(
            rows(&desk, &[&["pair-1.zip"], flags].concat(), &["verdict"]),
            json!([["right"]])
        );
        assert_eq!(desk.path("scribble").exists(), has_written);
    }
}
