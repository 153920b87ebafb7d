use std::fs::{self, File};

use serde_json::json;

use super::oracle::{Board, Dice};
use super::{EMPTY, STANDARD, WORKED, board, grid, holding, replayed, run};
use crate::support;

#[test]
fn a_grid_comes_from_a_name_a_file_standard_input_or_the_argument() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my grid.txt");
    let drawing = run(&["show", "4-c"]).exits(0).stdout;
    let utf16 = format!("\u{feff}{}", drawing.replace('\n', "\r\n"));
    fs::write(&path, utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();

    let piped =
        support::run(support::command(["grid", "show", "-"]).stdin(File::open(&path).unwrap()));
    for ran in [piped, run(&["show", path.to_str().unwrap()]), run(&["show", &drawing])] {
        assert_eq!(ran.exits(0).stdout, drawing);
    }
    assert!(run(&["show", "4-c", "--svg"]).exits(0).stdout.contains("<svg"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    run(&["show", ". . . . . / . . . . . ."]).refuses("row 1 has 5 panes, not 6");
    run(&["show", "grids/missing.txt"])
        .refuses("neither a figure, a puzzle's id, a file nor a grid");
    run(&["solve", "3", "--rules", "V,Q"]).refuses("`Q` is not a rule's letter");
    run(&["apply", "3", "V4O@d", "R4XX"]).refuses("`R4XX` is not a move").complains("      ^^^^");
    run(&["apply", "smelly", "V4O"])
        .refuses("more than one way")
        .complains("V4O@c")
        .complains("V4O@e");
    run(&["apply", &holding(&format!("a1={}", "X".repeat(10_000))), "P1XO@a:rev"]).refuses("limit");
    run(&["rule", "5X -> 2X"]).refuses("`5X` is not a pane's number");
    run(&["rule", "4X 2X"]).refuses("no arrow");
    run(&["exercise", "9"]).refuses("from 1 to 8");
    run(&["solve", "3", "--strategy", "general", "--rules", "V,P"])
        .refuses("R is not among the rules");
}

#[test]
fn smells_are_listed_with_their_places() {
    let answer = run(&["smells", "smelly", "--json", "--rules", "V"]).exits(0).json();
    assert_eq!(answer["smells"], json!(["basement", "duplication", "conflict", "souwester"]));
    assert_eq!(answer["where"]["souwester"], json!(["c2", "c4"]));
}

#[test]
fn apply_gives_full_names_and_stops_at_an_illegal_move() {
    let answer = run(&["apply", "smelly", "r1xx,", "P2XO", "--json"]).exits(0).json();
    assert_eq!(answer["moves"], json!(["R1XX@a", "P2XO@b"]));
    assert_eq!(answer["end"], holding("a2=X c2=O c4=O e4=O"));

    let illegal = ["apply", "smelly", "R1XX@a", "R1XX@a"];
    run(&illegal).exits(1).prints("Move 2 is illegal: R1XX@a needs two X in pane 1 of window a");
    let answer = run(&[&illegal[..], &["--json"]].concat()).exits(1).json();
    assert_eq!((&answer["legal"], &answer["step"]), (&json!(false), &json!(2)));
    run(&["apply", "smelly", "R1XX@a", "--rules", "V,P"])
        .exits(1)
        .prints("R is not among the rules");
}

#[test]
fn check_follows_the_worked_examples_and_finds_its_own_moves() {
    for [before, names, after] in WORKED {
        for args in
            [&["check", before, after, names, "--json"][..], &["check", before, after, "--json"]]
        {
            let answer = run(args).exits(0).json();
            assert_eq!(answer["refactoring"], true);
            assert_eq!(replayed(before, &answer, STANDARD), Board::parse(after));
        }
    }
}

#[test]
fn check_says_no_or_undecided_as_the_case_is() {
    let [before, _, after] = WORKED[0];
    run(&["check", before, after, "V4X"]).exits(1).prints("the moves leave");
    run(&["check", "smelly", "smell-free"]).exits(1).prints("value of column a/d is 2 before");
    let [above, below] = ["a1=X", "d1=X"].map(holding);
    let undecided = run(&["check", &above, &below, "--rules", "R,H", "--json"]).exits(3).json();
    assert!(undecided["refactoring"].is_null());
}

#[test]
fn solve_gives_the_promised_fields() {
    let answer = run(&["solve", "3", "--rules", "V,P", "--json"]).exits(0).json();
    assert_eq!(replayed("3", &answer, "V,P"), Board::parse(answer["end"].as_str().unwrap()));
    assert_eq!(answer["moves"].as_array().unwrap().len(), 11);
    assert_eq!((&answer["smells"], &answer["proven"]), (&json!(["conflict"]), &json!(true)));
    assert!(answer["reasons"]["conflict"].as_str().unwrap().contains("X minus O"));
    run(&["solve", "4-c", "--groups"])
        .exits(0)
        .prints("V group")
        .prints("23 moves, proven shortest");
}

#[test]
fn solve_exits_undecided_when_it_cannot_tell_whether_a_smell_must_stay() {
    run(&["solve", &holding("d1=X"), "--rules", "R,H"]).exits(3).prints("there may be one");
}

#[test]
fn the_strategies_work_on_any_grid() {
    let mut dice = Dice(8);
    for tokens in [0, 1, 2, 3, 4, 5, 7, 9, 2_000] {
        let start = dice.grid([tokens; 3]);
        let general = run(&["solve", &start, "--strategy", "--json"]).exits(0).json();
        assert!(replayed(&start, &general, STANDARD).smells().is_empty(), "{start}");
        let length = general["moves"].as_array().unwrap().len() as u64;
        assert_eq!(general["shortest"].as_u64().is_some_and(|it| it <= length), tokens < 2_000);
        if tokens < 2_000 {
            let local =
                run(&["solve", &start, "--strategy", "souwester", "--json"]).exits(0).json();
            assert!(!replayed(&start, &local, "P,R,H").smells().contains(&"souwester"), "{start}");
        }
    }
}

#[test]
fn the_souwester_strategy_leaves_other_windows_alone() {
    let answer = run(&["solve", &holding("e3=X e4=X b1=XO"), "--strategy", "7", "--json"]).json();
    assert_eq!(
        (&answer["moves"], &answer["shortest"]),
        (&json!(["R2XX@e:rev", "H24X@e"]), &json!(1))
    );
}

#[test]
fn a_proposed_rule_is_derived_or_shown_to_be_new() {
    for (rule, before, after) in [
        ("2X -> 1X 1X", holding("a2=X"), holding("a1=XX")),
        ("1x, 4x → nothing", holding("a1=X a4=X"), EMPTY.to_owned()),
        ("-> 3XO", EMPTY.to_owned(), holding("a3=XO")),
    ] {
        let answer = run(&["rule", rule, "--json"]).exits(0).json();
        assert_eq!(answer["new"], false);
        assert_eq!(replayed(&before, &answer, STANDARD), board(&grid(&after)));
    }
    run(&["rule", "4X -> 2X"]).exits(0).prints("is a new rule").prints("729 classes become 27");
    run(&["rule", "1X -> 1O"]).prints("729 classes become 1");
    assert_eq!(run(&["rule", "D24X", "--rules", "V,P,R,H,D", "--json"]).json()["new"], false);
    assert_eq!(run(&["rule", "H24X", "--rules", "V,P,R", "--json"]).json()["new"], true);
}
