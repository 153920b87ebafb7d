//! The worksheet's contents. How it prints is tested in the browser.

use std::collections::HashSet;
use std::fs;

use bunkai::grid::{self, Move};

use crate::support::{Ran, command, run};

fn attempt(args: &str) -> (Ran, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut worksheet = command(["grid", "worksheet", "--json", "-o", "sheet.html"]);
    let ran = run(worksheet.args(args.split(' ')).current_dir(&folder));
    (ran, fs::read_to_string(folder.path().join("sheet.html")).ok())
}

/// The ids of the puzzles, and the page.
fn worksheet(args: &str) -> (Vec<String>, String) {
    let (ran, page) = attempt(args);
    let result = ran.exits(0).json();
    let puzzles = result["puzzles"].as_array().unwrap().iter();
    (puzzles.map(|puzzle| puzzle["id"].as_str().unwrap().to_owned()).collect(), page.unwrap())
}

#[test]
fn each_student_gets_a_different_puzzle_even_where_puzzles_are_few() {
    let (ids, _) = worksheet("--count 60 --moves 1 --seed 1");
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), 60);
}

#[test]
fn a_seed_gives_its_own_worksheet_again() {
    let (ids, page) = worksheet("--count 3 --moves 6 --seed 1");
    assert_eq!(worksheet("--count 3 --moves 6 --seed 1").1, page);
    assert!(worksheet("--count 3 --moves 6 --seed 2").0.iter().all(|id| !ids.contains(id)));
}

#[test]
fn the_key_s_moves_clean_each_puzzle() {
    let (ids, page) = worksheet("--count 3 --moves 7 --seed 5");
    let (sheets, key) = page.split_once("class=\"sheet key\"").unwrap();
    let solutions: Vec<&str> = key.split("<article").skip(1).collect();
    assert_eq!(solutions.len(), 3);
    for (id, solution) in ids.iter().zip(solutions) {
        let moves: Vec<Move> = solution.split(['<', '>', ' ']).flat_map(str::parse).collect();
        assert_eq!(moves.len(), 7);
        assert!(grid::named(id).unwrap().apply_all(&moves).unwrap().smells().is_empty());
        assert!(sheets.contains(id) && solution.contains(id));
    }
}

#[test]
fn the_exercises_come_only_when_asked_for_and_their_answers_only_in_the_key() {
    let (_, page) = worksheet("--count 0 --exercises");
    let (sheets, key) = page.split_once("class=\"sheet key\"").unwrap();
    assert_eq!([sheets, key].map(|part| part.matches("<article").count()), [8, 8]);
    assert!(key.contains("729") && !sheets.contains("729"));
    assert!(!worksheet("--count 0").1.contains("<article"));
}

#[test]
fn a_worksheet_that_cannot_be_made_leaves_no_file() {
    for (args, cause) in [("--moves 26", "25"), ("--count 201", "200")] {
        let (ran, page) = attempt(args);
        ran.refuses(cause);
        assert_eq!(page, None);
    }
}

#[test]
fn only_an_earlier_worksheet_is_replaced_and_none_is_called_a_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name| run(command(["grid", "worksheet", "-o", name]).current_dir(&folder));
    fs::write(folder.path().join("index.html"), "<p>My course</p>").unwrap();
    write("index.html").refuses("is not a worksheet").complains("another name");
    assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "<p>My course</p>");
    write("x.PDF").refuses("cannot be a .pdf").complains("write x.html");
    assert!(!folder.path().join("x.PDF").exists());
    write("sheet.html").exits(0);
    write("sheet.html").exits(0);
}

#[test]
fn on_both_sides_each_puzzle_and_the_key_begin_a_sheet_and_each_page_takes_a_name() {
    for args in ["--count 1", "--count 3 --exercises", "--count 2 --moves 20 --seed 1"] {
        let (_, html) = worksheet(args);
        let pages: Vec<&str> = html.split("<section class=\"sheet").skip(1).collect();
        for (before, page) in pages.iter().enumerate() {
            let is_key = page.starts_with(" key");
            assert!(before % 2 == 0 || !(is_key || page.starts_with(" puzzle")), "{args}");
            assert_eq!(page.contains("class=\"name\""), !is_key, "{args}");
        }
    }
}
