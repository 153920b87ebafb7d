//! The lowest price in any shop, in a time that does not grow with the copies.
//!
//! Only one thing has to be searched for: the **tally**, which is how many sets there are of each
//! size. `docs/optimiser.md` tells the whole story; the files follow it in this order.
//!
//! - `one_price` and `many_prices` write the basket as a `model`: limits, and a saving to make as
//!   large as they allow.
//! - `tableau` solves a model as if sets could be bought in fractions, which gives a **bound** that
//!   no real grouping beats. `row` is its exact arithmetic.
//! - `search` splits a model whose tally is fractional in two, until the best bound is a whole
//!   tally. `split` and `mixes` choose where.
//!
//! Floating point is used only to choose among steps that are all valid, so it can change how long
//! the search takes but never its answer.

mod many_prices;
mod mixes;
mod model;
mod one_price;
mod row;
mod search;
mod split;
mod tableau;

use super::discount::Discounts;
use super::error::PriceError;
use super::grouping::{Grouping, singles};
use super::shelf::Shelf;
use crate::budget::Budget;

pub fn group(
    shelf: &Shelf,
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, PriceError> {
    let sizes: Vec<usize> = discounts.sizes_within(shelf.piles().len()).collect();
    match shelf.only_price() {
        _ if sizes.is_empty() => Ok(singles(shelf.piles()).collect()),
        Some(price) => one_price::group(shelf, price, &sizes, discounts, budget),
        None => many_prices::group(shelf, &sizes, discounts, budget),
    }
}
