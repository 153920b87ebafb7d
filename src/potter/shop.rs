//! Titles, prices and discounts.

use super::basket::Basket;
use super::discount::Discounts;
use super::error::PriceError;
use super::grouping::tidied;
use super::money::Price;
use super::plan::MAX_MEMOISED_BOOKS;
use super::receipt::Receipt;
use super::shelf::{self, Shelf};
use super::work::DEFAULT_WORK;
use super::{adjusted, greedy, largest_listed, memoised, optimiser};
use crate::budget::Budget;

/// A way to split a basket into sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest price in any shop, in a time that does not grow with the copies.
    #[default]
    Exact,
    /// The largest set first. It can overcharge, which is the kata's catch.
    Greedy,
    /// Greedy, then each 5+3 becomes 4+4. The lowest price, but only in the kata's shop.
    Adjusted,
    /// Try every set, and remember the baskets seen. The lowest price, but only of small baskets:
    /// others are [`TooComplex`](super::PriceError::TooComplex).
    Memoised,
}

const KATA_TITLES: usize = 5;

/// A shop whose titles are of type `T`.
///
/// ```
/// use bunkai::potter::{Basket, Discounts, Shop};
///
/// let discounts = Discounts::new().with(2, "12.5%".parse()?)?;
/// let titles = [("Stone", "8.00".parse()?), ("Goblet", "12.99".parse()?)];
/// let shop = Shop::with_titles(titles, discounts);
///
/// let basket = Basket::from_iter(["Stone", "Goblet", "Stone"]);
/// let receipt = shop.price(&basket)?;
/// assert_eq!(receipt.exact(), "26.36625".parse()?);
/// assert_eq!(receipt.total().to_string(), "26.37");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shop<T> {
    stock: Stock<T>,
    discounts: Discounts,
}

/// The titles that a shop sells.
#[derive(Clone, Debug)]
enum Stock<T> {
    AnyFive(Price),
    Any(Price),
    Listed(Vec<(T, Price)>),
}

impl<T> Shop<T> {
    /// The kata's shop: any five titles at 8.00, with [`Discounts::kata`].
    pub fn kata() -> Self {
        Self::kata_at(Price::KATA)
    }

    /// The kata's shop, with every book at another price.
    pub fn kata_at(price: Price) -> Self {
        Self { stock: Stock::AnyFive(price), discounts: Discounts::kata() }
    }

    /// A shop that sells any number of titles, all at one price.
    pub fn new(price: Price, discounts: Discounts) -> Self {
        Self { stock: Stock::Any(price), discounts }
    }

    /// A shop that sells only these titles. Of a title that is listed twice, the first price holds.
    pub fn with_titles(titles: impl IntoIterator<Item = (T, Price)>, discounts: Discounts) -> Self {
        Self { stock: Stock::Listed(titles.into_iter().collect()), discounts }
    }

    /// Whether this is [`Shop::kata`].
    pub(crate) fn is_kata(&self) -> bool {
        matches!(self.stock, Stock::AnyFive(Price::KATA))
    }

    /// Its table of discounts.
    pub fn discounts(&self) -> &Discounts {
        &self.discounts
    }

    /// How many titles it has room for or lists, or `None` if it sells any number.
    pub fn title_limit(&self) -> Option<usize> {
        match &self.stock {
            Stock::AnyFive(_) => Some(KATA_TITLES),
            Stock::Any(_) => None,
            Stock::Listed(titles) => Some(titles.len()),
        }
    }
}

impl<T: PartialEq> Shop<T> {
    /// What one copy of `title` costs, if the shop sells it.
    pub fn price_of(&self, title: &T) -> Option<Price> {
        match &self.stock {
            Stock::AnyFive(price) | Stock::Any(price) => Some(*price),
            Stock::Listed(titles) => {
                titles.iter().find(|(listed, _)| listed == title).map(|&(_, price)| price)
            }
        }
    }

    /// The lowest price of `basket`, and the sets that give it.
    ///
    /// # Errors
    /// If the shop does not sell a title, or [`DEFAULT_WORK`] does not prove a price the lowest.
    pub fn price<'a>(&self, basket: &'a Basket<T>) -> Result<Receipt<'a, T>, PriceError> {
        self.price_by(Strategy::Exact, basket)
    }

    /// What `strategy` charges for `basket`.
    ///
    /// # Errors
    /// As [`price`](Self::price), and if the strategy does not suit the shop.
    pub fn price_by<'a>(
        &self,
        strategy: Strategy,
        basket: &'a Basket<T>,
    ) -> Result<Receipt<'a, T>, PriceError> {
        self.price_within(strategy, basket, &mut Budget::new(DEFAULT_WORK))
    }

    /// What `strategy` charges for `basket`, within `budget`. A unit of work is about one
    /// arithmetical step.
    ///
    /// # Errors
    /// As [`price_by`](Self::price_by), and if the budget's watcher cancels.
    pub fn price_within<'a>(
        &self,
        strategy: Strategy,
        basket: &'a Basket<T>,
        budget: &mut Budget,
    ) -> Result<Receipt<'a, T>, PriceError> {
        let prices = self.prices_in(basket)?;
        let piles = shelf::piles(basket.copies().iter().map(|&(_, copies)| copies), &prices);
        let discounts = &self.discounts;
        let grouping = match strategy {
            Strategy::Exact => optimiser::group(piles, discounts, budget)?,
            Strategy::Greedy if self.is_kata() => tidied(greedy::group(&Shelf::new(piles))),
            Strategy::Greedy => tidied(largest_listed::group(piles, discounts, budget)?),
            Strategy::Adjusted if self.is_kata() => tidied(adjusted::group(&Shelf::new(piles))),
            Strategy::Adjusted => return Err(PriceError::NotTheKataShop),
            Strategy::Memoised if basket.books() > MAX_MEMOISED_BOOKS => {
                return Err(PriceError::TooComplex);
            }
            Strategy::Memoised => tidied(memoised::group(&Shelf::new(piles), discounts, budget)?),
        };
        Receipt::new(basket.copies(), &prices, discounts, grouping)
    }

    fn prices_in(&self, basket: &Basket<T>) -> Result<Vec<Price>, PriceError> {
        let found = basket.copies().len();
        if matches!(self.stock, Stock::AnyFive(_)) && found > KATA_TITLES {
            return Err(PriceError::TooManyTitles { found, limit: KATA_TITLES });
        }
        let mut prices = Vec::with_capacity(found);
        for (index, (title, _)) in basket.copies().iter().enumerate() {
            prices.push(self.price_of(title).ok_or(PriceError::UnknownTitle { index })?);
        }
        Ok(prices)
    }
}
