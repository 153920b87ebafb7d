use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{holding, run};
use crate::support;

/// Solved by `V1X@d R1XX@a V3X@e`.
const START: &str = ". . . . . . / . X . . . . / . . X . . . / . X . . . .";

fn folder(files: &[impl AsRef<[u8]>]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (number, bytes) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{number:02}.txt")), bytes).unwrap();
    }
    folder
}

fn marked(files: &[impl AsRef<[u8]>]) -> Vec<Value> {
    let folder = folder(files);
    let mut answer = run(&["mark", folder.path().to_str().unwrap(), "--json"]).json();
    let rows: Vec<Value> = serde_json::from_value(answer["hand_ins"].take()).unwrap();
    assert_eq!(rows.len(), files.len());
    rows
}

fn fields(row: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| row[name].clone()).collect()
}

#[test]
fn one_solution_is_read_however_it_is_written() {
    let (lifted, end) = (holding("a1=XX b3=X"), holding("a2=X b3=X"));
    let drawn = START.replace(" / ", "\n");
    let ways = [
        format!("{START}\nV1X@d V3X@e R1XX@a"),
        format!("{drawn}\n\nv1x, v3x; r1xx."),
        format!("Start: {START}\nMoves: V1X -> V3X → R1XX\nEnd: {end}"),
        format!("{START}\n1. V1X\n2) V3X\n3.R1XX\n"),
        format!(
            "{START}\nStep 1: V group\n{lifted}\nStep 2: R1XX (this removes the duplication in a1)"
        ),
        format!("{START}\nV, R1XX"),
        format!("{START}\nV group: V1X@d + V3X@e\nR1XX@a"),
        format!("{START}\nV group:\n- V1X\n- V3X\n* `R1XX`"),
        format!("{START}\nV(1X, 3X) R1XX"),
        format!(
            "{START}\nFirst I do V1X and V3X, as V is the only rule that helps in d1.\nThen R1XX!"
        ),
        format!("{START} V1X/V3X => {lifted}\nR1XX\n...........\nsmell-free # R1XX is the last"),
        format!(
            "Course R12345, group 3\n```\n{drawn}   V1X\n```\nV3X\nR1XX\nI used V, P, R and H."
        ),
        format!("{START}\nV1X V3X R1XX -> {end} is my answer"),
        format!("{START}\nRules: V1X, V3X, R1XX"),
        format!("{START}\n{{V1X, V3X}}, [R1XX]"),
    ];
    for (row, text) in marked(&ways).iter().zip(&ways) {
        assert_eq!(
            fields(row, &["verdict", "moves", "shortest"]),
            json!(["solved", 3, 3]),
            "{text}\n{row}"
        );
    }
}

