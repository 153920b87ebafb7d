//! A grouping, checked and priced.

use std::cmp::Reverse;

use super::checker;
use super::discount::{Discount, Discounts};
use super::error::PriceError;
use super::grouping::Grouping;
use super::money::{Money, Price};

/// What a basket costs, and the sets that it was split into. It borrows the basket's titles.
#[derive(Debug)]
pub struct Receipt<'a, T> {
    sets: Vec<Set<'a, T>>,
    list: Money,
    exact: Money,
}

/// A line of a [`Receipt`]: a set of different titles, bought so many times.
#[derive(Debug)]
pub struct Set<'a, T> {
    titles: Vec<&'a T>,
    times: u64,
    discount: Discount,
    list: Money,
    price: Money,
    amount: Money,
}

impl<'a, T> Receipt<'a, T> {
    /// Every receipt is made here, so every grouping meets the checker.
    pub(super) fn new(
        copies: &'a [(T, u64)],
        prices: &[Price],
        discounts: &Discounts,
        grouping: Grouping,
    ) -> Result<Self, PriceError> {
        let grouping = tidied(grouping);
        if !checker::makes_up(&grouping, copies.iter().map(|&(_, copies)| copies)) {
            return Err(PriceError::Unsound);
        }
        let mut receipt = Self {
            sets: Vec::with_capacity(grouping.len()),
            list: Money::ZERO,
            exact: Money::ZERO,
        };
        for batch in grouping {
            let titles: Vec<&T> = batch.titles.iter().map(|&title| &copies[title].0).collect();
            let cents = batch.titles.iter().map(|&title| u64::from(prices[title].cents())).sum();
            let discount = discounts.of(titles.len());
            receipt.add(titles, batch.times, cents, discount).ok_or(PriceError::Unsound)?;
        }
        Ok(receipt)
    }

    fn add(
        &mut self,
        titles: Vec<&'a T>,
        times: u64,
        cents: u64,
        discount: Discount,
    ) -> Option<()> {
        let (list, price) = (Money::from_cents(cents), Money::discounted(cents, discount));
        let amount = price.checked_mul(times)?;
        self.list = self.list.checked_add(list.checked_mul(times)?)?;
        self.exact = self.exact.checked_add(amount)?;
        self.sets.push(Set { titles, times, discount, list, price, amount });
        Some(())
    }

    /// The sets, largest first. How many lines there are does not grow with the copies.
    pub fn sets(&self) -> &[Set<'a, T>] {
        &self.sets
    }

    /// What the books would cost with no discount.
    pub fn list(&self) -> Money {
        self.list
    }

    /// The sum of the sets' amounts, unrounded.
    pub fn exact(&self) -> Money {
        self.exact
    }

    /// What there is to pay: the exact sum rounded once, half up, to the cent.
    pub fn total(&self) -> Money {
        self.exact.rounded()
    }
}

impl<'a, T> Set<'a, T> {
    /// Its titles, in the basket's order.
    pub fn titles(&self) -> &[&'a T] {
        &self.titles
    }

    /// How many such sets are bought.
    pub fn times(&self) -> u64 {
        self.times
    }

    /// What a set of this size gets off.
    pub fn discount(&self) -> Discount {
        self.discount
    }

    /// What one such set would cost with no discount.
    pub fn list(&self) -> Money {
        self.list
    }

    /// What one such set costs, unrounded.
    pub fn price(&self) -> Money {
        self.price
    }

    /// What all of them cost, unrounded.
    pub fn amount(&self) -> Money {
        self.amount
    }
}

/// Largest sets first, titles in the basket's order, and one batch for each different set.
fn tidied(mut grouping: Grouping) -> Grouping {
    grouping.retain(|batch| batch.times > 0);
    grouping.iter_mut().for_each(|batch| batch.titles.sort_unstable());
    grouping.sort_unstable_by(|a, b| {
        (Reverse(a.titles.len()), &a.titles).cmp(&(Reverse(b.titles.len()), &b.titles))
    });
    grouping.dedup_by(|later, earlier| {
        let same = later.titles == earlier.titles;
        if same {
            earlier.times = earlier.times.saturating_add(later.times);
        }
        same
    });
    grouping
}
