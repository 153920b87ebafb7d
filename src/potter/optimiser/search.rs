//! Branch and bound: from the best fractional tally to the best whole one.
//!
//! Splitting a tableau loses no whole tally, so the best one is always in some open part, and no
//! better than that part's bound. When the best bound of all is itself whole, it is the answer.

use std::iter::once;

use super::row::Row;
use super::split;
use super::tableau::Tableau;
use crate::budget::Budget;
use crate::potter::{PriceError, work};

/// The part of a solved tableau whose tally is whole, saves most, and has most of the largest sets.
pub fn best_whole(mut best: Tableau, budget: &mut Budget) -> Result<Tableau, PriceError> {
    let mut open_worst_first: Vec<Tableau> = Vec::new();
    while let Some([at_most, at_least]) = split::limits(&best, budget)? {
        let (rows, columns) = best.size();
        budget.spend(work::to_keep(rows, columns))?;
        for part in [best.clone().with_limit(at_most), best.with_limit(at_least)] {
            if let Some(part) = part.solved(budget)? {
                let place = open_worst_first.partition_point(|open| bound(open).lt(bound(&part)));
                open_worst_first.insert(place, part);
            }
        }
        best = open_worst_first.pop().ok_or(PriceError::Unsound)?;
    }
    Ok(best)
}

/// The saving and then the tally. Against whole numbers, their floors compare as they themselves do.
fn bound(part: &Tableau) -> impl Iterator<Item = (i128, bool)> {
    once(part.saving()).chain(part.tally()).map(Row::floor)
}
