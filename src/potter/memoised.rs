//! The answer for any shop: try each set that the first book left could be in, and remember the
//! best plan for every shelf seen on the way.
//!
//! It is always right, but the shelves multiply with the copies, so it suits only small baskets.

use std::collections::HashMap;

use super::discount::Discounts;
use super::grouping::Grouping;
use super::plan::{Plan, sets_for_first_book, work_to_try_a_set};
use super::shelf::{Shelf, ShelfShape};
use crate::budget::{Budget, Stopped};

pub fn group(shelf: &Shelf, table: &Discounts, budget: &mut Budget) -> Result<Grouping, Stopped> {
    Ok(best_plan(shelf, table, &mut HashMap::new(), budget)?.carry_out(shelf))
}

fn best_plan(
    shelf: &Shelf,
    table: &Discounts,
    seen: &mut HashMap<ShelfShape, Plan>,
    budget: &mut Budget,
) -> Result<Plan, Stopped> {
    if let Some(plan) = seen.get(&shelf.shape()) {
        return Ok(plan.clone());
    }
    let mut best = Plan::all_singles(shelf);
    for set in sets_for_first_book(shelf, table) {
        budget.spend(work_to_try_a_set(shelf))?;
        let rest = best_plan(&shelf.without(&set), table, seen, budget)?;
        best = best.or_better(Plan::starting_with(set, rest, shelf, table));
    }
    seen.insert(shelf.shape(), best.clone());
    Ok(best)
}
