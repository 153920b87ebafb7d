//! A case of the Potter kata.

use serde_json::{Value, json};

use crate::judge::faults;
use crate::judge::faults::potter::Baskets;
use crate::judge::faults::suite::Modelled;
use crate::judge::report::PricedSet;
use crate::judge::subject::Case;
use crate::potter::{Basket, Shop};
use crate::words;

pub const TITLES: [u8; faults::potter::TITLES as usize] = [1, 2, 3, 4, 5];
/// Any method, even trying every order of the books, can price this many.
const BOOKS_ANYONE_CAN_PRICE: usize = 8;

/// Titles from 1 to 5, in the order in which a solution is given them.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Books(pub Vec<u8>);

impl Books {
    /// So many copies of title 1, then of title 2, and so on.
    pub fn from_counts(counts: &[usize]) -> Self {
        let copies = TITLES.into_iter().zip(counts).map(|(title, &count)| vec![title; count]);
        Self(copies.flatten().collect())
    }

    pub fn counts(&self) -> [usize; 5] {
        TITLES.map(|title| self.0.iter().filter(|&&book| book == title).count())
    }

    pub fn sorted(&self) -> Self {
        Self::from_counts(&self.counts())
    }

    /// Each title `n` becomes `titles[n - 1]`.
    pub fn retitled(&self, titles: &[u8]) -> Self {
        let renamed = |book: &u8| titles.get(usize::from(*book).checked_sub(1)?).copied();
        Self(self.0.iter().filter_map(renamed).collect())
    }

    /// The same order, with the titles numbered as they first appear.
    pub fn pattern(&self) -> Self {
        let mut met = indexmap::IndexSet::new();
        Self(self.0.iter().map(|book| met.insert_full(book).0 as u8 + 1).collect())
    }

    /// The right price, in cents.
    pub fn price(&self) -> i64 {
        Baskets::right(&self.0).unwrap_or(i64::MAX)
    }

    pub fn cheapest_grouping(&self) -> Vec<PricedSet> {
        let basket = Basket::from_iter(self.sorted().0);
        let Ok(receipt) = Shop::kata().price(&basket) else { return Vec::new() };
        let sets = receipt.sets().iter().map(|set| PricedSet {
            titles: set.titles().iter().map(|&&title| title).collect(),
            times: set.times(),
            price: set.price().to_string(),
        });
        sets.collect()
    }

    fn without(&self, position: usize) -> Self {
        let mut books = self.0.clone();
        books.remove(position);
        Self(books)
    }

    /// One fewer of each title that is there.
    fn without_a_set(&self) -> Self {
        let last_copy = |books: Self, title| match books.0.iter().rposition(|&book| book == title) {
            Some(position) => books.without(position),
            None => books,
        };
        TITLES.into_iter().fold(self.clone(), last_copy)
    }
}

impl Case for Books {
    /// In cents.
    type Answer = i64;

    fn size(&self) -> usize {
        self.0.len()
    }

    fn accepts(&self, cents: &i64) -> bool {
        *cents == self.price()
    }

    fn is_small(&self) -> bool {
        self.size() <= BOOKS_ANYONE_CAN_PRICE
    }

    fn simpler(&self) -> Vec<Self> {
        let fewer =
            [self.without_a_set()].into_iter().chain((0..self.size()).map(|it| self.without(it)));
        let tidier = [self.sorted(), self.pattern()].into_iter().filter(|tidier| tidier < self);
        let mut simpler: Vec<Self> = fewer.chain(tidier).filter(|it| it.size() > 0).collect();
        simpler.dedup();
        simpler
    }

    fn in_words(&self) -> String {
        let order = if *self == self.sorted() {
            String::new()
        } else {
            format!(
                ", in the order {},",
                self.0.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
            )
        };
        in_words(&self.0) + &order
    }

    fn size_in_words(&self) -> String {
        words::count(self.size(), "book")
    }

    fn as_json(&self) -> Value {
        json!(self.0)
    }
}

/// `2 copies of book 1 and 1 of book 3`
fn in_words(titles: &[u8]) -> String {
    let counts = Books(titles.to_vec()).counts();
    let present = TITLES.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let parts = present.enumerate().map(|(position, (title, count))| match position {
        0 => format!("{} of book {title}", words::count(count, "copy")),
        _ => format!("{count} of book {title}"),
    });
    if titles.is_empty() { "the empty basket".to_owned() } else { words::list(parts, "and") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_basket_is_told_by_its_counts_and_any_odd_order() {
        assert_eq!(Books(vec![1, 1, 3]).in_words(), "2 copies of book 1 and 1 of book 3");
        assert_eq!(
            Books(vec![2, 1]).in_words(),
            "1 copy of book 1 and 1 of book 2, in the order 2 1,"
        );
    }

    #[test]
    fn shrinking_ends_because_every_step_is_shorter_or_earlier() {
        let books = Books(vec![5, 2, 5, 3]);
        assert_eq!(books.pattern(), Books(vec![1, 2, 1, 3]));
        assert!(books.simpler().iter().all(|it| (it.size(), it) < (books.size(), &books)));
        assert_eq!(Books(vec![1]).simpler(), []);
    }
}
