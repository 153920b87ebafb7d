//! A basket as the strategies see it: a pile of copies for each title, with the labels left behind.

use std::cmp::Reverse;

use super::money::Price;

/// The copies of one title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The title's place in the basket.
    pub title: usize,
    pub price: Price,
    pub copies: u64,
}

/// A pile for each title, in the basket's order. None is empty, for a basket keeps no such title.
pub fn piles(copies: impl Iterator<Item = u64>, prices: &[Price]) -> Vec<Pile> {
    let pile = |(title, (copies, &price))| Pile { title, price, copies };
    copies.zip(prices).enumerate().map(pile).collect()
}

/// Piles, none of them empty: the tallest first, and of equally tall ones the dearest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    piles: Vec<Pile>,
}

pub type ShelfShape = Vec<(Price, u64)>;

impl Shelf {
    pub fn new(mut piles: Vec<Pile>) -> Self {
        piles.retain(|pile| pile.copies > 0);
        piles.sort_unstable_by_key(|pile| (Reverse((pile.copies, pile.price)), pile.title));
        Self { piles }
    }

    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// The titles of the `count` tallest piles.
    pub fn tallest(&self, count: usize) -> Vec<usize> {
        self.piles.iter().take(count).map(|pile| pile.title).collect()
    }

    /// The copies in the `nth` tallest pile, counted from 1. Past the last pile there are none.
    pub fn height(&self, nth: usize) -> u64 {
        self.piles.get(nth - 1).map_or(0, |pile| pile.copies)
    }

    /// Shelves of one shape differ only in their titles, so they cost the same.
    pub fn shape(&self) -> ShelfShape {
        self.piles.iter().map(|pile| (pile.price, pile.copies)).collect()
    }

    /// What is left once a copy is taken from the pile at each of `places`.
    pub fn without(&self, places: &[usize]) -> Self {
        let mut piles = self.piles.clone();
        places.iter().for_each(|&place| piles[place].copies -= 1);
        Self::new(piles)
    }
}
