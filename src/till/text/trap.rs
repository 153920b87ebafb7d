//! What the search for a trap found.

use super::{money, receipt};
use crate::potter::Receipt;
use crate::terminal::style;
use crate::till::shop::NamedShop;
use crate::words;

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
