//! Finds a row of totals, by its name or by its arithmetic. Priced, it would double the bill.

use std::collections::BTreeMap;

use super::ledger::{Ledger, Order};
use crate::problem::Problem;
use crate::till::shop::quoted;

const SUMS: [&str; 5] = ["total", "totals", "subtotal", "subtotals", "sum"];

/// Such as `Grand Total`, `Total:` or a pivot table's `A-1 Total`.
pub fn is_named_so(name: &str) -> bool {
    let mut words = name.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| SUMS.iter().any(|sum| sum.eq_ignore_ascii_case(word)))
}

/// The first or the last order, if it is all the others added up and is not named as they are.
pub fn find(ledger: &Ledger) -> Option<Order<'_>> {
    let ends = [ledger.orders().next_back(), ledger.orders().next()].into_iter().flatten();
    ends.filter(|order| ledger.books() > 0 && u128::from(order.books()) * 2 == ledger.books())
        .find(|order| adds_up_the_others(order, ledger))
}

pub fn refusal(name: &str) -> Problem {
    Problem::new(format!("{} looks like a row of totals, not an order", quoted(name)))
        .help("remove the row; if it is an order, give it a number as its name, such as 1001")
}

fn adds_up_the_others(order: &Order, ledger: &Ledger) -> bool {
    let others = || ledger.orders().filter(|other| other.name != order.name);
    let is_numbered = |name: &str| name.contains(|letter: char| letter.is_ascii_digit());
    let is_a_code = is_numbered(order.name) || order.name.chars().count() == 1;
    if order.name.parse::<u64>().is_ok()
        || is_a_code && others().any(|other| pattern(other.name) == pattern(order.name))
    {
        return false;
    }
    let mut sums = BTreeMap::new();
    for (title, copies) in others().flat_map(|other| Vec::from_iter(other.copies())) {
        *sums.entry(title).or_insert(0) += copies;
    }
    let stands_out = !is_a_code && others().all(|other| is_numbered(other.name));
    // As in `Overall,all titles,12`.
    let has_no_real_title = order.copies().all(|(title, _)| !sums.contains_key(&title));
    let has_several_parts = others().nth(1).is_some();
    if has_no_real_title {
        return stands_out && has_several_parts;
    }
    order.copies().eq(sums) && (stands_out || has_several_parts)
}

/// `A-1` and `B-27` have the same one.
fn pattern(name: &str) -> Vec<(bool, bool)> {
    let mut kinds = Vec::from_iter(name.chars().map(|it| (it.is_alphabetic(), it.is_numeric())));
    kinds.dedup();
    kinds
}
