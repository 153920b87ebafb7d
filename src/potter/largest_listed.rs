//! Greedy in any shop: fill the largest listed size, from the piles with most copies left.
//!
//! With gaps in the table, or more titles than the largest set holds, the sets are no longer the
//! plain layers that `greedy` reads off.

use super::discount::Discounts;
use super::grouping::Grouping;
use super::picker::Picker;
use super::shelf::Pile;
use crate::budget::{Budget, Stopped};

pub fn group(
    piles: Vec<Pile>,
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, Stopped> {
    let sizes = discounts.sizes_within(piles.len());
    let mut picker = Picker::new(piles);
    for size in sizes {
        picker.pick_all(size, budget)?;
    }
    Ok(picker.finish())
}
