//! The lowest price in any shop, in a time that does not grow with the copies.
//!
//! Only one thing has to be searched for: the **tally**, which is how many sets there are of each
//! size. `docs/optimiser.md` tells the whole story; the files follow it in this order.
//!
//! - `one_price` and `many_prices` write the basket as a `model`: limits, and a saving to make as
//!   large as they allow.
//! - `tableau` solves a model as if sets could be bought in fractions, which gives a **bound** that
//!   no real grouping beats. `row` and `integers` are its exact arithmetic.
//! - `cuts` adds limits that only fractions break, which settles most baskets of one price.
//! - `search` splits a model whose tally is fractional in two, until the best bound is a whole
//!   tally. `split` and `mixes` choose where.
//!
//! Floating point is used only to choose among steps that are all valid, so it can change how long
//! the search takes but never its answer.

mod cuts;
mod integers;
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
use super::shelf::{Pile, Shelf};
use crate::budget::Budget;

/// Given `piles` in the basket's order, the grouping comes out tidy.
pub fn group(
    piles: Vec<Pile>,
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, PriceError> {
    let mut sizes = Vec::with_capacity(piles.len());
    sizes.extend(discounts.sizes_within(piles.len()));
    if sizes.is_empty() {
        Ok(singles(&piles).collect())
    } else if piles.iter().all(|pile| pile.price == piles[0].price) {
        one_price::group(piles, &sizes, discounts, budget)
    } else {
        many_prices::group(&Shelf::new(piles), &sizes, discounts, budget)
    }
}
