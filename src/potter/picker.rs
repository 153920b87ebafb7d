//! Picks sets off a shelf, each from the piles that are then the tallest, and of those the dearest.
//!
//! That keeps the most titles in stock for the sets to come. It also wears the piles down to a
//! common level, so any number of sets can be picked at one stroke by finding the level.

use std::cmp::Reverse;

use super::grouping::{Grouping, deal, singles};
use super::shelf::Pile;
use super::work;
use crate::budget::{Budget, Stopped};

/// The most halvings that finding a number takes.
const HALVINGS: usize = u64::BITS as usize;

/// Few receipts have more lines than one for each title and this many besides.
const SPARE_LINES: usize = 20;

pub struct Picker {
    dearest_first: Vec<Pile>,
    picked: Grouping,
}

impl Picker {
    pub fn new(mut piles: Vec<Pile>) -> Self {
        piles.sort_unstable_by_key(|pile| (Reverse(pile.price), pile.title));
        Self { picked: Grouping::with_capacity(piles.len() + SPARE_LINES), dearest_first: piles }
    }

    /// Picks as many sets of `size` as the piles can fill.
    pub fn pick_all(&mut self, size: usize, budget: &mut Budget) -> Result<(), Stopped> {
        budget.spend(work::to_visit(HALVINGS, self.dearest_first.len()))?;
        let can_fill = |sets| self.copies_above(0, sets) >= sets * size as u64;
        let most = greatest(self.books() / size as u64, can_fill);
        self.pick(size, most, budget)
    }

    /// Picks so many `sets` of `size`, which the piles must be able to fill.
    pub fn pick(&mut self, size: usize, sets: u64, budget: &mut Budget) -> Result<(), Stopped> {
        if sets == 0 {
            return Ok(());
        }
        budget.spend(work::to_visit(HALVINGS, self.dearest_first.len()))?;
        let wanted = sets.saturating_mul(size as u64);
        // At least `size` piles are left standing at the level or higher.
        let highest = self.books().saturating_sub(wanted) / size as u64;
        let level = greatest(highest, |level| self.copies_above(level, sets) >= wanted);

        // The layer just above that level may be wanted only in part. The dearest piles give it.
        let mut still_wanted = wanted - self.copies_above(level + 1, sets);
        let shares = self.dearest_first.iter_mut().map(|pile| {
            let certain = share_above(level + 1, sets, pile);
            let extra = (share_above(level, sets, pile) - certain).min(still_wanted);
            still_wanted -= extra;
            pile.copies -= certain + extra;
            (pile.title, certain + extra)
        });
        deal(shares, sets, &mut self.picked, budget)?;
        self.dearest_first.retain(|pile| pile.copies > 0);
        Ok(())
    }

    /// The sets picked, and the books left over as singles.
    pub fn finish(mut self) -> Grouping {
        self.picked.extend(singles(&self.dearest_first));
        self.picked
    }

    fn books(&self) -> u64 {
        self.dearest_first.iter().map(|pile| pile.copies).sum()
    }

    fn copies_above(&self, level: u64, sets: u64) -> u64 {
        self.dearest_first.iter().map(|pile| share_above(level, sets, pile)).sum()
    }
}

/// However tall a pile is, it gives only one copy to each set.
fn share_above(level: u64, sets: u64, pile: &Pile) -> u64 {
    pile.copies.saturating_sub(level).min(sets)
}

/// The greatest number up to `limit` for which `holds`, given that it holds for all below too.
fn greatest(limit: u64, holds: impl Fn(u64) -> bool) -> u64 {
    let (mut holding, mut failing) = (0, limit + 1);
    while holding + 1 < failing {
        let middle = u64::midpoint(holding, failing);
        (holding, failing) = if holds(middle) { (middle, failing) } else { (holding, middle) };
    }
    holding
}
