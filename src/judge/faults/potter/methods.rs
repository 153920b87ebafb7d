//! Ways to group books that look right and are not.

use std::collections::HashMap;

use super::rates::{kata_price, kata_prices};
use super::{Books, Cents, TITLES, greedy_sizes};
use crate::judge::faults::{Family, Fault};

const GREEDY: Family = Family {
    id: "greedy",
    hint: "Two sets of four cost less than a five and a three. Turn each such pair into two fours, or try \
           every grouping and keep the cheapest.",
};
const ONE_SET: Family = Family {
    id: "one-set",
    hint: "The books left over after one set can make further sets. Go on until none are left.",
};
const WHOLE_BASKET: Family = Family {
    id: "whole-basket",
    hint: "A discount belongs to a set, and a set holds no title twice. Split the basket into sets first.",
};
const CAPPED_GREEDY: Family = Family {
    id: "capped-greedy",
    hint: "The best grouping can mix sizes, so no one cap serves a whole basket. Choose each set's size \
           anew, and fill it with the titles that have most copies left.",
};
const BOOK_BY_BOOK: Family = Family {
    id: "book-by-book",
    hint: "Where a book belongs depends on books that come later. Count the copies of each title first, \
           and group the counts.",
};
const FIXED_TITLES: Family = Family {
    id: "fixed-titles",
    hint: "Which titles go into a set matters too. Take those with most copies left, or try every choice.",
};
const IMPOSSIBLE_SETS: Family = Family {
    id: "impossible-sets",
    hint: "Sizes that add up to the number of books are not enough: a title with one copy can be in only \
           one set. Build the sets from the books.",
};

/// The search of `fixed-titles` grows with the fourth power of the basket, so it has to end somewhere.
const MOST_BASKETS_REMEMBERED: usize = 200_000;

/// Which titles go into a set that has no room for them all.
#[derive(Clone, Copy)]
enum Choice {
    MostCopies,
    LowestNumbers,
    /// As a map of counts gives them.
    FirstInBasket,
    /// As a list gives them, from which each set's books are removed.
    FirstOfThoseLeft,
}

pub fn faults() -> Vec<Fault<Books, Cents>> {
    let mut faults = vec![
        GREEDY
            .fault("always takes the largest set that it can", |books: &Books| Some(greedy(books))),
        ONE_SET.fault("discounts one set, and charges the full price for the rest", one_set),
        WHOLE_BASKET.fault(
            "gives every book the discount for the number of different titles",
            whole_basket,
        ),
        FIXED_TITLES.fault(
            "tries every size of set, but always fills it with the lowest titles",
            fixed_titles,
        ),
        IMPOSSIBLE_SETS.fault(
            "picks the cheapest sizes without checking that the books can fill them",
            impossible_sets,
        ),
    ];
    let choices = [
        (Choice::MostCopies, "the titles with most copies"),
        (Choice::LowestNumbers, "the lowest titles"),
        (Choice::FirstInBasket, "the titles that come first in the basket"),
        (Choice::FirstOfThoseLeft, "the titles that come first of those left"),
    ];
    faults.extend(choices.map(|(choice, titles)| {
        let behaviour =
            format!("is greedy under the best single cap on a set's size, taking {titles}");
        CAPPED_GREEDY.fault(behaviour, move |books: &Books| {
            (1..=TITLES.into()).map(|cap| capped_greedy(books, cap, choice)).min()
        })
    }));
    faults.extend([(false, "first"), (true, "last")].map(|(prefers_last, which)| {
        let behaviour =
            format!("puts each book into the {which} set where it adds least, and never moves it");
        BOOK_BY_BOOK.fault(behaviour, move |books: &Books| Some(book_by_book(books, prefers_last)))
    }));
    faults
}

pub fn greedy(books: &[u8]) -> Cents {
    kata_prices(greedy_sizes(books))
}

fn one_set(books: &Books) -> Option<Cents> {
    let size = titles_in(books).len();
    Some(kata_price(size) + kata_prices(vec![1; books.len() - size]))
}

fn whole_basket(books: &Books) -> Option<Cents> {
    let size = titles_in(books).len();
    Some(
        kata_price(size) / Cents::try_from(size.max(1)).ok()?
            * Cents::try_from(books.len()).ok()?,
    )
}

fn capped_greedy(books: &[u8], cap: usize, choice: Choice) -> Cents {
    let mut left = books.to_vec();
    let mut total = 0;
    while !left.is_empty() {
        let mut set = titles_in(&left);
        match choice {
            Choice::MostCopies => {
                set.sort_by_key(|title| left.iter().filter(|&book| book != title).count())
            }
            Choice::LowestNumbers => set.sort_unstable(),
            Choice::FirstInBasket => {
                set.sort_by_key(|title| books.iter().position(|book| book == title))
            }
            Choice::FirstOfThoseLeft => {}
        }
        set.truncate(cap);
        total += kata_price(set.len());
        left = without(&left, &set);
    }
    total
}

fn book_by_book(books: &[u8], prefers_last: bool) -> Cents {
    let mut sets: Vec<Books> = Vec::new();
    for &book in books {
        let mut open: Vec<&mut Books> =
            sets.iter_mut().filter(|set| !set.contains(&book)).collect();
        if prefers_last {
            open.reverse();
        }
        match open.into_iter().min_by_key(|set| kata_price(set.len() + 1) - kata_price(set.len())) {
            Some(set) => set.push(book),
            None => sets.push(vec![book]),
        }
    }
    kata_prices(sets.iter().map(Vec::len))
}

fn fixed_titles(books: &Books) -> Option<Cents> {
    fn cheapest(left: Books, known: &mut HashMap<Books, Cents>) -> Option<Cents> {
        if let Some(&cents) = known.get(&left) {
            return Some(cents);
        }
        if known.len() > MOST_BASKETS_REMEMBERED {
            return None;
        }
        let titles = titles_in(&left);
        let prices = (1..=titles.len())
            .map(|size| Some(kata_price(size) + cheapest(without(&left, &titles[..size]), known)?));
        let cents = prices.collect::<Option<Vec<_>>>()?.into_iter().min().unwrap_or(0);
        known.insert(left, cents);
        Some(cents)
    }
    let mut sorted = books.clone();
    sorted.sort_unstable();
    cheapest(sorted, &mut HashMap::new())
}

fn impossible_sets(books: &Books) -> Option<Cents> {
    let largest = titles_in(books).len();
    // cheapest[n] is the least that n books cost in as many sets as there have been rounds.
    let mut cheapest: Vec<Option<Cents>> =
        (0..=books.len()).map(|n| (n == 0).then_some(0)).collect();
    for _round in greedy_sizes(books) {
        let with_one_more_set = |n: usize| {
            (1..=largest.min(n))
                .filter_map(|size| Some(cheapest[n - size]? + kata_price(size)))
                .min()
        };
        cheapest = (0..=books.len()).map(with_one_more_set).collect();
    }
    cheapest[books.len()]
}

/// Each title once, in the order of first appearance.
fn titles_in(books: &[u8]) -> Books {
    let mut titles = Books::new();
    for book in books {
        if !titles.contains(book) {
            titles.push(*book);
        }
    }
    titles
}

/// `books`, less the first copy of each title in `set`.
fn without(books: &[u8], set: &[u8]) -> Books {
    let mut left = books.to_vec();
    for title in set {
        if let Some(place) = left.iter().position(|book| book == title) {
            left.remove(place);
        }
    }
    left
}
