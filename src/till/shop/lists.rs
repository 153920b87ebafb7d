//! The comma-separated lists of `--prices`, `--discounts` and `--counts`.

use std::ops::Range;

use super::{quantity, quoted, values};
use crate::potter::{Discounts, Price, books_in_all};
use crate::problem::Problem;
use crate::system::text::Source;

/// `8.00,12.99`
pub fn prices(source: &Source) -> Result<Vec<Price>, Problem> {
    let price = |(span, item)| values::price(item).map_err(|problem| source.place(span, problem));
    items(source).map(price).collect()
}

/// `2=5,3=10`, or nothing for no discounts.
pub fn discounts(source: &Source) -> Result<Discounts, Problem> {
    let mut listed = items(source).filter(|(_, item)| !item.is_empty());
    listed.try_fold(Discounts::new(), |discounts, (span, item)| {
        let added = match item.split_once('=') {
            Some((size, discount)) => values::with_discount(discounts, size, discount),
            None => Err(Problem::new(format!("{} is not a size and its discount", quoted(item)))
                .help("write SIZE=PERCENT for each, as in `--discounts 2=5,3=12.5`")),
        };
        added.map_err(|problem| source.place(span, problem))
    })
}

/// `2,2,1`: the copies of each title, and where each number stands.
pub fn counts(source: &Source) -> Result<Vec<(u64, Range<usize>)>, Problem> {
    if source.text().trim().is_empty() {
        return Ok(Vec::new());
    }
    let mut books = 0;
    let mut count = |item: &str| {
        if item.len() == 3 && item.starts_with('0') {
            return Err(Problem::new(format!(
                "{} looks like part of a larger number",
                quoted(item)
            ))
            .help("commas separate the titles, so write a thousand copies as 1000"));
        }
        let copies = quantity::parse(item)?;
        books = books_in_all(books, copies).map_err(quantity::too_many)?;
        Ok(copies)
    };
    let located = |(span, item): (Range<usize>, &str)| match count(item) {
        Ok(copies) => Ok((copies, span)),
        Err(problem) => Err(source.place(span, problem)),
    };
    items(source).map(located).collect()
}

/// Each item without the spaces around it, and its place.
fn items(source: &Source) -> impl Iterator<Item = (Range<usize>, &str)> {
    source.text().split(',').scan(0, |start, item| {
        let span = *start..*start + item.len();
        *start = span.end + 1;
        Some((span, item.trim()))
    })
}
