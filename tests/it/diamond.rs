//! Print Diamond: pictures first, then the properties that every diamond has.

use bunkai::diamond::{Diamond, Letter};
use serde_json::json;

use crate::support::{bunkai, exercism_cases};

fn diamond(letter: &str) -> Diamond {
    Diamond::new(letter.parse().unwrap())
}

fn for_every_diamond(check: impl Fn(char, &[String])) {
    for waist in ('A'..='Z').chain('a'..='z') {
        check(waist, &Diamond::new(Letter::try_from(waist).unwrap()).padded_rows());
    }
}

fn top_half(rows: &[String]) -> &[String] {
    &rows[..=rows.len() / 2]
}

#[test]
fn a_stands_alone() {
    assert_eq!(diamond("A").rows(), ["A"]);
}

#[test]
fn c_is_the_first_with_a_wide_gap() {
    #[rustfmt::skip]
    assert_eq!(diamond("C").rows(), [
        "  A",
        " B B",
        "C   C",
        " B B",
        "  A",
    ]);
}

#[test]
fn it_displays_a_line_for_each_row() {
    assert_eq!(diamond("B").to_string(), " A\nB B\n A\n");
}

#[test]
fn the_neighbours_of_the_alphabet_are_not_letters() {
    assert!(["@", "[", "`", "{"].iter().all(|text| text.parse::<Letter>().is_err()));
}

#[test]
fn padded_rows_make_a_square() {
    for_every_diamond(|_, rows| assert!(rows.iter().all(|row| row.len() == rows.len())));
}

#[test]
fn the_top_mirrors_the_bottom() {
    for_every_diamond(|_, rows| assert!(rows.iter().eq(rows.iter().rev())));
}

#[test]
fn the_left_mirrors_the_right() {
    for_every_diamond(|_, rows| assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev()))));
}

#[test]
fn the_letters_run_in_order_from_the_tip_to_the_waist() {
    for_every_diamond(|waist, rows| {
        let tip = if waist.is_lowercase() { 'a' } else { 'A' };
        let letters = top_half(rows).iter().map(|row| row.trim_start().chars().next().unwrap());
        assert!(letters.eq(tip..=waist));
    });
}

#[test]
fn the_margins_narrow_by_one_down_to_nothing() {
    for_every_diamond(|_, rows| {
        let margins = top_half(rows).iter().map(|row| row.len() - row.trim_start().len());
        assert!(margins.eq((0..=rows.len() / 2).rev()));
    });
}

#[test]
fn the_gaps_are_the_odd_numbers() {
    for_every_diamond(|_, rows| {
        for (row, odd) in top_half(rows).iter().skip(1).zip((1..).step_by(2)) {
            assert_eq!(row.trim().matches(' ').count(), odd);
        }
    });
}

#[test]
fn unpadded_rows_are_the_padded_ones_trimmed() {
    for diamond in Letter::capitals().map(Diamond::new) {
        assert!(diamond.padded_rows().iter().map(|row| row.trim_end()).eq(diamond.rows()));
    }
}

#[test]
fn the_command_pads_fills_and_keeps_the_letter_case() {
    assert_eq!(bunkai(["diamond", "b", "--pad", "--fill", "·"]).exits(0).stdout, "·a·\nb·b\n·a·\n");
    assert_eq!(bunkai(["diamond", "B", "--json"]).json(), json!({ "rows": [" A", "B B", " A"] }));
}

#[test]
fn anything_but_one_letter_is_refused() {
    for text in ["7", "", "AB", "É", "[", "\u{1b}"] {
        bunkai(["diamond", text]).refuses("is not a letter from A to Z");
    }
    bunkai(["diamond", "C", "--fill", "ab"]).refuses("one printable character");
}

#[test]
#[ignore = "needs Exercism's data in ../shared"]
fn it_reproduces_exercisms_diamonds() {
    let cases = exercism_cases("diamond");
    assert_eq!(cases.len(), 5);
    for case in cases {
        assert_eq!(
            json!(diamond(case["input"]["letter"].as_str().unwrap()).padded_rows()),
            case["expected"]
        );
    }
}
