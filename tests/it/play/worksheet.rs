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
