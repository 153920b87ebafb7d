//! A file with several grids and written answers, and what a mark says beside its verdict.

use std::fs;

use serde_json::{Value, json};

use super::{holding, run};
use crate::support::Ran;

const FOUR: [&str; 3] = ["4-a", "4-b", "4-c"];

fn mark(text: &str, flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pair.txt");
    fs::write(&file, text).unwrap();
    run(&[&["mark", file.to_str().unwrap()], flags].concat())
}

/// These fields of each row.
fn rows(text: &str, names: &[&str]) -> Value {
    let answer = mark(text, &["--json"]).json();
    let fields = |row: &Value| names.iter().map(|&name| row[name].clone()).collect::<Value>();
    answer["hand_ins"].as_array().unwrap().iter().map(fields).collect()
}

fn hand_in(grid: &str, rules: &str) -> String {
    run(&["solve", grid, "--hand-in", "--rules", rules]).stdout
}

/// The numbered steps of a shortest solution.
fn steps(grid: &str, rules: &str) -> String {
    let text = hand_in(grid, rules);
    text.split_inclusive('\n').filter(|line| line.starts_with(char::is_numeric)).collect()
}

#[test]
fn each_grid_of_a_file_is_marked_however_it_is_headed() {
    let solutions = FOUR.map(|grid| steps(grid, "V,P,R,H"));
    let headed = |heading: &str| {
        let part = |(grid, steps): (&str, &String)| {
            let drawn = super::grid(grid).drawing();
            let heading = heading.replace("NAME", grid).replace("LETTER", &grid[2..]);
            format!("{}\n{steps}", heading.replace("DRAWN", &drawn))
        };
        FOUR.into_iter().zip(&solutions).map(part).collect::<String>()
    };
    let headings = [
        "Grid: NAME",
        "NAME",
        "4LETTER)",
        "\nExercise NAME",
        "## Grid NAME",
        "Here is my answer to NAME:",
        "Grid NAME\nDRAWN",
        "DRAWN",
    ];
    let mut texts = headings.map(headed).to_vec();
    texts.extend([
        format!("Exercise 4\n{}", headed("(LETTER)")),
        format!("Homework on 4-a, 4-b and 4-c\n{}4-a was the easiest.", headed("Grid NAME")),
        run(&["exercise", "4"]).stdout + &headed("Grid NAME"),
        FOUR.map(|grid| hand_in(grid, "V,P,R,H")).concat(),
    ]);
    let expected = json!([["4-a", "solved", 12], ["4-b", "solved", 13], ["4-c", "solved", 23]]);
    for text in texts {
        assert_eq!(rows(&text, &["grid", "verdict", "moves"]), expected, "{text}");
    }
}

#[test]
fn a_grid_that_is_undone_or_wrong_is_not_hidden_by_one_that_is_solved() {
    let text = format!("Grid: 4-a\n{}Grid: 4-b\nGrid: 4-c\nH24O@a", steps("4-a", "V,P,R,H"));
    assert_eq!(
        rows(&text, &["grid", "verdict", "line"]),
        json!([["4-a", "solved", null], ["4-b", "unfinished", null], ["4-c", "wrong", 13]])
    );
    mark(&text, &[]).exits(1).prints("1 hand-in in 3 parts: 1 solved, 1 unfinished and 1 wrong.");
}

#[test]
fn a_title_with_no_work_under_it_is_unfinished() {
    for title in ["Exercise 4-LETTER", "## Grid 4-LETTER", "LETTER)"] {
        let [a, b, c] = ["a", "b", "c"].map(|letter| title.replace("LETTER", letter));
        let text = format!("Exercise 4\n{a}\n{b}\n{}{c}", steps("4-b", "V,P,R,H"));
        let expected = json!([["4-a", "unfinished"], ["4-b", "solved"], ["4-c", "unfinished"]]);
        assert_eq!(rows(&text, &["grid", "verdict"]), expected, "{text}");
    }
}

