//! Titles, prices and discounts.

use super::basket::Basket;
use super::discount::Discounts;
use super::error::PriceError;
use super::money::Price;
use super::receipt::Receipt;
use super::shelf::{Pile, Shelf};
use super::strategy::Strategy;
use super::{adjusted, greedy};
use crate::budget::Budget;

const KATA_TITLES: usize = 5;

/// A shop whose titles are of type `T`.
#[derive(Clone, Debug)]
pub struct Shop<T> {
    titles: std::marker::PhantomData<T>,
    discounts: Discounts,
}

impl<T: PartialEq> Shop<T> {
    /// The kata's shop: any five titles at 8.00, with [`Discounts::kata`].
    pub fn kata() -> Self {
        Self { titles: std::marker::PhantomData, discounts: Discounts::kata() }
    }

    /// The lowest price of `basket`.
    pub fn price<'a>(&self, basket: &'a Basket<T>) -> Result<Receipt<'a, T>, PriceError> {
        self.price_by(Strategy::Exact, basket)
    }

    /// What `strategy` charges for `basket`.
    pub fn price_by<'a>(
        &self,
        strategy: Strategy,
        basket: &'a Basket<T>,
    ) -> Result<Receipt<'a, T>, PriceError> {
        self.price_within(strategy, basket, &mut Budget::new(u64::MAX))
    }

    /// The same, within a budget.
    pub fn price_within<'a>(
        &self,
        strategy: Strategy,
        basket: &'a Basket<T>,
        budget: &mut Budget,
    ) -> Result<Receipt<'a, T>, PriceError> {
        budget.spend(1)?;
        let copies = basket.copies();
        if copies.len() > KATA_TITLES {
            return Err(PriceError::TooManyTitles { found: copies.len(), limit: KATA_TITLES });
        }
        let prices = vec![Price::KATA; copies.len()];
        let piles = copies.iter().enumerate().map(|(title, &(_, copies))| Pile {
            title,
            price: Price::KATA,
            copies,
        });
        let shelf = Shelf::new(piles.collect());
        let grouping = match strategy {
            Strategy::Greedy => greedy::group(&shelf),
            Strategy::Exact | Strategy::Adjusted => adjusted::group(&shelf),
        };
        Receipt::new(copies, &prices, &self.discounts, grouping)
    }
}
