//! An order file: a spreadsheet's CSV, in either of two shapes.
//!
//! ```text
//! order,title,quantity          order,Stone,Chamber,Prisoner
//! A-1,Stone,2                   A-1,2,1,0
//! A-1,Chamber,1
//! ```

mod header;
mod layout;
mod ledger;
pub mod quantity;
mod rows;
mod statement;

use std::collections::HashMap;

use layout::{Layout, Shape};
pub use ledger::{Ledger, Order};
use rows::Rows;
pub use statement::Statement;

use crate::formats::shop::{Titles, quoted};
use crate::problem::Problem;
use crate::source::Source;

pub const MAX_BYTES: u64 = 512 << 20;
const ROWS_BETWEEN_REPORTS: u64 = 1 << 14;
/// Among this few, comparing spellings is quicker than hashing one.
const FEW_SPELLINGS: usize = 8;

#[derive(Debug)]
pub struct OrderFile {
    pub ledger: Ledger,
    /// The headings of columns that were not read, but that may have been meant to count.
    pub ignored: Vec<String>,
}

/// Reads every order, and numbers its titles by `titles`. `progress` hears the bytes read so far.
pub fn parse(
    source: &Source,
    titles: &mut Titles,
    mut progress: impl FnMut(usize),
) -> Result<OrderFile, Problem> {
    let header = header::find(source)?;
    let layout = Layout::of(&header, titles)?;
    let mut reader = Reader {
        layout: &layout,
        titles,
        spellings: HashMap::new(),
        first_spellings: Vec::new(),
        ledger: Ledger::default(),
    };
    let (mut rows, mut rows_read) = (header.rest(), 0_u64);
    while rows.advance()? {
        reader.read(&rows)?;
        rows_read += 1;
        if rows_read.is_multiple_of(ROWS_BETWEEN_REPORTS) {
            progress(rows.span().end);
        }
    }
    Ok(OrderFile { ledger: reader.ledger.sorted(), ignored: layout.ignored() })
}

struct Reader<'a> {
    layout: &'a Layout,
    titles: &'a mut Titles,
    /// The title for each spelling met so far, since folding a name is slow.
    spellings: HashMap<String, usize>,
    first_spellings: Vec<(String, usize)>,
    ledger: Ledger,
}

impl Reader<'_> {
    fn read(&mut self, row: &Rows) -> Result<(), Problem> {
        let layout = self.layout;
        let repeats_the_header = || row.cells().eq(layout.headings.iter().map(String::as_str));
        if row.cell(layout.order) == layout.headings[layout.order] && repeats_the_header() {
            return Ok(());
        }
        reject_cells_past(layout.headings.len(), row)?;
        let order = self.order(row)?;
        match layout.shape {
            Shape::Long { title, quantity } => self.read_line(row, order, title, quantity),
            Shape::Wide { ref titles } => {
                let mut filled = titles.iter().take_while(|&&column| column < row.width());
                filled.try_for_each(|&column| self.read_cell(row, order, column))
            }
        }
    }

    fn order(&mut self, row: &Rows) -> Result<usize, Problem> {
        let name = row.cell(self.layout.order);
        if let Some(order) = self.ledger.newest_if_named(name) {
            return Ok(order);
        }
        let problem = if name.is_empty() {
            Problem::new("this line names no order").help("fill in the order on every line")
        } else if ["total", "totals", "grand total", "sum"]
            .iter()
            .any(|sum| sum.eq_ignore_ascii_case(name))
        {
            Problem::new(format!("{} looks like a row of totals, not an order", quoted(name)))
                .help("remove the row, or rename the order")
        } else {
            return Ok(self.ledger.open(name, row.span().start));
        };
        Err(row.at(self.layout.order, problem))
    }

    /// A line with no quantity is one copy.
    fn read_line(
        &mut self,
        row: &Rows,
        order: usize,
        title: usize,
        quantity: Option<usize>,
    ) -> Result<(), Problem> {
        let copies = quantity.map_or(Ok(None), |column| copies(row, column))?.unwrap_or(1);
        let number = self.title(row.cell(title)).map_err(|problem| row.at(title, problem))?;
        self.add(row, quantity.unwrap_or(title), order, number, copies)
    }

    /// An empty cell is no copies.
    fn read_cell(&mut self, row: &Rows, order: usize, column: usize) -> Result<(), Problem> {
        let Some(copies @ 1..) = copies(row, column)? else { return Ok(()) };
        let title = self.title(&self.layout.headings[column]);
        self.add(row, column, order, title.map_err(|problem| row.at(column, problem))?, copies)
    }

    fn add(
        &mut self,
        row: &Rows,
        column: usize,
        order: usize,
        title: usize,
        copies: u64,
    ) -> Result<(), Problem> {
        self.ledger
            .add(order, title, copies)
            .map_err(|full| row.at(column, quantity::too_many(full)))
    }

    fn title(&mut self, spelling: &str) -> Result<usize, Problem> {
        let among_first = self.first_spellings.iter().find(|(known, _)| known == spelling);
        if let Some(&title) =
            among_first.map(|(_, title)| title).or_else(|| self.spellings.get(spelling))
        {
            return Ok(title);
        }
        if spelling.is_empty() {
            return Err(
                Problem::new("this line names no title").help("fill it in, or remove the line")
            );
        }
        let title = self.titles.number(spelling)?;
        if self.first_spellings.len() < FEW_SPELLINGS {
            self.first_spellings.push((spelling.to_owned(), title));
        }
        self.spellings.insert(spelling.to_owned(), title);
        Ok(title)
    }
}

fn copies(row: &Rows, column: usize) -> Result<Option<u64>, Problem> {
    let cell = Some(row.cell(column)).filter(|cell| !cell.is_empty());
    cell.map(quantity::parse).transpose().map_err(|problem| row.at(column, problem))
}

/// An unquoted `1,000` or `2,5` spills into a cell that has no heading.
fn reject_cells_past(headings: usize, row: &Rows) -> Result<(), Problem> {
    let Some(column) = (headings..row.width()).find(|&column| !row.cell(column).is_empty()) else {
        return Ok(());
    };
    let problem = Problem::new("this line has more cells than the header")
        .help("write numbers with no separators, and put quotes around a title that has a comma");
    Err(row.at(column, problem))
}
