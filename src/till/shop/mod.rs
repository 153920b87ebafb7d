//! A shop as people describe it: in a file, or in lists on the command line.

pub mod file;
pub mod lists;
mod names;
pub mod quantity;
mod titles;
mod values;

pub use names::{folded, nearest, quoted, some_of};
pub use titles::{Titles, too_many_titles};

use crate::potter::{Discounts, Price, Shop};

/// A shop whose titles are numbered from 1, and the names that go with it.
#[derive(Clone, Debug)]
pub struct NamedShop {
    pub shop: Shop<usize>,
    pub titles: Titles,
    pub currency: Option<String>,
}

impl NamedShop {
    /// A shop that learns the names of its titles from its customers.
    pub fn unlisted(shop: Shop<usize>) -> Self {
        Self { titles: Titles::unlisted(shop.title_limit()), shop, currency: None }
    }

    /// A shop that sells only `titles`.
    pub fn listed(titles: Vec<(String, Price)>, discounts: Discounts) -> Self {
        let (names, prices): (Vec<String>, Vec<Price>) = titles.into_iter().unzip();
        let shop = Shop::with_titles((1..).zip(prices), discounts);
        Self { shop, titles: Titles::listed(names), currency: None }
    }
}
