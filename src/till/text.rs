//! Receipts, with a line for each different set and lines that add up to the total, and what the
//! search for a trap found.

use super::shop::NamedShop;
use crate::potter::{Discount, Money, Receipt, Set};
use crate::terminal::table::{Align, table};
use crate::terminal::{one_line, style};
use crate::words;

/// Up to this many sets read well as a sum, such as `5 + 3`.
const FEW_SETS: u64 = 8;

pub fn receipt(receipt: &Receipt<usize>, shop: &NamedShop) -> String {
    let headings = ["Set", "List", "Discount", "Times", "Amount", "Titles"].map(style::faint);
    let mut rows = Vec::new();
    if !receipt.sets().is_empty() {
        rows.push(headings.to_vec());
    }
    rows.extend(receipt.sets().iter().map(|set| line(set, shop)));
    rows.extend(rounding(receipt).map(|amount| sum_line("Rounding".to_owned(), amount)));
    let mut total = sum_line(style::strong("Total"), style::strong(receipt.total()));
    total.extend(shop.currency.as_deref().map(one_line));
    rows.push(total);
    table(&[Align::Left, Align::Right, Align::Right, Align::Right, Align::Right], &rows)
}

fn line(set: &Set<usize>, shop: &NamedShop) -> Vec<String> {
    let size = set.titles().len();
    let titles: Vec<String> = set.titles().iter().map(|&&title| shop.titles.name(title)).collect();
    vec![
        if size == 1 { "single".to_owned() } else { format!("set of {size}") },
        set.list().to_string(),
        if set.discount() == Discount::NONE { String::new() } else { set.discount().to_string() },
        format!("x {}", words::thousands(set.times())),
        set.amount().to_string(),
        one_line(&titles.join(", ")),
    ]
}

fn sum_line(label: String, amount: String) -> Vec<String> {
    vec![label, String::new(), String::new(), String::new(), amount]
}

/// The total is rounded once, so it can differ from the sum of the rounded lines.
fn rounding(receipt: &Receipt<usize>) -> Option<String> {
    let lines = receipt.sets().iter().map(|set| set.amount().rounded());
    let sum = lines.fold(Money::ZERO, Money::saturating_add);
    let sign = if receipt.total() > sum { '+' } else { '-' };
    (receipt.total() != sum).then(|| format!("{sign}{}", receipt.total().abs_diff(sum)))
}

/// Below the lowest price: what greedy would have charged, if that is more.
pub fn against_greedy(
    lowest: &Receipt<usize>,
    greedy: &Receipt<usize>,
    shop: &NamedShop,
) -> String {
    let Some(saving) = overcharge(greedy, lowest, shop) else { return String::new() };
    let (price, sizes) = (money(greedy.total(), shop), sizes(greedy));
    format!("\nGreedy would charge {price} ({sizes}), so this saves {}.\n", style::good(saving))
}

/// Below greedy's price: whether it is the lowest.
pub fn against_lowest(
    greedy: &Receipt<usize>,
    lowest: Option<&Receipt<usize>>,
    shop: &NamedShop,
) -> String {
    let Some(lowest) = lowest else {
        return format!(
            "\nThis is greedy's price. It is {}.\n",
            style::caution("not proven the lowest")
        );
    };
    let Some(excess) = overcharge(greedy, lowest, shop) else { return String::new() };
    let (price, sizes) = (money(lowest.total(), shop), sizes(lowest));
    format!(
        "\nThe lowest price is {price} ({sizes}), so greedy overcharges by {}.\n",
        style::bad(excess)
    )
}

fn overcharge(
    greedy: &Receipt<usize>,
    lowest: &Receipt<usize>,
    shop: &NamedShop,
) -> Option<String> {
    (greedy.total() > lowest.total()).then(|| money(greedy.total().abs_diff(lowest.total()), shop))
}

/// `5 + 3`, or for many sets `1,000 sets of 5 and 1,000 sets of 3`.
fn sizes(receipt: &Receipt<usize>) -> String {
    let by_size = receipt.sets().chunk_by(|one, other| one.titles().len() == other.titles().len());
    let tally: Vec<(usize, u64)> =
        by_size.map(|sets| (sets[0].titles().len(), sets.iter().map(Set::times).sum())).collect();
    if tally.iter().map(|&(_, sets)| sets).sum::<u64>() <= FEW_SETS {
        let each = tally.iter().flat_map(|&(size, sets)| (0..sets).map(move |_| size.to_string()));
        return each.collect::<Vec<_>>().join(" + ");
    }
    let counted = tally.iter().map(|&(size, sets)| match size {
        1 => words::count(sets, "single"),
        _ => format!("{} of {size}", words::count(sets, "set")),
    });
    words::list(counted, "and")
}

pub fn trap(
    counts: &[u64],
    greedy: &Receipt<usize>,
    lowest: &Receipt<usize>,
    shop: &NamedShop,
) -> String {
    let books = words::count(counts.iter().sum::<u64>(), "book");
    let counts: Vec<String> = counts.iter().map(u64::to_string).collect();
    let basket = style::accent(format!("--counts {}", counts.join(",")));
    [
        format!("The smallest basket that greedy overcharges has {books}: {basket}\n"),
        format!("Greedy charges {}:", style::bad(money(greedy.total(), shop))),
        receipt(greedy, shop),
        format!("The lowest price is {}:", style::good(money(lowest.total(), shop))),
        receipt(lowest, shop),
    ]
    .join("\n")
}

pub fn no_trap_at_all() -> String {
    format!(
        "This shop has no trap: greedy gives the lowest price for every basket.\n\
         That is {}: a book never saves less by joining a larger set.\n",
        style::good("proven")
    )
}

pub fn no_trap_up_to(books: u64) -> String {
    format!(
        "No trap was found: greedy gives the lowest price for every basket of up to {}.\n\
         Larger baskets were not searched, so it is {} that there is none.\n",
        words::count(books, "book"),
        style::caution("not proven")
    )
}

/// An amount, with the shop's currency if it has one.
pub fn money(amount: Money, shop: &NamedShop) -> String {
    match &shop.currency {
        Some(currency) => format!("{amount} {}", one_line(currency)),
        None => amount.to_string(),
    }
}
