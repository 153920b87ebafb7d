//! Prices, discounts and sizes as people write them. The caller knows the place of a problem.

use super::quoted;
use crate::potter::{Discount, Discounts, Price};
use crate::problem::Problem;

pub fn price(text: &str) -> Result<Price, Problem> {
    without_commas(text).parse().map_err(|cause| {
        Problem::new(format!("{} is not a price: {cause}", quoted(text)))
            .help("write a price from 0 to 10000.00 with no currency sign, such as 12.99")
    })
}

/// `discounts`, with `discount` off sets of `size`.
pub fn with_discount(
    discounts: Discounts,
    size: &str,
    discount: &str,
) -> Result<Discounts, Problem> {
    let size = size.trim().parse().map_err(|_| {
        Problem::new(format!("{} is not a size of set", quoted(size)))
            .help("a size is the number of books in the set, such as 2")
    })?;
    let discount: Discount = without_commas(discount).parse().map_err(|cause| {
        Problem::new(format!("{} is not a discount: {cause}", quoted(discount)))
            .help("write a percentage from 0 to 100, such as 5 or 12.5")
    })?;
    discounts.with(size, discount).map_err(|cause| {
        Problem::new(cause)
            .help("give each size once; to change what one book costs, set its price")
    })
}

/// `8,50` is `8.50` and `1,250.00` is `1250.00`. `1,250` could be either, so it is left to fail.
fn without_commas(text: &str) -> String {
    let text = text.trim();
    let Some((before, after)) = text.split_once(',') else { return text.to_owned() };
    match after.bytes().take_while(u8::is_ascii_digit).count() {
        1 | 2 => format!("{before}.{after}"),
        3 if after.contains('.') => format!("{before}{after}"),
        _ => text.to_owned(),
    }
}
