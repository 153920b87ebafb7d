//! Gomory's cuts: limits that every whole tally keeps to, and the best fractional one does not.
//!
//! Say that the fives come to `(8 - singles - 3 threes - 4 fours) / 5`. For that to be whole,
//! `singles + 3 threes + 4 fours` must leave a remainder of 3, so it is at least 3.
//!
//! That needs every unknown to be whole when the tally is, which is so with one price.

use super::row::Row;
use super::tableau::Tableau;
use crate::budget::Budget;
use crate::potter::PriceError;

/// A cut is far cheaper than a split, but each does less than the last, and their numbers grow.
const MAX_CUTS: usize = 8;

/// A solved tableau with the same whole tallies. Most often its own tally is whole.
pub fn tightened(mut tableau: Tableau, budget: &mut Budget) -> Result<Tableau, PriceError> {
    for _ in 0..MAX_CUTS {
        let Some(limit) = tableau.tally().iter().find_map(cut) else { break };
        tableau = tableau.with_limit(limit).solved(budget)?.ok_or(PriceError::Unsound)?;
    }
    Ok(tableau)
}

/// `None` if the row is whole. A cut is itself whole when the row is, so it can be cut in turn.
fn cut(row: &Row) -> Option<Row> {
    let (over, denominator) = (row.remainder(), row.denominator());
    if over == 0 {
        return None;
    }
    // The unknowns may take the row up to a whole number or down. The longer way cuts deeper.
    let short = denominator - over;
    let upwards = short > over;
    let step = |term: &i64| match term.rem_euclid(denominator) {
        up if upwards || up == 0 => up,
        up => denominator - up,
    };
    Some(Row::new((-short.max(over)).into(), row.terms().iter().map(step)).over(denominator))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_remainder_must_be_made_up() {
        let fives = Row::new(8, [-1, -3, -4]).over(5);
        assert_eq!(cut(&fives), Some(Row::new(-3, [1, 3, 4]).over(5)));
        assert_eq!(cut(&Row::new(10, [-1, -3, -4]).over(5)), None);
    }

    #[test]
    fn a_cut_is_broken_now_but_whole_and_kept_wherever_the_row_is_whole() {
        let numbers = || -7..=7;
        let pairs = || numbers().flat_map(|one| numbers().map(move |other| (one, other)));
        for ((constant, denominator), (a, b)) in pairs().flat_map(|x| pairs().map(move |y| (x, y)))
        {
            if denominator < 2 || constant % denominator == 0 {
                continue;
            }
            let cut = cut(&Row::new(constant.into(), [a, b]).over(denominator)).unwrap();
            assert!(cut.is_negative());
            let unknowns = pairs().filter(|&(x, y)| x >= 0 && y >= 0);
            for (x, y) in unknowns.filter(|(x, y)| (constant + a * x + b * y) % denominator == 0) {
                let top = cut.constant() + i128::from(cut.terms()[0] * x + cut.terms()[1] * y);
                let there = Row::new(top, []).over(cut.denominator());
                assert!(there.is_whole() && !there.is_negative(), "{cut:?} at {x}, {y}");
            }
        }
    }
}
