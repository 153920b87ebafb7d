//! The lowest price in any shop, in a time that does not grow with the copies.
//!
//! Only one thing has to be searched for: the **tally**, which is how many sets there are of each
//! size. The files follow the method in this order.
//!
//! - `one_price` and `many_prices` write the basket as a `model`: limits, and a saving to make as
//!   large as they allow.
//! - `tableau` solves a model as if sets could be bought in fractions, which gives a **bound** that
//!   no real grouping beats. `row` and `integers` are its exact arithmetic.
//! - `cuts` adds limits that only fractions break, which settles most baskets of one price.
//! - `search` splits a model whose tally is fractional in two, until the best bound is a whole
//!   tally. `split` and `mixes` choose where, by Lenstra's idea of splitting across the direction
//!   in which the problem is thinnest.
//!
//! Floating point is used only to choose among steps that are all valid, so it can change how long
//! the search takes but never its answer.
//!
//! # An example
//!
//! The kata's trap has piles of 2, 2, 2, 1 and 1. With n2 to n5 for its tally, the model is:
//!
//! ```text
//! saving = 0.80 n2 + 2.40 n3 + 6.40 n4 + 10.00 n5
//!
//! cover no pile:   2 n2 + 3 n3 + 4 n4 + 5 n5  <=  8
//! cover 1:           n2 + 2 n3 + 3 n4 + 4 n5  <=  6
//! cover 2:                  n3 + 2 n4 + 3 n5  <=  4
//! cover 3:                         n4 + 2 n5  <=  2
//! cover 4:                                n5  <=  1
//! ```
//!
//! More copies change only the numbers on the right. The tableau starts at n5 = 1.6, which breaks a
//! limit, and ends at n4 = 2, which saves 12.80. That is whole, so 64.00 - 12.80 = 51.20 is proven.
//! Eight different titles would stop at n5 = 1.6, and need two cuts to reach n4 = 2.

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
