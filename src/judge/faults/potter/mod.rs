//! Wrong ways to price a basket in the kata's shop.

mod mended_greedy;
mod methods;
mod rates;

use super::suite::Modelled;
use super::{Diagnosis, Fault, sole_explanation};
use crate::potter::{Basket, Shop, Strategy};

/// Titles from 1 to 5, in the order in which a solution is given them.
pub type Books = Vec<u8>;
pub type Cents = i64;

pub const TITLES: u8 = 5;
/// No fault needs more books than this to show.
const MOST_BOOKS: usize = 16;

/// The diagnosis for these answers, where `None` stands for an error, which no model predicts.
/// The empty basket is left out, since a slip there says nothing of the method.
pub fn diagnose(seen: &[(Books, Option<Cents>)]) -> Option<Diagnosis> {
    let seen = seen.iter().filter(|(books, _)| !books.is_empty());
    let mut seen: Vec<_> =
        seen.map(|(books, cents)| Some((books.clone(), (*cents)?))).collect::<Option<_>>()?;
    // A model that does not fit is then mostly ruled out by a small, cheap basket.
    seen.sort_by_key(|(books, _)| books.len());
    seen.iter().find(|(books, cents)| Baskets::right(books) != Some(*cents))?;
    let mut faults = fixed_faults();
    faults.extend(mended_greedy::patches_read_from(&seen));
    faults.extend(rates::read_from(&seen));
    sole_explanation(faults, &seen)
}

/// Baskets on which every two families differ, and from which a discount table can be read.
pub fn telling_baskets() -> Vec<Books> {
    let baskets = "1 12 123 1234 12345 112 1122 1112223 11223345 11223455 12345123 54321543 55443321 111223345 \
                   11122233345 1112223334455 1223334444555 122333444455555 1111222233334455 1234512345123123";
    baskets.split(' ').map(books).collect()
}

fn books(digits: &str) -> Books {
    digits.bytes().map(|digit| digit - b'0').collect()
}

fn fixed_faults() -> Vec<Fault<Books, Cents>> {
    methods::faults().into_iter().chain(mended_greedy::faulty_swaps()).collect()
}

fn charge(shop: &Shop<u8>, strategy: Strategy, books: &[u8]) -> Option<Cents> {
    let basket = Basket::from_iter(books.iter().copied());
    shop.price_by(strategy, &basket).ok()?.total().cents().try_into().ok()
}

/// The sizes of the sets that greedy makes.
fn greedy_sizes(books: &[u8]) -> Vec<usize> {
    let basket = Basket::from_iter(books);
    let rounds = basket.copies().iter().map(|&(_, copies)| copies).max().unwrap_or(0);
    (0..rounds)
        .map(|round| basket.copies().iter().filter(|&&(_, copies)| copies > round).count())
        .collect()
}

/// The Potter bookshop, as a subject for a suite of tests.
pub struct Baskets;

impl Modelled for Baskets {
    type Input = Books;
    type Answer = Cents;

    fn inputs() -> impl Iterator<Item = Books> {
        (0..=MOST_BOOKS).flat_map(|size| {
            let mut baskets = sorted_baskets(size, 1);
            baskets.sort_by_cached_key(|books| (unevenness(books), books.last().copied()));
            baskets
        })
    }

    fn essentials() -> Vec<Books> {
        ["", "1", "11", "12", "123", "1234", "12345", "11223345"].map(books).to_vec()
    }

    fn right(books: &Books) -> Option<Cents> {
        charge(&Shop::kata(), Strategy::Exact, books)
    }

    fn faults(_tested: &[Books]) -> Vec<Fault<Books, Cents>> {
        let mut faults = fixed_faults();
        faults.push(mended_greedy::every_patch());
        faults.extend(rates::one_rate_too_low());
        faults
    }
}

pub fn sorted_baskets(size: usize, lowest: u8) -> Vec<Books> {
    if size == 0 {
        return vec![Books::new()];
    }
    let starting_with = |title| {
        sorted_baskets(size - 1, title).into_iter().map(move |rest| [vec![title], rest].concat())
    };
    (lowest..=TITLES).flat_map(starting_with).collect()
}

/// How often a title has more copies than the one before it. People write baskets that have none.
fn unevenness(books: &[u8]) -> usize {
    let copies = |title| books.iter().filter(|&&book| book == title).count();
    (1..TITLES).filter(|&title| copies(title) < copies(title + 1)).count()
}

#[cfg(test)]
mod tests;
