//! A basket whose titles all cost the same. The unknowns are the tally and nothing else, so a
//! thousand titles are no harder than a dozen.
//!
//! Cover up the `k` tallest piles. A set of size `s` still needs `s - k` books from the others, so
//! those must hold enough. If that is so for every `k`, the sets can be filled (Gale and Ryser).

use std::collections::BinaryHeap;
use std::iter::from_fn;

use super::model::Model;
use super::row::Row;
use super::tableau::Tableau;
use super::{cuts, search};
use crate::budget::Budget;
use crate::potter::grouping::Grouping;
use crate::potter::picker::Picker;
use crate::potter::shelf::Pile;
use crate::potter::{Discounts, PriceError, work};

pub fn group(
    piles: Vec<Pile>,
    sizes: &[usize],
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, PriceError> {
    budget.spend(work::to_keep(1 + sizes.len() + sizes[0], sizes.len()))?;
    let fractional = Tableau::of(model(&piles, sizes, discounts), budget)?;
    let best = search::best_whole(cuts::tightened(fractional, budget)?, budget)?;
    let mut picker = Picker::new(piles);
    for (&size, sets) in sizes.iter().zip(best.tally()) {
        picker.pick(size, sets.count(), budget)?;
    }
    Ok(picker.finish())
}

fn model(piles: &[Pile], sizes: &[usize], discounts: &Discounts) -> Model {
    // The price scales every saving alike, so all that matters is whether the books are free.
    let paid = i64::from(piles[0].price.cents() > 0);
    let saving = |&size: &usize| paid * size as i64 * i64::from(discounts.of(size).basis_points());
    let spare = |covered: usize, books: u64| {
        Row::new(books.into(), sizes.iter().map(|size| -(size.saturating_sub(covered) as i64)))
    };

    let all_books: u64 = piles.iter().map(|pile| pile.copies).sum();
    let mut heights: BinaryHeap<u64> = piles.iter().map(|pile| pile.copies).collect();
    let (mut limits, mut covered_books) = (Vec::with_capacity(sizes[0]), 0);
    for (covered, height) in (1..sizes[0]).zip(from_fn(|| heights.pop())) {
        covered_books += height;
        // Piles no taller than their share of the largest set cannot run the others short, and
        // covering more, which are shorter, does not change that.
        if u128::from(covered_books) * sizes[0] as u128 <= u128::from(all_books) * covered as u128 {
            break;
        }
        limits.push(spare(covered, all_books - covered_books));
    }
    Model {
        saving: Row::new(0, sizes.iter().map(saving)),
        tally: (0..sizes.len()).map(|column| Row::unknown(column, sizes.len())).collect(),
        limits,
        supplies: vec![spare(0, all_books)],
    }
}
