//! What `memoised` tries and remembers.
//!
//! A set here is the places of its piles on the shelf, so a plan serves every shelf of one shape.

use std::iter::successors;
use std::rc::Rc;

use super::discount::{Discount, Discounts};
use super::grouping::{Batch, Grouping, singles};
use super::money::Money;
use super::shelf::Shelf;
use super::work;

/// The search goes one call deeper for each set, and this many books fit any thread's stack.
pub const MAX_MEMOISED_BOOKS: u64 = 500;

/// About how many numbers a remembered plan takes up, beside those for its piles.
const PLAN_OVERHEAD: usize = 12;

/// A way to buy everything on a shelf. Plans share their later steps, so a copy is cheap.
#[derive(Clone)]
pub struct Plan(Rc<PlanNode>);

struct PlanNode {
    price: Money,
    /// How many sets there are of each size, from none up to the largest.
    tally: Vec<u16>,
    /// The first set and the plan for the rest, or `None` to buy every book singly.
    first: Option<(Vec<usize>, Plan)>,
}

impl Plan {
    pub fn all_singles(shelf: &Shelf) -> Self {
        let cents = shelf.piles().iter().map(|pile| pile.copies * u64::from(pile.price.cents()));
        let price = Money::discounted(cents.sum(), Discount::NONE);
        Self(Rc::new(PlanNode { price, tally: Vec::new(), first: None }))
    }

    pub fn starting_with(set: Vec<usize>, rest: Self, shelf: &Shelf, table: &Discounts) -> Self {
        let cents = set.iter().map(|&place| u64::from(shelf.piles()[place].price.cents())).sum();
        let price = Money::discounted(cents, table.of(set.len())).saturating_add(rest.0.price);
        let mut tally = rest.0.tally.clone();
        tally.resize(tally.len().max(set.len() + 1), 0);
        tally[set.len()] += 1;
        Self(Rc::new(PlanNode { price, tally, first: Some((set, rest)) }))
    }

    /// The cheaper plan, or at equal prices the one with more of the largest sets.
    pub fn or_better(self, other: Self) -> Self {
        let (ours, theirs) = (&self.0, &other.0);
        let by_largest_set = theirs.tally.len().cmp(&ours.tally.len());
        let by_tally = || theirs.tally.iter().rev().cmp(ours.tally.iter().rev());
        let order = ours.price.cmp(&theirs.price).then(by_largest_set).then_with(by_tally);
        if order.is_le() { self } else { other }
    }

    pub fn carry_out(&self, shelf: &Shelf) -> Grouping {
        let (mut plan, mut shelf, mut grouping) = (self, shelf.clone(), Grouping::new());
        while let Some((set, rest)) = &plan.0.first {
            let titles = set.iter().map(|&place| shelf.piles()[place].title).collect();
            grouping.push(Batch { titles, times: 1 });
            (plan, shelf) = (rest, shelf.without(set));
        }
        grouping.extend(singles(shelf.piles()));
        grouping
    }
}

/// Every set of a listed size that holds the first pile's title, and that title alone.
pub fn sets_for_first_book(shelf: &Shelf, table: &Discounts) -> impl Iterator<Item = Vec<usize>> {
    let piles = shelf.piles().len();
    table.sizes_within(piles).chain((piles > 0).then_some(1)).flat_map(move |size| {
        successors(Some((0..size).collect()), move |set: &Vec<usize>| next_set(set, piles))
    })
}

/// Counts like an odometer whose wheels stay in rising order, and whose first never turns.
fn next_set(set: &[usize], piles: usize) -> Option<Vec<usize>> {
    let wheel = (1..set.len()).rfind(|&wheel| set[wheel] + set.len() - wheel < piles)?;
    Some(set[..wheel].iter().copied().chain(set[wheel] + 1..).take(set.len()).collect())
}

pub fn work_to_try_a_set(shelf: &Shelf) -> u64 {
    work::to_keep(1, shelf.piles().len() + PLAN_OVERHEAD) / 2
}
