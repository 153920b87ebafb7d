//! `bunkai compare`

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, command, run};

const DIAMOND: &str = r#"def line(i, n):
    half = " " * (n - i) + chr(65 + i) + " " * i
    return half + half[-2::-1]


def rows(letter):
    n = ord(letter) - 65
    top = [line(i, n) for i in range(n + 1)]
    return top + top[-2::-1]
"#;

const WHOLE_BASKET: &str = "def total(books):
    off = [0, 0, 5, 10, 20, 25][len(set(books))]
    return len(books) * 8 * (100 - off)
";

fn compare(before: &str, after: &str, flags: &[&str]) -> Ran {
    let folder = TempDir::new().unwrap();
    for (name, text) in [("before.py", before), ("after.py", after)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    run(command(["compare", "before.py", "after.py"]).args(flags).current_dir(folder.path()))
}

fn on(kata: &str, before: &str, after: &str, exit: i32) -> Value {
    compare(before, after, &["--kata", kata, "--json"]).exits(exit).json()
}

#[test]
fn without_a_kata_it_names_the_refactorings_and_runs_nothing() {
    let found = compare(DIAMOND, &DIAMOND.replace("line", "row"), &["--json"]).exits(0).json();
    let rename = &found["refactorings"][0];
    assert_eq!([&rename["kind"], &rename["from"], &rename["to"]], ["rename", "line", "row"]);
    assert_eq!((&found["behaviour"], &found["other_lines"]), (&json!("unchecked"), &json!(0)));
}

#[test]
fn a_missing_file_or_kata_is_trouble() {
    run(&mut command(["compare", "gone.py", "gone.py"])).refuses("cannot read gone.py");
    compare(DIAMOND, DIAMOND, &["--kata", "chess"]).refuses("chess");
}

#[test]
#[ignore = "needs Python"]
fn behaviour_is_kept_when_the_entry_is_renamed_and_when_both_are_wrong() {
    let found = on("diamond", DIAMOND, &DIAMOND.replace("rows", "draw"), 0);
    assert_eq!((&found["behaviour"], &found["cases"]), (&json!("kept"), &json!(26)));
    let renamed = WHOLE_BASKET.replace("off", "percent");
    assert_eq!(on("potter", WHOLE_BASKET, &renamed, 0)["behaviour"], "kept");
}

#[test]
#[ignore = "needs Python"]
fn a_change_has_a_direction_and_the_smallest_input_that_shows_it() {
    let constant = "def rows(letter):\n    return ['A']\n";
    let late = DIAMOND.replace("chr(65 + i)", "chr(65 + i % 12)");
    for (before, after, direction, letter) in [
        (DIAMOND, constant, "broken", "B"),
        (constant, DIAMOND, "generalising", "B"),
        (DIAMOND, &late, "broken", "M"),
        (constant, "def rows(letter):\n    return ['A'] if letter < 'D' else []\n", "neither", "D"),
    ] {
        let found = on("diamond", before, after, 1);
        assert_eq!([&found["direction"], &found["difference"]["input"]], [direction, letter]);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_test_that_pins_a_change_has_the_earlier_answer_though_it_is_wrong() {
    let after =
        WHOLE_BASKET.replace("(100 - off)", "(100 - off) + (len(books) > len(set(books)) > 1)");
    let difference = on("potter", WHOLE_BASKET, &after, 1)["difference"].take();
    assert_eq!([&difference["before"], &difference["after"]], ["22.80", "22.81"]);
    assert!(difference["test"].as_str().unwrap().contains("2280"));
}

#[test]
#[ignore = "needs Python"]
fn what_cannot_be_called_or_answers_by_chance_is_unchecked() {
    let random =
        "import random\ndef total(books):\n    return 800 * len(books) + random.randrange(999)\n";
    assert_eq!(on("potter", WHOLE_BASKET, "def total(", 0)["behaviour"], "unchecked");
    assert_eq!(on("potter", random, random, 0)["behaviour"], "unchecked");
}
