//! A grouping, checked and priced.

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
    /// Every receipt is made here, so every grouping meets the checker. It must be tidy already.
    pub(super) fn new(
        copies: &'a [(T, u64)],
        prices: &[Price],
        discounts: &Discounts,
        grouping: Grouping,
    ) -> Result<Self, PriceError> {
        if !checker::makes_up(&grouping, copies.iter().map(|&(_, copies)| copies)) {
            return Err(PriceError::Unsound);
        }
        let mut receipt = Self {
            sets: Vec::with_capacity(grouping.len()),
            list: Money::ZERO,
            exact: Money::ZERO,
        };
        for batch in grouping {
            let cents = batch.titles.iter().map(|&title| u64::from(prices[title].cents())).sum();
            let titles: Vec<&T> = batch.titles.into_iter().map(|title| &copies[title].0).collect();
            let same_size = receipt.sets.last().filter(|set| set.titles.len() == titles.len());
            let discount = same_size.map_or_else(|| discounts.of(titles.len()), Set::discount);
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
