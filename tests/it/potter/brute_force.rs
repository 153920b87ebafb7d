//! Slow and obvious prices, which share no code with the library.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use bunkai::potter::{Discount, Discounts, Money, Price, Receipt, Shop};

/// Prices in cents, and discounts in basis points.
#[derive(Clone, Debug)]
pub struct PlainShop {
    pub prices: Vec<u32>,
    pub discounts: BTreeMap<usize, u16>,
}

/// A price in millionths, and the sizes of its sets from the largest down. Less is better.
pub type Answer = (u128, Reverse<Vec<usize>>);

impl PlainShop {
    pub fn kata() -> Self {
        Self { prices: vec![800; 5], discounts: [(2, 500), (3, 1000), (4, 2000), (5, 2500)].into() }
    }

    pub fn shop(&self) -> Shop<usize> {
        let discounts =
            self.discounts.iter().fold(Discounts::new(), |table, (&size, &discount)| {
                table.with(size, Discount::from_basis_points(discount).unwrap()).unwrap()
            });
        let prices = self.prices.iter().map(|&cents| Price::from_cents(cents).unwrap());
        Shop::with_titles((1..).zip(prices), discounts)
    }

    pub fn flags(&self) -> String {
        let hundredths = |number: u32| format!("{}.{:02}", number / 100, number % 100);
        let prices: Vec<String> = self.prices.iter().map(|&cents| hundredths(cents)).collect();
        let discount = |(size, &off): (_, &u16)| format!("{size}={}", hundredths(off.into()));
        let discounts: Vec<String> = self.discounts.iter().map(discount).collect();
        format!("--prices {} --discounts={}", prices.join(","), discounts.join(","))
    }

    /// Tries every set that the first book left could be in.
    pub fn lowest(&self, counts: &[u64], seen: &mut HashMap<Vec<u64>, Answer>) -> Answer {
        let Some(first) = counts.iter().position(|&copies| copies > 0) else {
            return Answer::default();
        };
        if let Some(answer) = seen.get(counts) {
            return answer.clone();
        }
        let sets = (0..1 << counts.len()).map(|bits| {
            (0..counts.len()).filter(|title| bits >> title & 1 == 1).collect::<Vec<_>>()
        });
        let best = sets
            .filter(|set| set.first() == Some(&first) && set.iter().all(|&title| counts[title] > 0))
            .filter(|set| self.sells(set.len()))
            .map(|set| self.with_set(&set, self.lowest(&without(counts, &set), seen)))
            .min()
            .unwrap();
        seen.insert(counts.to_vec(), best.clone());
        best
    }

    /// With one price, it is enough to try every list of sizes, from `largest` down, and to fill
    /// each set from the titles with most copies left. That reaches far more titles.
    pub fn lowest_at_one_price(&self, counts: &[u64], largest: usize) -> Answer {
        let stocked = self.fullest_first(counts);
        let starting_with = |size: usize| {
            let rest = without(counts, &stocked[..size]);
            self.with_set(&stocked[..size], self.lowest_at_one_price(&rest, size))
        };
        let sizes = (1..=largest.min(stocked.len())).filter(|&size| self.sells(size));
        sizes.map(starting_with).min().unwrap_or_default()
    }

    /// One set at a time: the largest listed size, of the most copies left and then the dearest.
    pub fn greedy(&self, counts: &[u64]) -> Answer {
        let set = self.fullest_first(counts);
        let Some(size) = (1..=set.len()).rfind(|&size| self.sells(size)) else {
            return Answer::default();
        };
        self.with_set(&set[..size], self.greedy(&without(counts, &set[..size])))
    }

    /// The titles in stock, by most copies and then the dearest.
    fn fullest_first(&self, counts: &[u64]) -> Vec<usize> {
        let mut titles: Vec<usize> = (0..counts.len()).filter(|&title| counts[title] > 0).collect();
        titles.sort_by_key(|&title| Reverse((counts[title], self.prices[title])));
        titles
    }

    fn sells(&self, size: usize) -> bool {
        size == 1 || self.discounts.contains_key(&size)
    }

    fn with_set(&self, set: &[usize], (price, Reverse(mut sizes)): Answer) -> Answer {
        let cents: u128 = set.iter().map(|&title| u128::from(self.prices[title])).sum();
        let discount = self.discounts.get(&set.len()).copied().unwrap_or(0);
        sizes.push(set.len());
        sizes.sort_by_key(|&size| Reverse(size));
        (price + cents * u128::from(10_000 - discount), Reverse(sizes))
    }
}

fn without(counts: &[u64], set: &[usize]) -> Vec<u64> {
    (0..counts.len()).map(|title| counts[title] - u64::from(set.contains(&title))).collect()
}

pub fn answer_of<T>(receipt: &Receipt<T>) -> Answer {
    let sizes =
        receipt.sets().iter().flat_map(|set| vec![set.titles().len(); set.times() as usize]);
    (millionths(receipt.exact()), Reverse(sizes.collect()))
}

fn millionths(amount: Money) -> u128 {
    amount.checked_mul(10_000).unwrap().cents()
}

/// Every way to spread exactly so many `books` over so many `titles`.
pub fn baskets(titles: usize, books: u64) -> Vec<Vec<u64>> {
    if titles == 1 {
        return vec![vec![books]];
    }
    let starting_with = |first: u64| {
        baskets(titles - 1, books - first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (0..=books).flat_map(starting_with).collect()
}