#[test]
fn a_remark_about_another_grid_does_not_cut_a_solution_in_two() {
    let steps = steps("4-a", "V,P,R,H");
    for remark in ["\nUnlike 4-b, this needs no pane move.\n5.", "\n5. And now I can play"] {
        let text = format!("4-a\n{}", steps.replace("5.", remark));
        assert_eq!(rows(&text, &["grid", "verdict"]), json!([["4-a", "solved"]]), "{text}");
    }
}

#[test]
fn joined_hand_ins_keep_their_own_names_rules_and_help() {
    let text = format!(
        "Name: one\nHelp: hint\n{}Name: two\n{}Name: three\nHelp: solution\n{}",
        hand_in("3", "V,P"),
        hand_in("g-z6wybv2p", "V,P,R,H"),
        hand_in("g-z6wybv2p", "V,P,R,H"),
    );
    assert_eq!(
        rows(&text, &["student", "rules", "help", "verdict"]),
        json!([
            ["one", "V,P", "hint", "solved"],
            ["two", "V,P,R,H", null, "solved"],
            ["three", "V,P,R,H", "solution", "solved"]
        ])
    );
}

#[test]
fn exercise_3_is_marked_under_its_own_rules_which_bind_no_other_grid() {
    for heading in ["Exercise 3", "Rules: V,P\nGrid 3"] {
        let text = format!("{heading}\n{}Grid 4-a\n{}", steps("3", "V,P"), steps("4-a", "V,P,R,H"));
        assert_eq!(
            rows(&text, &["rules", "verdict", "easier_rules"]),
            json!([["V,P", "solved", false], ["V,P,R,H", "solved", false]])
        );
    }
}

#[test]
fn easier_rules_are_shown_and_the_teacher_can_fix_the_rules() {
    let text = "Rules: V,P\n4-a";
    assert_eq!(rows(text, &["moves", "easier_rules"]), json!([[0, true]]));
    mark(text, &[]).prints("solved (easier rules)");
    mark(text, &["--csv"]).prints("chose the easier rules V,P");
    mark(text, &["--rules", "V,P,R,H"]).exits(1).prints("unfinished").prints("played under V,P,");
    assert_eq!(rows(&hand_in("4-c", "V,P,R,H,D"), &["easier_rules"]), json!([[true]]));
}

#[test]
fn the_most_help_that_was_taken_is_shown() {
    let text = format!("Help: solution\n{}Help: hint", hand_in("4-a", "V,P,R,H"));
    assert_eq!(rows(&text, &["student", "help"]), json!([[null, "solution"]]));
    mark(&text, &[]).prints("solved (with help)");
    mark(&text, &["--csv"]).prints("saw the solution");
    assert_eq!(rows("Help: no hint\n4-a", &["help"]), json!([[null]]));
}

#[test]
fn written_answers_reach_the_teacher_and_their_words_are_not_played() {
    let strategy = "Lift everything, then play R1XX or P1XO.\n1. Go up.\n2. Cancel\u{7} pairs.";
    for [five, eight] in [["Exercise 5", "Exercise 8:"], ["## Q5", "**Ex. 8**"], ["5.", "8)"]] {
        let text = format!(
            "pair-1\nGrid 4-a\n{}\n{five} {strategy}\n\n{eight} D is new, since 6 is not 9.",
            steps("4-a", "V,P,R,H")
        );
        assert_eq!(
            rows(&text, &["student", "exercise", "verdict", "answer"]),
            json!([
                ["pair-1", null, "solved", null],
                ["pair-1", 5, "unmarked", strategy],
                ["pair-1", 8, "unmarked", "D is new, since 6 is not 9."]
            ]),
            "{text}"
        );
        mark(&text, &[])
            .exits(3)
            .prints("  > 2. Cancel\\u{7} pairs.")
            .prints("right that D is new");
        mark(&text, &["--csv"]).prints("exercise 5,,unmarked").prints("answer: Lift everything");
    }
}

