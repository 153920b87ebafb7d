//! The baskets that a solution is asked.
//!
//! A basket's *count shape* is its counts from most to fewest, whatever the titles and the order.

use std::time::Duration;

use indexmap::IndexSet;

use super::basket::{Books, TITLES};
use crate::judge::faults::potter::sorted_baskets;
use crate::judge::random::Random;
use crate::judge::subject::{Case, Purpose, Round};

pub const EVERY_SHAPE_UP_TO: usize = 16;
const EVERY_CHOICE_OF_TITLES_UP_TO: usize = 8;
/// The faults of order that are known need eight books, and few of the orders show them.
const EXTRA_ORDERS_UP_TO: usize = 10;
const EXTRA_ORDERS: usize = 6;
const LARGEST_BASKET: usize = 40;
const RANDOM_BASKETS_OF_A_SIZE: usize = 5;
/// Asked again at the end, for a cache that has gone bad.
const REPEATED: usize = 30;

pub fn all(seed: u64, sparing: bool) -> Vec<Round<Books>> {
    let mut random = Random::new(seed);
    let shapes: Vec<Books> = shapes_up_to(EVERY_SHAPE_UP_TO).collect();
    let mut variety =
        if sparing { few_guises(&shapes, &mut random) } else { many_guises(&shapes, &mut random) };
    let known: IndexSet<&Books> = shapes.iter().collect();
    variety.retain(|books| !known.contains(books));
    let mut variety: Vec<Books> = variety.into_iter().collect();
    variety.sort_by_key(Case::size);
    variety.extend(shapes.iter().take(if sparing { 0 } else { REPEATED }).cloned());
    let luck = large_at_random(if sparing { 1 } else { RANDOM_BASKETS_OF_A_SIZE }, &mut random);

    let round =
        |cases, seconds, purpose| Round { cases, allowance: Duration::from_secs(seconds), purpose };
    vec![
        round(shapes, 6, Purpose::Coverage),
        round(variety, 2, Purpose::Variety),
        round(ladder(), 2, Purpose::Reach),
        round(luck, 1, Purpose::Luck),
    ]
}

/// Each count shape once, in order, with most copies of the first titles.
pub fn shapes_up_to(most_books: usize) -> impl Iterator<Item = Books> {
    let shapes = (1..=most_books).flat_map(|books| partitions(books, TITLES.len(), books));
    shapes.map(|shape| Books::from_counts(&shape))
}

/// The ways to write `total` as at most `parts` numbers, none above `largest`, largest first.
fn partitions(total: usize, parts: usize, largest: usize) -> Vec<Vec<usize>> {
    if total == 0 {
        return vec![Vec::new()];
    }
    let firsts = (1..=largest.min(total)).filter(|first| first * parts >= total);
    let starting_with = |first| {
        let rests = partitions(total - first, parts - 1, first);
        rests.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    firsts.flat_map(starting_with).collect()
}

fn few_guises(shapes: &[Books], random: &mut Random) -> IndexSet<Books> {
    let small = shapes.iter().filter(|shape| shape.size() <= EXTRA_ORDERS_UP_TO);
    let singles = TITLES.map(|title| Books(vec![title]));
    let guises = small.flat_map(|shape| {
        let titles: Vec<u8> = TITLES.into_iter().rev().collect();
        [shape.retitled(&titles).sorted(), disguised(shape, random)]
    });
    singles
        .into_iter()
        .chain(guises)
        .chain([dealt(&Books::from_counts(&[2, 2, 2, 1, 1]))])
        .collect()
}

fn many_guises(shapes: &[Books], random: &mut Random) -> IndexSet<Books> {
    let mut guises: IndexSet<Books> = every_choice_of_titles().collect();
    for shape in shapes {
        let extra = if shape.size() <= EXTRA_ORDERS_UP_TO { EXTRA_ORDERS } else { 0 };
        guises.extend([dealt(shape), disguised(shape, random).sorted()]);
        guises.extend((0..=extra).map(|_| disguised(shape, random)));
    }
    guises
}

/// Every sorted basket of a few books.
fn every_choice_of_titles() -> impl Iterator<Item = Books> {
    (1..=EVERY_CHOICE_OF_TITLES_UP_TO).flat_map(|size| sorted_baskets(size, 1)).map(Books)
}

/// One of each title, then another of each, and so on.
pub fn dealt(books: &Books) -> Books {
    let counts = books.counts();
    let set = |copy| TITLES.into_iter().zip(counts).filter(move |&(_, count)| count > copy);
    Books((0..books.size()).flat_map(set).map(|(title, _)| title).collect())
}

fn disguised(books: &Books, random: &mut Random) -> Books {
    let retitled = books.retitled(&random.shuffled(TITLES.to_vec()));
    Books(random.shuffled(retitled.0))
}

/// Nearly even counts, which give a search the most to do.
fn ladder() -> Vec<Books> {
    let sizes = (EVERY_SHAPE_UP_TO + 2..=LARGEST_BASKET).step_by(2);
    sizes.map(|size| Books(TITLES.into_iter().cycle().take(size).collect()).sorted()).collect()
}

fn large_at_random(of_a_size: usize, random: &mut Random) -> Vec<Books> {
    let sizes = (EVERY_SHAPE_UP_TO + 1..=LARGEST_BASKET).flat_map(|size| vec![size; of_a_size]);
    let mut title = || random.below(TITLES.len()) as u8 + 1;
    sizes.map(|size| Books((0..size).map(|_| title()).collect())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn baskets(seed: u64) -> Vec<Books> {
        all(seed, false).into_iter().flat_map(|round| round.cases).collect()
    }

    #[test]
    fn every_count_shape_is_there_once() {
        let mut by_brute_force = IndexSet::new();
        for code in 1..9_usize.pow(5) {
            let mut counts = [0, 1, 2, 3, 4].map(|place| code / 9_usize.pow(place) % 9);
            counts.sort_by(|a, b| b.cmp(a));
            if counts.iter().sum::<usize>() <= 8 {
                by_brute_force.insert(Books::from_counts(&counts));
            }
        }
        assert_eq!(shapes_up_to(8).count(), by_brute_force.len());
        assert_eq!(shapes_up_to(8).collect::<IndexSet<_>>(), by_brute_force);
    }

    #[test]
    fn the_seed_decides_the_baskets() {
        assert_eq!(baskets(1), baskets(1));
        assert_ne!(baskets(1), baskets(2));
    }
}
