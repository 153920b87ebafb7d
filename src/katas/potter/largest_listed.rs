//! Greedy in any shop: fill the largest listed size, from the piles with most copies left.
//!
//! With gaps in the table, or more titles than the largest set holds, the sets are no longer the
//! plain layers that `greedy` reads off.

use super::discount::Discounts;
use super::grouping::Grouping;
use super::picker::Picker;
use super::shelf::Shelf;
use crate::budget::{Budget, Stopped};

pub fn group(
    shelf: &Shelf,
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, Stopped> {
    let mut picker = Picker::new(shelf);
    for size in discounts.sizes_within(shelf.piles().len()) {
        picker.pick_all(size, budget)?;
    }
    Ok(picker.finish())
}