#[test]
fn words_below_a_solution_do_not_spoil_it() {
    let solved = format!("Exercise 4, 5 and 8\nGrid 4-a\n{}\n", steps("4-a", "V,P,R,H"));
    let remark = format!("{solved}My strategy is to play R1XX first.");
    mark(&remark, &[]).exits(0).prints("read the words from line 13 on");
    assert_eq!(rows(&format!("{solved}R1XX"), &["verdict"]), json!([["wrong"]]));
    let numbered = format!("{solved}5.\nUse R1XX\n\n8:\nnew");
    assert_eq!(rows(&numbered, &["exercise"]), json!([[null], [5], [8]]));
    let title = "Exercise 4, 5 and 8\nExercise 5\nLift them all.";
    assert_eq!(rows(title, &["verdict"]), json!([["unmarked"]]));
}

#[test]
fn what_can_be_checked_in_an_answer_is_checked() {
    let (stuck, plain) = (holding("a3=X a4=X"), holding("a2=X a4=X"));
    let cases = [
        ("8\nD is a shortcut for R and H.".to_owned(), "wrong", "D is a new rule"),
        ("8\nD is a shortcut, we suppose. That is impossible.".to_owned(), "unmarked", ""),
        ("8\nD is not a shortcut.".to_owned(), "unmarked", ""),
        ("6: Better names\n".to_owned(), "unfinished", "no answer"),
        (format!("7\n{stuck}"), "unmarked", "it is right that H cannot"),
        (format!("7\n{plain}"), "unmarked", "one H removes"),
        (format!("2\n{stuck}\n{plain}"), "unmarked", "The pair fails"),
    ];
    for (answer, verdict, note) in cases {
        let row = &rows(&format!("Exercise {answer}"), &["verdict", "note"])[0];
        assert_eq!(row[0], verdict, "{answer}");
        assert!(row[1].as_str().map_or(note.is_empty(), |it| it.contains(note)), "{row}");
    }
}

#[test]
fn a_slip_in_one_exercise_leaves_the_others_marked() {
    let text = format!("Exercise 3\nV5X V1O\nExercise 4-a\n{}", steps("4-a", "V,P,R,H"));
    assert_eq!(rows(&text, &["verdict", "line"]), json!([["unreadable", 2], ["solved", null]]));
    mark(&"4-a\n4-b\n".repeat(60), &[]).exits(2).prints("more than 100 grids");
}

#[test]
fn a_lone_puzzle_may_be_headed_as_a_problem() {
    let text = format!("Problem 1\ng-z6wybv2p\n{}", steps("g-z6wybv2p", "V,P,R,H"));
    assert_eq!(rows(&text, &["verdict"]), json!([["solved"]]));
    let text = format!("Problem 1\n{}\nV1X", holding("d1=X"));
    assert_eq!(rows(&text, &["verdict"]), json!([["solved"]]));
}

#[test]
#[cfg(unix)]
fn an_escape_in_a_file_name_stays_text_in_the_csv() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a\u{1b}[31m.txt"), "4-a").unwrap();
    let ran = run(&["mark", folder.path().to_str().unwrap(), "--csv"]).prints("a\\u{1b}[31m.txt");
    assert!(!ran.stdout.contains('\u{1b}'));
}

#[test]
fn students_can_run_the_counting_test_on_their_own_grids() {
    let test =
        |number, after| run(&["exercise", number, "--test", &holding("a1=X"), &holding(after)]);
    test("2", "d1=X").exits(0).prints("The pair passes.").prints("V1X@a");
    test("1", "b1=X").exits(1).prints("The pair fails");
    test("3", "d1=X").refuses("exercises 1 and 2");
    run(&["exercise", "2"]).prints("--test BEFORE AFTER");
}

#[test]
fn a_count_of_classes_is_explained() {
    run(&["rule", "4X -> 2X"]).complains("A class is");
    run(&["exercise", "8", "--answer"]).complains("A class is");
    assert_eq!(run(&["exercise", "8"]).stderr, "");
}
