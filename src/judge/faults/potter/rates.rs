//! What a set costs: under the kata's discount table, and under one that was copied wrongly.

use std::sync::LazyLock;

use super::mended_greedy::fives_and_threes;
use super::{Books, Cents, TITLES, charge, greedy_sizes};
use crate::judge::faults::{Family, Fault};
use crate::potter::{Discount, Discounts, Price, Shop, Strategy};
use crate::words::list;

const WRONG_RATES: Family = Family {
    id: "wrong-rates",
    hint: "The method is sound. Check the table: sets of 2, 3, 4 and 5 get 5, 10, 20 and 25% off.",
};

/// The price of a set, by its size.
type Table = [Cents; TITLES as usize + 1];

static KATA: LazyLock<Table> = LazyLock::new(|| {
    let one_set = |size| Vec::from_iter((1..=TITLES).take(size));
    std::array::from_fn(|size| charge(&Shop::kata(), Strategy::Greedy, &one_set(size)).unwrap_or(0))
});

pub fn kata_price(size: usize) -> Cents {
    kata_prices([size])
}

pub fn kata_prices(sizes: impl IntoIterator<Item = usize>) -> Cents {
    prices(&KATA, sizes)
}

fn prices(table: &Table, sizes: impl IntoIterator<Item = usize>) -> Cents {
    sizes.into_iter().filter_map(|size| table.get(size)).sum()
}

/// The faults for the table that the answers for single sets imply, if that is not the kata's.
pub fn read_from(seen: &[(Books, Cents)]) -> Vec<Fault<Books, Cents>> {
    let mut table = *KATA;
    for (size, price) in table.iter_mut().enumerate().skip(2) {
        let one_set = seen.iter().find(|(books, _)| greedy_sizes(books) == [size]);
        *price = one_set.map_or(*price, |&(_, cents)| cents);
    }
    if table == *KATA {
        return Vec::new();
    }
    searching(table).into_iter().chain(swapping(table)).collect()
}

/// For each size of set, the slip that is hardest to notice: one per cent too little off.
pub fn one_rate_too_low() -> impl Iterator<Item = Fault<Books, Cents>> {
    (2..KATA.len()).filter_map(|size| {
        let mut table = *KATA;
        table[size] += list_price(size) / 100;
        searching(table)
    })
}

/// A solution that finds the cheapest grouping under `table`.
fn searching(table: Table) -> Option<Fault<Books, Cents>> {
    let discounts = (2..table.len()).try_fold(Discounts::new(), |discounts, size| {
        discounts.with(size, discount(&table, size)?).ok()
    });
    let shop = Shop::new(Price::KATA, discounts?);
    Some(
        WRONG_RATES
            .fault(behaviour(&table)?, move |books: &Books| charge(&shop, Strategy::Exact, books)),
    )
}

/// A solution that swaps each five and three for two fours, which is sound under the kata's table.
fn swapping(table: Table) -> Option<Fault<Books, Cents>> {
    Some(WRONG_RATES.fault(behaviour(&table)?, move |books: &Books| {
        let (fives, threes) = fives_and_threes(books);
        let swapped = |pair: [usize; 2]| prices(&table, pair.repeat(fives.min(threes)));
        Some(prices(&table, greedy_sizes(books)) - swapped([5, 3]) + swapped([4, 4]))
    }))
}

fn behaviour(table: &Table) -> Option<String> {
    let slip = |size| {
        Some(format!(
            "{} off a set of {size}, not {}",
            discount(table, size)?,
            discount(&KATA, size)?
        ))
    };
    let slips = (2..table.len()).filter(|&size| table[size] != KATA[size]).map(slip);
    Some(format!("takes {}", list(slips.collect::<Option<Vec<_>>>()?, "and")))
}

/// `None` for a price that no discount gives, such as one above the list price.
fn discount(table: &Table, size: usize) -> Option<Discount> {
    let basis_points =
        list_price(size).checked_sub(table[size])?.checked_mul(10_000)? / list_price(size);
    Discount::from_basis_points(basis_points.try_into().ok()?).ok()
}

fn list_price(size: usize) -> Cents {
    kata_prices(vec![1; size])
}
