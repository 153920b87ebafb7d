//! Wrong diamonds.

use super::suite::Modelled;
use super::{Diagnosis, Family, Fault, sole_explanation};
use crate::diamond::{Diamond, Letter};
use crate::words::count;

/// A diamond's rows, without trailing spaces.
pub type Rows = Vec<String>;

const HARD_CODED: Family = Family {
    id: "hard-coded",
    hint: "That was a fine way to get to green. Now make the branches alike, one line at a time, until one \
           of them can serve every letter.",
};
const EXTRA_MARGIN: Family = Family {
    id: "extra-margin",
    hint: "The widest row has no margin: count from 0, so that row i of a diamond up to n has n - i spaces.",
};
const INNER_GAP: Family = Family {
    id: "inner-gap",
    hint: "Each row moves both of its letters outwards, so the gap grows by two: 1, 3, 5, which is 2i - 1.",
};

/// The diagnosis for these answers, where `None` stands for an error, which no model predicts.
pub fn diagnose(seen: &[(Letter, Option<Vec<String>>)]) -> Option<Diagnosis> {
    let seen = seen.iter().map(|(letter, rows)| Some((*letter, unpadded(rows.as_ref()?))));
    let mut seen: Vec<(Letter, Rows)> = seen.collect::<Option<_>>()?;
    seen.sort();
    seen.dedup();
    let first_wrong =
        seen.iter().position(|(letter, rows)| *rows != Diamond::new(*letter).rows())?;
    let mut faults = vec![inner_gap()];
    faults.extend(shift_of(&seen[first_wrong]).map(extra_margin));
    // One wrong answer is a constant of its own, so it takes two to show a constant.
    if let ([.., (last_right, _)], [(_, constant), _, ..]) = seen.split_at(first_wrong) {
        faults.push(hard_coded(*last_right, constant.clone()));
    }
    sole_explanation(faults, &seen)
}

/// Drops the padding, and the blank rows at the end that an empty answer or a final newline leaves.
pub fn unpadded(rows: &[String]) -> Rows {
    let length = rows.iter().rposition(|row| !row.trim().is_empty()).map_or(0, |last| last + 1);
    rows[..length].iter().map(|row| row.trim_end().to_owned()).collect()
}

fn hard_coded(last_right: Letter, constant: Rows) -> Fault<Letter, Rows> {
    let then = if constant.is_empty() { "nothing" } else { "the same answer" };
    HARD_CODED.fault(
        format!("is right up to {last_right}, and then gives {then} for every letter"),
        move |&letter| {
            Some(if letter <= last_right { Diamond::new(letter).rows() } else { constant.clone() })
        },
    )
}

fn shift_of((letter, rows): &(Letter, Rows)) -> Option<usize> {
    rows.first()?.find('A')?.checked_sub(letter.index()).filter(|&shift| shift > 0)
}

fn extra_margin(shift: usize) -> Fault<Letter, Rows> {
    EXTRA_MARGIN.fault(
        format!("shifts every row to the right by {}", count(shift, "space")),
        move |&letter| {
            Some(Diamond::new(letter).rows().iter().map(|row| " ".repeat(shift) + row).collect())
        },
    )
}

fn inner_gap() -> Fault<Letter, Rows> {
    let narrowed = |row: &String| {
        let gap = row.trim().matches(' ').count();
        let (before_gap, after_gap) = row.split_at(row.len() - 1 - gap);
        format!("{before_gap}{}", &after_gap[gap / 2..])
    };
    INNER_GAP.fault("widens the gap inside a row by one space a letter", move |&letter| {
        Some(Diamond::new(letter).rows().iter().map(narrowed).collect())
    })
}

/// Print Diamond, as a subject for a suite of tests.
pub struct Diamonds;

impl Modelled for Diamonds {
    type Input = Letter;
    type Answer = Rows;

    fn inputs() -> impl Iterator<Item = Letter> {
        Letter::capitals()
    }

    fn essentials() -> Vec<Letter> {
        Self::inputs().filter(|letter| matches!(char::from(*letter), 'A'..='C' | 'Z')).collect()
    }

    fn right(letter: &Letter) -> Option<Rows> {
        Some(Diamond::new(*letter).rows())
    }

    fn faults(tested: &[Letter]) -> Vec<Fault<Letter, Rows>> {
        // Whoever hard-codes does so as far as the tests go, but nobody writes out all 26.
        let short_of_z = Self::inputs().take_while(|letter| char::from(*letter) < 'Z');
        let last_right =
            short_of_z.filter(|letter| letter.index() == 0 || tested.iter().any(|it| it >= letter));
        let hard_coded = last_right.last().map(|letter| hard_coded(letter, Rows::new()));
        hard_coded.into_iter().chain([extra_margin(1), inner_gap()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diagnosis_of(solution: impl Fn(Letter) -> Option<Rows>) -> Option<&'static str> {
        let seen: Vec<_> = Letter::capitals().map(|letter| (letter, solution(letter))).collect();
        diagnose(&seen).map(|diagnosis| diagnosis.id)
    }

    fn drawn(waist: Letter, margin: usize, gap: fn(usize) -> usize) -> Option<Rows> {
        let n = waist.index();
        let row = |i: usize| {
            let letter = char::from(b'A' + i as u8).to_string();
            let right_half = if i == 0 { String::new() } else { " ".repeat(gap(i)) + &letter };
            " ".repeat(n - i + margin) + &letter + &right_half + "  "
        };
        Some((0..=n).chain((0..n).rev()).map(row).collect())
    }

    fn right_below(limit: usize, otherwise: Option<Rows>) -> impl Fn(Letter) -> Option<Rows> {
        move |letter| {
            if letter.index() < limit { Diamonds::right(&letter) } else { otherwise.clone() }
        }
    }

    #[test]
    fn each_misconception_is_named() {
        assert_eq!(diagnosis_of(|letter| drawn(letter, 2, |i| 2 * i - 1)), Some("extra-margin"));
        assert_eq!(diagnosis_of(|letter| drawn(letter, 0, |i| i)), Some("inner-gap"));
        assert_eq!(diagnosis_of(right_below(3, Some(vec![String::new()]))), Some("hard-coded"));
        assert_eq!(diagnosis_of(right_below(1, Some(vec!["A".into()]))), Some("hard-coded"));
    }

    #[test]
    fn what_no_single_model_predicts_is_not_named() {
        assert_eq!(diagnosis_of(|letter| drawn(letter, 0, |i| 2 * i - 1)), None, "right");
        assert_eq!(diagnosis_of(|letter| drawn(letter, 1, |i| i)), None, "two faults");
        assert_eq!(diagnosis_of(right_below(25, Some(vec![]))), None, "only Z is missing");
        assert_eq!(diagnosis_of(right_below(0, Some(vec![]))), None, "never right");
        assert_eq!(diagnosis_of(right_below(3, None)), None, "errors");
    }
}
