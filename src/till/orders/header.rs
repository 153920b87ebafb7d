//! Finds an order file's header, among whatever stands above it, and so its delimiter.

use std::cmp::Reverse;

use super::rows::Rows;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::till::shop::folded;
use crate::words;

const DELIMITERS: [u8; 4] = *b",;\t|";
const ROWS_SEARCHED: usize = 50;
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;
const LONGEST_KNOWN_HEADING: usize = 100;

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Order,
    Title,
    Quantity,
    /// Something that spreadsheets often carry along, and that is never a book.
    Aside,
    Unknown,
}

impl Role {
    pub fn of(heading: &str) -> Self {
        if heading.len() > LONGEST_KNOWN_HEADING {
            return Self::Unknown;
        }
        let letters: String = folded(heading).chars().filter(|c| c.is_alphanumeric()).collect();
        match letters.as_str() {
            "order" | "orderid" | "orderno" | "ordernumber" => Self::Order,
            "title" | "book" | "booktitle" => Self::Title,
            "quantity" | "qty" | "copies" | "count" => Self::Quantity,
            "id" | "row" | "index" | "unnamed0" | "date" | "orderdate" | "customer"
            | "customerid" | "name" | "email" | "phone" | "address" | "postcode" | "zip"
            | "note" | "notes" | "comment" | "comments" | "price" | "total" | "sum" => Self::Aside,
            _ => Self::Unknown,
        }
    }
}

/// A cursor that stands on the header.
///
/// A caption such as "Order, March" looks like a header too, so of the rows that name an order
/// column, one that names a title column wins, and then the widest.
pub fn find(source: &Source) -> Result<Rows<'_>, Problem> {
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| candidates(source, delimiter));
    let best = candidates.min_by_key(|candidate| Reverse(candidate.likelihood));
    let HeaderGuess { delimiter, start, .. } = best.ok_or_else(|| missing(source))?;
    let mut header = Rows::new(source, delimiter, start);
    header.advance()?;
    if header.width() > MAX_COLUMNS {
        let cause = format!("the header has more than {}", words::count(MAX_COLUMNS, "column"));
        return Err(header.at(MAX_COLUMNS, Problem::new(cause).help("use a line for each title")));
    }
    Ok(header)
}

struct HeaderGuess {
    delimiter: u8,
    start: usize,
    likelihood: (bool, usize),
}

fn candidates(source: &Source, delimiter: u8) -> Vec<HeaderGuess> {
    let mut rows = Rows::new(source, delimiter, 0);
    let mut candidates = Vec::new();
    for _ in 0..ROWS_SEARCHED {
        // With the wrong delimiter a sound file may not parse, which only rules that one out.
        if rows.advance() != Ok(true) {
            break;
        }
        let roles: Vec<Role> =
            rows.cells().take(MAX_COLUMNS).filter(|cell| !cell.is_empty()).map(Role::of).collect();
        if roles.len() > 1 && roles.contains(&Role::Order) {
            let likelihood = (roles.contains(&Role::Title), roles.len());
            candidates.push(HeaderGuess { delimiter, start: rows.span().start, likelihood });
        }
    }
    candidates
}

fn missing(source: &Source) -> Problem {
    let text = source.text();
    let first_line = text.len() - text.trim_start().len()..text.len();
    let cause = format!(
        "there is no header in the first {ROWS_SEARCHED} rows, with an `order` column and another"
    );
    source
        .problem(first_line, cause)
        .help("start with `order,title,quantity`, or with `order` and then a column for each title")
}
