//! A basket split into sets.

use std::cmp::Reverse;

use super::shelf::Pile;
use super::work;
use crate::budget::{Budget, Stopped};

/// One set, so many times over. Titles are known by their place in the basket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub titles: Vec<usize>,
    pub times: u64,
}

/// What a strategy answers. Until it is tidied, batches come in any order, and one of no times
/// counts for nothing.
pub type Grouping = Vec<Batch>;

/// Every book in `piles` as a set of one.
pub fn singles(piles: &[Pile]) -> impl Iterator<Item = Batch> {
    let left = piles.iter().filter(|pile| pile.copies > 0);
    left.map(|pile| Batch { titles: vec![pile.title], times: pile.copies })
}

/// A **tidy** grouping is as a receipt lists it: largest sets first, titles in the basket's order,
/// and one batch for each different set.
pub fn tidied(mut grouping: Grouping) -> Grouping {
    grouping.retain(|batch| batch.times > 0);
    grouping.iter_mut().for_each(|batch| batch.titles.sort_unstable());
    grouping.sort_unstable_by(|a, b| {
        (Reverse(a.titles.len()), &a.titles).cmp(&(Reverse(b.titles.len()), &b.titles))
    });
    grouping.dedup_by(|later, earlier| {
        let same = later.titles == earlier.titles;
        if same {
            earlier.times = earlier.times.saturating_add(later.times);
        }
        same
    });
    grouping
}

/// Deals each title's share of copies into so many `sets` of one size, and adds them to `grouping`.
///
/// The copies are written one after another, row by row, with a column for each set:
///
/// ```text
/// A A A B      No share is longer than a row, so no column holds a title twice.
/// B B C C      Neighbouring columns differ only where a share begins: AB twice, AC, and BC.
/// ```
///
/// Shares in the basket's order give tidy batches.
pub fn deal(
    shares: impl ExactSizeIterator<Item = (usize, u64)>,
    sets: u64,
    grouping: &mut Grouping,
    budget: &mut Budget,
) -> Result<(), Stopped> {
    let (mut titles, mut changes) = first_column_and_changes(shares, sets);
    budget.spend(work::to_keep(changes.len() + 1, titles.len()))?;
    grouping.reserve(changes.len() + 1);
    changes.sort_unstable_by_key(|change| change.column);

    let mut dealt = 0;
    for MidRowShare { column, row, title } in changes {
        if column > dealt {
            grouping.push(Batch { titles: titles.clone(), times: column - dealt });
        }
        (titles[row], dealt) = (title, column);
    }
    grouping.push(Batch { titles, times: sets - dealt });
    Ok(())
}

/// A share that begins in the middle of a row.
struct MidRowShare {
    column: u64,
    row: usize,
    title: usize,
}

fn first_column_and_changes(
    shares: impl ExactSizeIterator<Item = (usize, u64)>,
    sets: u64,
) -> (Vec<usize>, Vec<MidRowShare>) {
    let mut first_column = Vec::with_capacity(shares.len());
    let mut changes = Vec::with_capacity(shares.len());
    let mut column = 0;
    for (title, copies) in shares.filter(|&(_, copies)| copies > 0) {
        if column > 0 {
            changes.push(MidRowShare { column, row: first_column.len() - 1, title });
        }
        if column == 0 || column + copies > sets {
            first_column.push(title);
        }
        column += copies;
        if column >= sets {
            column -= sets;
        }
    }
    (first_column, changes)
}