#[test]
fn the_grid_may_be_named_and_the_student_too() {
    let rows = marked(&[
        "student-01\n4-a\nV2X@d",
        "Name: Zoë, class 4a\nGrid 3\nV4O@d",
        "Exercise 4-B\nStudent: pair-3\nV1O@d",
        "pair 3\nPuzzle: G-34NQN2\n3. R1XX@b:rev",
        "3: V4O@d",
    ]);
    let seen: Value = rows.iter().map(|row| fields(row, &["student", "grid", "moves"])).collect();
    let expected = json!([
        ["student-01", "4-a", 1],
        ["Zoë, class 4a", "3", 1],
        ["pair-3", "4-b", 1],
        ["pair 3", "g-34nqn2", 1],
        [null, "3", 1],
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn the_first_wrong_step_is_found_with_its_line() {
    let cases = [
        (format!("{START}\nV1X@d\nV1X@d\nR1XX"), 2, 3, "needs an X in pane 1 of window d"),
        (format!("{START}\nV1X@d\n\n{}", holding("a1=X e3=X")), 1, 4, "leave XX in a1, not X"),
        (format!("{START}\nV1X@d\n{}\n{START}", holding("a1=XX e3=X")), 2, 4, "no move is written"),
        (format!("4-a\n{START}"), 1, 2, "no move is written"),
        (format!("Rules: V, P\n{START}\nV1X\nR1XX"), 2, 4, "R is not among the rules"),
    ];
    for (row, (_, step, line, note)) in marked(&cases.clone().map(|case| case.0)).iter().zip(cases)
    {
        assert_eq!(
            fields(row, &["verdict", "first_wrong_step", "line"]),
            json!(["wrong", step, line]),
            "{row}"
        );
        assert!(row["note"].as_str().unwrap().contains(note), "{row}");
    }
}

#[test]
fn what_is_nearly_right_is_reported_and_not_passed_over() {
    let cases = [
        (format!("{START}\nV1X\nV5X"), "`V5X` is not a move"),
        (format!("{START}\nR1 XX"), "`R1` is not a move"),
        (format!("{START}\nP1XO@a (reversed)"), "`reversed` stands apart"),
        (format!("{START}\nQ1XX"), "`Q1XX` is not a move"),
        (format!("{START}\nV1X x2"), "`x2` is not a move"),
        (format!("{START}\nV1X\n.X....\n"), "`.X....` is not a pane"),
        (format!("{START}\n. . . . . .\n. X . . . .\nV1X"), "the grid has 2 rows"),
        (". . . . . .\n. X 0 . . .".to_owned(), "`0` is not a pane"),
        ("V1X, V3X".to_owned(), "no grid before the first move"),
        ("g-34nqn3\nV1X".to_owned(), "no puzzle has the id"),
        ("{\\rtf1\\ansi 4-a}".to_owned(), "rich text"),
        (String::new(), "there is no grid"),
    ];
    for (row, (_, cause)) in marked(&cases.clone().map(|case| case.0)).iter().zip(cases) {
        assert_eq!(row["verdict"], "unreadable", "{row}");
        assert!(row["note"].as_str().unwrap().contains(cause), "{row}");
    }
}

#[test]
fn whatever_the_commands_print_can_be_handed_in() {
    let printed = |args: &[&str]| format!("$ bunkai grid {}\n{}", args.join(" "), run(args).stdout);
    let solution = run(&["solve", "4-c", "--json"]).json();
    let bare = solution["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|full| full.as_str().unwrap().split('@').next().unwrap());
    let rows = marked(&[
        printed(&["solve", "4-c"]),
        support::run(
            support::command(["grid", "solve", "4-c", "--groups"])
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR"),
        )
        .prints("\u{1b}")
        .stdout,
        printed(&["solve", "4-c", "--hand-in"]),
        format!("4-c\n{}", bare.collect::<Vec<_>>().join(", ")),
        printed(&["solve", "3", "--rules", "V,P"]),
        printed(&["solve", "smelly", "--strategy"]),
        printed(&["apply", "smelly", "R1XX", "P2XO"]),
    ]);
    let seen: Value =
        rows.iter().map(|row| fields(row, &["verdict", "moves", "shortest"])).collect();
    let best = json!(["solved", 23, 23]);
    assert_eq!(
        seen,
        json!([
            best,
            best,
            best,
            best,
            ["solved", 11, 11],
            ["solved", 12, 10],
            ["unfinished", 2, 10]
        ])
    );
}

#[test]
fn notepads_encodings_read_alike_and_a_binary_file_stops_nothing() {
    let text = format!("Zoë\r\n{}\r\nV1X, V3X, R1XX\r\n", START.replace(" / ", "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 5] = [
        b"PK\x03\x04\x14\0\0\0\x08".to_vec(),
        format!("\u{feff}{text}").into(),
        text.chars().map(|latin| latin as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let rows = marked(&files);
    assert_eq!(rows[0]["verdict"], "unreadable");
    assert!(
        rows[1..]
            .iter()
            .all(|row| fields(row, &["student", "verdict"]) == json!(["Zoë", "solved"]))
    );
}

#[test]
fn a_students_text_stays_text_in_a_spreadsheet_and_a_terminal() {
    let folder = folder(&["Name: =1+1, \"a\"\u{7}\nsmell-free"]);
    let path = folder.path().to_str().unwrap();
    let csv = run(&["mark", path, "--csv"]).exits(0).stdout;
    let record = csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap();
    assert_eq!((&record[1], &record[4]), ("'=1+1, \"a\"\\u{7}", "solved"));
    run(&["mark", path]).prints("\\u{7}");
}

#[test]
fn the_exit_code_sums_up_the_folder_and_the_teachers_rules_win() {
    let folder = folder(&[format!("Rules: V\n{START}\nV3X"), "smell-free".to_owned()]);
    fs::write(folder.path().join(".DS_Store"), [0]).unwrap();
    let path = folder.path().to_str().unwrap();
    run(&["mark", path]).exits(0).prints("under V").prints("2 hand-ins: 2 solved.");
    run(&["mark", path, "--rules", "V,P,R"]).exits(1).prints("1 solved and 1 unfinished");
    run(&["mark", "no-such-file"]).exits(2).prints("cannot read no-such-file");
    run(&["mark", tempfile::tempdir().unwrap().path().to_str().unwrap()])
        .refuses("no file to mark");
}

#[test]
fn files_from_the_first_release_still_open() {
    let rows = run(&["mark", "tests/fixtures/grid/hand-in-1.txt", "--json"]).exits(0).json();
    assert_eq!(fields(&rows["hand_ins"][0], &["grid", "rules", "moves"]), json!(["3", "V,P", 11]));
    assert_eq!(
        run(&["show", "tests/fixtures/grid/grid-1.txt"]).stdout,
        run(&["show", "4-c"]).stdout
    );
}

#[test]
fn a_long_solution_in_bare_names_needs_no_drawings() {
    let moves = "V1O V2X V4O V2X V2X V3O V4X V1O V2X V2O V3O V4O P1XO R2XX R3XX P4XO P2XO P3XO R3OO \
                 P4XO H24X R3XX R2XX H24X R1XX R2XX R3XX P1XO P2XO P3XO R3OO P4XO P2XO H24O R1XX P1XO";
    let rows = marked(&[format!("4-c\n{moves}")]);
    assert_eq!(fields(&rows[0], &["verdict", "moves"]), json!(["solved", 36]));
}
