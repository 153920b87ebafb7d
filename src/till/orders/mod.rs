//! An order file: a spreadsheet's CSV, in either of two shapes.
//!
//! ```text
//! order,title,quantity          order,Stone,Chamber,Prisoner
//! A-1,Stone,2                   A-1,2,1,0
//! A-1,Chamber,1
//! ```

mod doubts;
mod header;
mod heading;
mod layout;
mod ledger;
mod reader;
mod rows;
mod statement;
mod totals;

use layout::ColumnLayout;
pub use ledger::{Ledger, Order};
use reader::OrderReader;
pub use statement::Statement;

use crate::potter::{MAX_BOOKS, books_in_all};
use crate::problem::Problem;
use crate::system::text::Source;
use crate::till::shop::{Titles, quantity, some_of};
use crate::words;

pub const MAX_BYTES: u64 = 256 << 20;
const ROWS_BETWEEN_REPORTS: u64 = 1 << 14;

#[derive(Debug)]
pub struct OrderFile {
    pub ledger: Ledger,
    /// The headings that were taken as titles, if each title has a column.
    pub title_columns: Vec<String>,
    /// What was assumed, where the file's author may have meant something else.
    pub warnings: Vec<String>,
}

/// Reads every order, and numbers its titles by `titles`. `progress` hears the bytes read so far.
pub fn parse(
    source: &Source,
    titles: &mut Titles,
    mut progress: impl FnMut(usize),
) -> Result<OrderFile, Problem> {
    let header = header::find(source)?;
    let layout = ColumnLayout::of(&header, titles)?;
    let mut reader = OrderReader::new(&layout, titles);
    let (mut rows, mut rows_read) = (header.rest(), 0_u64);
    while rows.advance()? {
        reader.read(&rows)?;
        rows_read += 1;
        if rows_read.is_multiple_of(ROWS_BETWEEN_REPORTS) {
            progress(rows.span().end);
        }
    }

    let warnings = warnings(source, &layout, &reader);
    let ledger = reader.ledger.gathered();
    if ledger.books() > MAX_BOOKS.into() {
        ledger.orders().try_for_each(|order| check_size(&order, source))?;
    }
    if let Some(sum) = totals::find(&ledger) {
        return Err(at(&sum, source, totals::refusal(sum.name)));
    }
    Ok(OrderFile { ledger, title_columns: layout.titles(), warnings })
}

/// `problem`, pointing at the first line of `order`.
pub fn at(order: &Order, source: &Source, problem: Problem) -> Problem {
    source.place(order.offset..usize::MAX, problem)
}

fn check_size(order: &Order, source: &Source) -> Result<(), Problem> {
    let fits = books_in_all(0, order.books()).map(drop);
    fits.map_err(|full| at(order, source, quantity::too_many(full)))
}

fn warnings(source: &Source, layout: &ColumnLayout, reader: &OrderReader) -> Vec<String> {
    let ignored = Some(layout.ignored()).filter(|headings| !headings.is_empty());
    let ignored =
        ignored.map(|headings| format!("these columns were not read: {}", some_of(&headings)));
    let blank = reader.blank_quantities.map(|(first, lines)| {
        let (lines, first) = (words::count(lines, "line"), source.line_of(first));
        format!("a blank quantity was read as 1, on {lines} from line {first}")
    });
    ignored.into_iter().chain(blank).collect()
}
