//! Greedy, mended until the tests at hand went green.

use super::methods::greedy;
use super::rates::kata_prices;
use super::{Books, Cents, greedy_sizes};
use crate::judge::faults::{Family, Fault};

const FAULTY_SWAP: Family = Family {
    id: "faulty-swap",
    hint: "Each swap uses up one five and one three, so there are as many swaps as there are of the rarer.",
};
const PATCHED_TOTALS: Family = Family {
    id: "patched-totals",
    hint: "Those totals have something in common: greedy made a five and a three. Mend that grouping \
           wherever it occurs, whatever the total.",
};

/// Greedy's totals for the baskets of the published tests, each with the total that the test expects.
const PUBLISHED: [(Cents, Cents); 4] =
    [(5160, 5120), (10040, 10000), (10320, 10240), (14640, 14560)];

/// How many swaps are made, given greedy's fives and threes.
type Swaps = fn(usize, usize) -> usize;

pub fn faulty_swaps() -> [Fault<Books, Cents>; 3] {
    let rules: [(&str, Swaps); 3] = [
        ("once", |_, _| 1),
        ("for every five", |fives, _| fives),
        ("for every three", |_, threes| threes),
    ];
    rules.map(|(how_often, swaps)| {
        let behaviour =
            format!("takes 0.40 off {how_often} when greedy makes both a five and a three");
        FAULTY_SWAP.fault(behaviour, move |books: &Books| {
            Some(kata_prices(greedy_sizes(books)) - saving(books, swaps))
        })
    })
}

fn saving(books: &[u8], swaps: Swaps) -> Cents {
    let (fives, threes) = fives_and_threes(books);
    let swaps = if fives.min(threes) > 0 { swaps(fives, threes) } else { 0 };
    kata_prices([5, 3].repeat(swaps)) - kata_prices([4, 4].repeat(swaps))
}

pub fn fives_and_threes(books: &[u8]) -> (usize, usize) {
    let sizes = greedy_sizes(books);
    let sets_of = |wanted| sizes.iter().filter(|&&size| size == wanted).count();
    (sets_of(5), sets_of(3))
}

pub fn every_patch() -> Fault<Books, Cents> {
    patched(PUBLISHED.to_vec())
}

/// Not every author met every published test, so the model has the patches that the answers show.
pub fn patches_read_from(seen: &[(Books, Cents)]) -> Option<Fault<Books, Cents>> {
    let shown = |&(from, to): &(Cents, Cents)| {
        seen.iter().any(|(books, cents)| *cents == to && greedy(books) == from)
    };
    let patches: Vec<_> = PUBLISHED.into_iter().filter(shown).collect();
    (!patches.is_empty()).then(|| patched(patches))
}

fn patched(patches: Vec<(Cents, Cents)>) -> Fault<Books, Cents> {
    PATCHED_TOTALS.fault(
        "is greedy, with the totals of well-known tests put right one by one",
        move |books: &Books| {
            let total = greedy(books);
            Some(patches.iter().find(|&&(from, _)| from == total).map_or(total, |&(_, to)| to))
        },
    )
}
