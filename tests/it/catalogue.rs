//! The catalogue's katas, on solutions of our own in `tests/fixtures/catalogue`.
//!
//! A file holds several solutions to one kata, and `--call` chooses among them. How each takes its
//! input and gives its answer is left for bunkai to find out.

use serde_json::{Value, json};

use crate::support::bunkai;

struct Solutions {
    kata: &'static str,
    file: &'static str,
}

impl Solutions {
    #[track_caller]
    fn judged(&self, entry: &str, verdict: &str) -> Value {
        let file = format!("tests/fixtures/catalogue/{}", self.file);
        let ran = bunkai(["check", self.kata, &file, "--call", entry, "--json"]);
        let report = ran.exits(i32::from(verdict == "wrong")).json();
        assert_eq!(report["verdict"], verdict, "{entry}: {report}");
        report
    }

    /// By the brief's own rules.
    #[track_caller]
    fn are_right(&self, entries: &[&str]) {
        for entry in entries {
            assert_eq!(self.judged(entry, "right")["version"], Value::Null, "{entry}");
        }
    }

    #[track_caller]
    fn follows(&self, entry: &str, version: &str) {
        assert_eq!(self.judged(entry, "right")["version"]["id"], version, "{entry}");
    }

    #[track_caller]
    fn has_fault(&self, entry: &str, fault: &str, smallest_input: Value) {
        let report = self.judged(entry, "wrong");
        assert_eq!(report["diagnosis"], fault, "{entry}: {report}");
        assert_eq!(report["version"], Value::Null, "{entry}");
        assert_eq!(report["counterexample"]["input"], smallest_input, "{entry}");
    }

    /// The optional stages that a right solution has passed.
    #[track_caller]
    fn extras_of(&self, entry: &str) -> Vec<Value> {
        let report = self.judged(entry, "right");
        let stages = report["stages"].as_array().unwrap().iter();
        let passed = stages.filter(|stage| stage["optional"] == true && stage["right"] == true);
        passed.map(|stage| stage["name"].clone()).collect()
    }
}

#[test]
fn every_kata_passes_an_authors_check() {
    let catalogue = bunkai(["katas", "--json"]).exits(0).json();
    let katas = catalogue["katas"].as_array().unwrap();
    assert!(katas.len() >= 13, "{catalogue}");
    for kata in katas {
        bunkai(["kata", "check", &format!("katas/{}", kata["name"].as_str().unwrap())]).exits(0);
    }
}

#[test]
#[ignore = "needs Python"]
fn fizzbuzz() {
    let solutions = Solutions { kata: "fizzbuzz", file: "fizzbuzz.py" };
    solutions.are_right(&["say", "numbers_as_numbers"]);
    solutions.are_right(&["returned_list", "printed_list", "printed_hundred"]);
    solutions.follows("with_whizz", "whizz");
    solutions.has_fault("fifteen_last", "fifteen-last", json!(15));
    solutions.has_fault("short_range", "off-by-one", json!(1));
    solutions.has_fault("short_hundred", "off-by-one", json!(100));
    solutions.has_fault("printed_from_zero", "off-by-one", json!(1));
}

#[test]
#[ignore = "needs Python"]
fn leap_year() {
    let solutions = Solutions { kata: "leap-year", file: "leap_year.py" };
    solutions.are_right(&["by_the_calendar", "in_a_sentence"]);
    solutions.has_fault("every_fourth", "julian", json!(1900));
    solutions.has_fault("by_200", "wrong-period", json!(1800));
}

#[test]
#[ignore = "needs Python"]
fn roman_numerals() {
    let solutions = Solutions { kata: "roman-numerals", file: "roman_numerals.py" };
    solutions.are_right(&["digit_by_digit"]);
    solutions.follows("up_to_3000", "to-3000");
    solutions.has_fault("only_adds", "no-subtraction", json!(4));
    solutions.has_fault("forgets_xl", "missing-pairs", json!(40));
    solutions.has_fault("with_shortcuts", "subtracts-too-far", json!(49));
    solutions.has_fault("mistyped", "wrong-letters", json!(400));
}

#[test]
#[ignore = "needs Python"]
fn prime_factors() {
    let solutions = Solutions { kata: "prime-factors", file: "prime_factors.py" };
    solutions.are_right(&["recursive", "with_powers", "printed"]);
    solutions.follows("descending", "largest-first");
    solutions.has_fault("if_for_while", "divides-once", json!(4));
    solutions.has_fault("below_the_root", "misses-squares", json!(4));
    assert_eq!(solutions.judged("led_by_one", "wrong")["counterexample"]["got"], json!([1, 2]));
}

#[test]
#[ignore = "needs Python"]
fn bowling() {
    let solutions = Solutions { kata: "bowling", file: "bowling.py" };
    solutions.are_right(&["of_frames", "of_sheet", "Game"]);
    assert!(solutions.extras_of("of_rolls").is_empty());
    assert_eq!(solutions.extras_of("refereed"), ["illegal games"]);
    let spare_in_the_tenth = [&[0; 18][..], &[9, 1, 1]].concat();
    solutions.has_fault("until_the_rolls_end", "eleventh-frame", json!(spare_in_the_tenth));
}

