use serde_json::{Value, json};

use super::oracle::{Board, Bounds};
use super::{STANDARD, board, grid, holding, run};

const BOUNDS: Bounds = Bounds { growth: 4, positions: 100_000 };

struct Answer(Vec<Value>);

impl Answer {
    fn to(number: &str) -> Self {
        let mut exercise = run(&["exercise", number, "--answer", "--json"]).exits(0).json();
        Self(serde_json::from_value(exercise["answer"].take()).unwrap())
    }

    fn field(&self, name: &str) -> Vec<&Value> {
        self.0.iter().filter_map(|block| block.get(name)).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.field("paragraph").iter().any(|text| text.as_str().unwrap().contains(words))
    }

    fn grids(&self) -> Vec<Board> {
        self.field("grid").into_iter().map(drawn).collect()
    }

    /// The start, the number of moves and the end of each sequence, once every step is replayed.
    fn sequences(&self, rules: &str) -> Vec<(Board, usize, Board)> {
        let replay = |block: &Value| {
            let start = drawn(&block["start"]);
            block["steps"].as_array().unwrap().iter().fold(
                (start, 0, start),
                |(_, length, now), step| {
                    let moves: Vec<String> = serde_json::from_value(step["moves"].clone()).unwrap();
                    assert_eq!(now.after(&moves, rules), Some(drawn(&step["grid"])));
                    (start, length + moves.len(), drawn(&step["grid"]))
                },
            )
        };
        self.0.iter().filter(|block| block.get("steps").is_some()).map(replay).collect()
    }
}

fn drawn(rows: &Value) -> Board {
    Board::parse(rows.as_str().unwrap())
}

#[test]
fn a_question_keeps_its_answer_back() {
    for number in ["1", "2", "3", "4", "5", "6", "7", "8"] {
        let asked = run(&["exercise", number]).exits(0).prints(&format!("Exercise {number}: "));
        assert!(!asked.stdout.contains("Answer"));
    }
    assert!(run(&["exercise", "8", "--json"]).json()["answer"].is_null());
}

#[test]
fn exercise_1_runs_its_test_on_a_pair_that_verticals_join() {
    let answer = Answer::to("1");
    let pair = answer.grids();
    assert_eq!(pair[0].distance_to(&pair[1], "V", BOUNDS), Some(3));
    assert_eq!(answer.field("rows")[0][0], json!(["X in pane 4 of column a/d", "2", "2"]));
    assert!(answer.says("The pair passes"));
}

#[test]
fn exercise_2_builds_a_group_and_two_counterexamples() {
    let answer = Answer::to("2");
    let [(_, group, _), (start, detour, end)] = answer.sequences("V,P")[..] else { panic!() };
    assert_eq!((group, detour, start.distance_to(&end, "V", BOUNDS)), (3, 3, Some(1)));

    let [before, after] = answer.grids()[..] else { panic!() };
    let totals = |board: Board| -> Vec<i16> {
        (0..16).map(|at| board.0.iter().map(|it| it[at]).sum()).collect()
    };
    assert_eq!(totals(before), totals(after));
    assert_eq!(before.distance_to(&after, "V", BOUNDS), None);
}

#[test]
fn exercises_3_and_4_clean_their_grids() {
    let summary = |(start, length, end): (Board, usize, Board)| (start, length, end.smells());
    let three = Answer::to("3");
    assert_eq!(summary(three.sequences("V,P")[0]), (board(&grid("3")), 11, vec!["conflict"]));
    assert!(three.says("Why the conflict stays"));

    let expected = [("4-a", 12), ("4-b", 13), ("4-c", 23)]
        .map(|(name, moves)| (board(&grid(name)), moves, vec![]));
    assert!(Answer::to("4").sequences(STANDARD).into_iter().map(summary).eq(expected));
    run(&["exercise", "3", "--answer", "--rules", STANDARD]).prints("13 single moves");
}

#[test]
fn exercise_5_sets_its_strategy_beside_the_shortest() {
    let answer = Answer::to("5");
    let (_, length, end) = answer.sequences(STANDARD)[0];
    assert!(end.smells().is_empty());
    assert_eq!(answer.field("rows")[0][0], json!(["smelly", length.to_string(), "10"]));
}

#[test]
fn exercise_6_names_each_rule_for_a_smell_that_it_removes_most_often() {
    let answer = Answer::to("6");
    let (smells, removes) = (answer.field("header")[0], answer.field("rows")[0]);
    let share = |cell: &Value| cell.as_str().unwrap().trim_end_matches('%').parse::<u8>().unwrap();
    for (row, smell) in ["basement", "conflict", "duplication", "souwester"].into_iter().enumerate()
    {
        let column = (1..=4).max_by_key(|&column| share(&removes[row][column])).unwrap();
        assert_eq!(smells[column], smell);
    }
    assert_eq!(answer.field("rows")[1][1], json!(["P: Cancel Conflict", "0%", "0%", "0%", "0%"]));
}

#[test]
fn exercise_7_finds_a_souwester_that_h_cannot_remove() {
    let answer = Answer::to("7");
    let (start, _, end) = answer.sequences("P,R,H")[0];
    assert_eq!((start, answer.grids()[0]), (Board::parse(&holding("a3=X a4=X")), start));
    assert_eq!(start.best("H", BOUNDS), Some((vec!["souwester"], 0)));
    assert!(end.smells().is_empty());
    assert!(answer.field("rows")[0].as_array().unwrap().contains(&json!([
        "X in 3 and X in 4",
        "2",
        "1",
        "duplication"
    ])));
}

#[test]
fn exercise_8_shows_that_the_diagonal_is_new_and_derives_a_shortcut() {
    let answer = Answer::to("8");
    let [before, after] = answer.grids()[..] else { panic!() };
    assert_eq!(before.after(["D24X@a"], "D"), Some(after));
    assert!(answer.says("by 6") && answer.says("729 classes become 27"));
    assert_eq!(answer.sequences(STANDARD)[0].2, Board::parse(&holding("a1=O")));
}
