//! Receipts and traps.

mod receipt;
mod trap;

pub use receipt::{against_greedy, against_lowest, receipt};
pub use trap::{no_trap_at_all, no_trap_up_to, trap};

use crate::potter::Money;
use crate::terminal::one_line;
use crate::till::shop::NamedShop;

/// An amount, with the shop's currency if it has one.
pub fn money(amount: Money, shop: &NamedShop) -> String {
    match &shop.currency {
        Some(currency) => format!("{amount} {}", one_line(currency)),
        None => amount.to_string(),
    }
}
