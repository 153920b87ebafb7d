//! A basket with different prices, where it matters which title goes into which set.
//!
//! The unknowns are **shares**: how many copies of each title go into sets of each size. Once the
//! tally is whole the best shares are whole too, because sharing out is a flow through a network.

use super::model::Model;
use super::row::Row;
use super::search;
use super::tableau::Tableau;
use crate::budget::Budget;
use crate::potter::grouping::{Batch, Grouping, deal, tidied};
use crate::potter::shelf::{Pile, Shelf};
use crate::potter::{Discounts, PriceError, work};

/// The copies of one pile that go into sets of one size.
#[derive(Clone, Copy)]
struct Share<'a> {
    size: usize,
    pile: &'a Pile,
}

pub fn group(
    shelf: &Shelf,
    sizes: &[usize],
    discounts: &Discounts,
    budget: &mut Budget,
) -> Result<Grouping, PriceError> {
    let piles = shelf.piles();
    let unknowns = sizes.len().saturating_mul(piles.len());
    budget.spend(work::to_keep(unknowns, unknowns).saturating_mul(3))?;
    let best = search::best_whole(Tableau::of(model(piles, sizes, discounts), budget)?, budget)?;

    let (shares, left_over) =
        (&best.limits()[unknowns..2 * unknowns], &best.limits()[2 * unknowns..]);
    let mut grouping = Grouping::new();
    for (sets, shares) in best.tally().iter().zip(shares.chunks(piles.len())) {
        let shares = piles.iter().zip(shares).map(|(pile, share)| (pile.title, share.count()));
        deal(shares, sets.count(), &mut grouping, budget)?;
    }
    let singles =
        |(pile, left): (&Pile, &Row)| Batch { titles: vec![pile.title], times: left.count() };
    grouping.extend(piles.iter().zip(left_over).map(singles));
    Ok(tidied(grouping))
}

fn model(piles: &[Pile], sizes: &[usize], discounts: &Discounts) -> Model {
    let shares_in = |&size| piles.iter().map(move |pile| Share { size, pile });
    let shares: Vec<Share> = sizes.iter().flat_map(shares_in).collect();

    let saving = |share: &Share| {
        i64::from(share.pile.price.cents()) * i64::from(discounts.of(share.size).basis_points())
    };
    let each_share = (0..shares.len()).map(|column| Row::unknown(column, shares.len()));
    let once_in_a_set = shares.iter().map(|&share| sets_without(share, &shares));
    Model {
        saving: Row::new(0, shares.iter().map(saving)),
        tally: sizes.iter().map(|&size| sets_of(size, &shares)).collect(),
        limits: once_in_a_set.chain(each_share).collect(),
        supplies: piles.iter().map(|pile| left_in(pile, &shares)).collect(),
    }
}

/// The books in sets of this size, divided by the size.
fn sets_of(size: usize, shares: &[Share]) -> Row {
    Row::new(0, shares.iter().map(|share| i64::from(share.size == size))).over(size as i64)
}

/// The sets of a size less one title's share of them, for no set holds a title twice.
fn sets_without(own: Share, shares: &[Share]) -> Row {
    let term = |share: &Share| match share.size == own.size {
        true if share.pile.title == own.pile.title => 1 - own.size as i64,
        true => 1,
        false => 0,
    };
    Row::new(0, shares.iter().map(term)).over(own.size as i64)
}

/// A pile's copies less all its shares.
fn left_in(pile: &Pile, shares: &[Share]) -> Row {
    let taken = shares.iter().map(|share| -i64::from(share.pile.title == pile.title));
    Row::new(pile.copies.into(), taken)
}