#[test]
#[ignore = "needs Python"]
fn string_calculator() {
    let solutions = Solutions { kata: "string-calculator", file: "string_calculator.py" };
    solutions.are_right(&["as_text"]);
    assert!(solutions.extras_of("first_step").is_empty());
    assert_eq!(solutions.extras_of("three_steps"), ["any count of numbers", "line breaks"]);
    assert_eq!(solutions.extras_of("every_step").len(), 8);
    solutions.has_fault("by_character", "digit-by-digit", json!("10"));
}

#[test]
#[ignore = "needs Python"]
fn game_of_life() {
    let solutions = Solutions { kata: "game-of-life", file: "game_of_life.py" };
    solutions.are_right(&["of_numbers", "of_booleans", "of_characters", "of_cells"]);
    solutions.are_right(&["World", "Board"]);
    solutions.follows("on_a_torus", "wrapping");
    solutions.has_fault("while_counting", "in-place", json!([[1, 1, 1]]));
    solutions.has_fault("with_the_middle", "counts-itself", json!([[1, 1, 1]]));
}

#[test]
#[ignore = "needs Python"]
fn game_of_life_on_boards_with_a_size_or_classes_of_their_own() {
    let solutions = Solutions { kata: "game-of-life", file: "game_of_life_boards.py" };
    solutions.are_right(&["SquareOfCells", "Seeded", "of_positions", "under_a_size_line"]);
    solutions.has_fault("Hasty", "in-place", json!([[1, 1, 1]]));
}

#[test]
#[ignore = "needs Node"]
fn mars_rover() {
    let solutions = Solutions { kata: "mars-rover", file: "mars_rover.js" };
    solutions.are_right(&["Rover", "PlacedRover", "SteeredRover"]);
    solutions.are_right(&["ofARecord", "ofAMission"]);
    solutions.follows("RoverOnAPlateau", "stops-11");
    assert!(solutions.extras_of("ofCommands").is_empty());
    assert_eq!(solutions.extras_of("withObstacles"), ["obstacles"]);
    solutions.follows("onAPlain", "endless");
    solutions.has_fault("withRemainder", "wraps-one-way", json!(["LM", []]));
    solutions.has_fault("withTwoWalls", "two-edges-only", json!(["LM", []]));
}

#[test]
#[ignore = "needs Python"]
fn yatzy() {
    let solutions = Solutions { kata: "yatzy", file: "yatzy.py" };
    solutions.are_right(&["by_text", "by_enum", "Roll"]);
    solutions.follows("as_yacht", "yacht");
    let smallest = json!([[1, 2, 3, 4, 5], "large straight"]);
    solutions.has_fault("five_different", "any-five-different", smallest);
}

#[test]
#[ignore = "needs Python"]
fn yatzy_with_a_function_for_each_category() {
    Solutions { kata: "yatzy", file: "yatzy_functions.py" }.are_right(&["yatzy_score"]);
    Solutions { kata: "yatzy", file: "yatzy_mixed.py" }.are_right(&["Yatzy"]);
}

#[test]
#[ignore = "needs Python"]
fn yatzy_categories_that_are_not_yet_written_are_still_asked() {
    let report = Solutions { kata: "yatzy", file: "yatzy_begun.py" }.judged("score", "wrong");
    assert_ne!(report["counterexample"]["input"][1], "chance");
}

#[test]
#[ignore = "needs Python"]
fn tennis() {
    let solutions = Solutions { kata: "tennis", file: "tennis.py" };
    solutions.are_right(&["of_counts", "in_figures", "Game", "Scoreboard"]);
    solutions.are_right(&["Match", "Umpire", "SetBoard"]);
    assert_eq!(solutions.judged("HalfBuilt", "wrong")["counterexample"]["input"], json!([1, 1]));
    solutions.has_fault("level_is_deuce", "early-deuce", json!([2, 2]));
    solutions.has_fault("first_to_four", "no-lead-needed", json!([4, 3]));
}

#[test]
#[ignore = "needs Python"]
fn gilded_rose() {
    let solutions = Solutions { kata: "gilded-rose", file: "gilded_rose.py" };
    solutions.are_right(&["Shop"]);
    assert!(solutions.extras_of("in_place").is_empty());
    assert_eq!(solutions.extras_of("returned"), ["conjured items"]);
    let on_its_last_day =
        |name, quality| json!([{ "name": name, "sell_in": 0, "quality": quality }]);
    solutions.has_fault("steady_brie", "expired-brie", on_its_last_day("Aged Brie", 0));
    solutions.has_fault("below_zero", "past-zero", on_its_last_day("Elixir of the Mongoose", 1));
}
