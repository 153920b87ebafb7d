//! Priced orders, written out as `order,books,list,discount,total`.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use serde::{Serialize, Serializer};

use super::Ledger;
use crate::potter::Money;
use crate::problem::Problem;
use crate::system::spreadsheet::text_cell;
use crate::till::bill::Bill;

#[derive(Serialize)]
pub struct Statement<'a> {
    orders: Lines<'a>,
    books: u128,
    /// What the customers pay: the sum of the rounded totals.
    #[serde(serialize_with = "as_text")]
    total: Money,
}

/// Made one at a time, as there may be millions.
struct Lines<'a> {
    ledger: &'a Ledger,
    bills: &'a [Bill],
}

#[derive(Serialize)]
struct StatementLine<'a> {
    order: &'a str,
    books: u64,
    #[serde(serialize_with = "as_text")]
    list: Money,
    #[serde(serialize_with = "as_text")]
    discount: Money,
    #[serde(serialize_with = "as_text")]
    total: Money,
}

impl<'a> Statement<'a> {
    /// There is a bill for each order of the ledger, in its order.
    pub fn new(ledger: &'a Ledger, bills: &'a [Bill]) -> Self {
        let total = bills.iter().map(|bill| bill.total).fold(Money::ZERO, Money::saturating_add);
        Self { orders: Lines { ledger, bills }, books: ledger.books(), total }
    }

    pub fn total(&self) -> Money {
        self.total
    }

    pub fn to_csv(&self) -> Result<Vec<u8>, Problem> {
        let mut csv = b"order,books,list,discount,total\n".to_vec();
        for StatementLine { order, books, list, discount, total } in self.orders.iter() {
            csv.extend_from_slice(field(&text_cell(order)).as_bytes());
            write!(csv, ",{books}").map_err(Problem::new)?;
            for amount in [list, discount, total] {
                csv.push(b',');
                csv.extend_from_slice(amount.digits().as_bytes());
            }
            csv.push(b'\n');
        }
        Ok(csv)
    }
}

/// Quotes every delimiter that a spreadsheet might split on, so that no part becomes a formula.
/// Control characters are spelt out, as the result may go to a terminal.
fn field(text: &str) -> Cow<'_, str> {
    if !text.contains(|c: char| c.is_control() || matches!(c, ',' | ';' | '"')) {
        return text.into();
    }
    let escaped = text.chars().map(|c| match c {
        '"' => "\"\"".to_owned(),
        _ if c.is_control() && !matches!(c, '\n' | '\t') => c.escape_debug().to_string(),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>()).into()
}

impl Lines<'_> {
    fn iter(&self) -> impl Iterator<Item = StatementLine<'_>> {
        self.ledger.orders().zip(self.bills).map(|(order, &Bill { list, total })| StatementLine {
            order: order.name,
            books: order.books(),
            list,
            discount: list.abs_diff(total),
            total,
        })
    }
}

impl Serialize for Lines<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
