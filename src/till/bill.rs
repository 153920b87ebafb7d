//! Prices many baskets in one shop, and remembers the shapes that it has seen.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use crate::potter::ShelfShape;
use crate::potter::{Basket, Money, PriceError, Shop, Strategy};

/// Keeps the memory small when hardly any two baskets are alike.
const MAX_SHAPES: usize = 1 << 16;

/// A receipt's bottom lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bill {
    pub list: Money,
    pub total: Money,
}

pub struct Till<'a> {
    shop: &'a Shop<usize>,
    seen: HashMap<ShelfShape, Bill, RandomState>,
    /// Reused from basket to basket, so that a familiar one allocates nothing.
    shape: ShelfShape,
    copies: Vec<(usize, u64)>,
}

impl<'a> Till<'a> {
    pub fn new(shop: &'a Shop<usize>) -> Self {
        Self { shop, seen: HashMap::default(), shape: ShelfShape::new(), copies: Vec::new() }
    }

    /// The lowest price for so many copies of each of some different titles.
    pub fn bill(&mut self, copies: impl Iterator<Item = (usize, u64)>) -> Result<Bill, PriceError> {
        self.copies.clear();
        self.copies.extend(copies);
        self.shape.clear();
        for (index, (title, copies)) in self.copies.iter().enumerate() {
            let price = self.shop.price_of(title).ok_or(PriceError::UnknownTitle { index })?;
            self.shape.push((price, *copies));
        }
        self.shape.sort_unstable();
        if let Some(&bill) = self.seen.get(&self.shape) {
            return Ok(bill);
        }
        let bill = self.work_out()?;
        if self.seen.len() < MAX_SHAPES {
            self.seen.insert(self.shape.clone(), bill);
        }
        Ok(bill)
    }

    fn work_out(&self) -> Result<Bill, PriceError> {
        let basket = Basket::from_distinct(self.copies.iter().copied());
        let basket = basket.map_err(|_| PriceError::TooComplex)?;
        let quickest = if self.shop.is_kata() { Strategy::Adjusted } else { Strategy::Exact };
        let receipt = self.shop.price_by(quickest, &basket)?;
        Ok(Bill { list: receipt.list(), total: receipt.total() })
    }
}
