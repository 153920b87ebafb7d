//! Enters the rows below the header in a ledger.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::layout::{Arrangement, ColumnLayout};
use super::ledger::Ledger;
use super::rows::Rows;
use super::{header, totals};
use crate::problem::Problem;
use crate::till::shop::{Titles, quantity};
use crate::words;

/// Lines, or with a column for each title, filled cells.
const MAX_QUANTITIES: usize = 20_000_000;
const MAX_TITLES: usize = 100_000;

pub struct OrderReader<'a> {
    layout: &'a ColumnLayout,
    titles: &'a mut Titles,
    /// The title for each spelling met so far, since folding a name is slow.
    spellings: HashMap<String, usize, RandomState>,
    pub ledger: Ledger,
    /// Where the first line starts whose quantity is blank, and how many such lines there are.
    pub blank_quantities: Option<(usize, usize)>,
}

impl<'a> OrderReader<'a> {
    pub fn new(layout: &'a ColumnLayout, titles: &'a mut Titles) -> Self {
        let (spellings, ledger) = Default::default();
        Self { layout, titles, spellings, ledger, blank_quantities: None }
    }

    pub fn read(&mut self, row: &Rows) -> Result<(), Problem> {
        let layout = self.layout;
        let order = row.cell(layout.order);
        if !self.ledger.is_in_run_of(order) {
            if header::is_repeated(&layout.headings, layout.order, row)? {
                return Ok(());
            }
            check_order(order, row).map_err(|problem| row.at(layout.order, problem))?;
            self.ledger.start_run(order, row.span().start);
        }
        if self.ledger.lines() >= MAX_QUANTITIES {
            return Err(row.at(layout.order, too_long(MAX_QUANTITIES, "quantity")));
        }
        reject_spilt_cells(layout, row)?;
        match &layout.shape {
            Arrangement::Long { title, quantity } => self.read_long(row, *title, *quantity),
            Arrangement::Wide { titles } => self.read_wide(row, titles),
        }
    }

    fn read_long(
        &mut self,
        row: &Rows,
        title: usize,
        quantity: Option<usize>,
    ) -> Result<(), Problem> {
        let copies = quantity.map_or(Ok(Some(1)), |column| copies(row, column))?;
        if copies.is_none() {
            self.blank_quantities.get_or_insert((row.span().start, 0)).1 += 1;
        }
        let number = self.title(row.cell(title)).map_err(|problem| row.at(title, problem))?;
        self.ledger.add(number, copies.unwrap_or(1));
        Ok(())
    }

    fn read_wide(&mut self, row: &Rows, columns: &[usize]) -> Result<(), Problem> {
        let mut is_empty = true;
        for &column in columns.iter().take_while(|&&column| column < row.width()) {
            if let Some(copies @ 1..) = copies(row, column)? {
                let title = self.title(&self.layout.headings[column]);
                self.ledger.add(title.map_err(|problem| row.at(column, problem))?, copies);
                is_empty = false;
            }
        }
        // An order of nothing still gets its line in the result.
        if is_empty {
            self.ledger.add(0, 0);
        }
        Ok(())
    }

    fn title(&mut self, spelling: &str) -> Result<usize, Problem> {
        if let Some(&title) = self.spellings.get(spelling) {
            return Ok(title);
        }
        if spelling.is_empty() {
            let problem = Problem::new("this line names no title");
            return Err(problem.help("fill it in, or remove the line"));
        }
        if self.spellings.len() >= MAX_TITLES {
            return Err(too_long(MAX_TITLES, "title"));
        }
        let title = self.titles.number(spelling)?;
        self.spellings.insert(spelling.to_owned(), title);
        Ok(title)
    }
}

fn too_long(limit: usize, noun: &str) -> Problem {
    Problem::new(format!("the file has more than {}", words::count(limit, noun)))
        .help("split it into smaller files")
}

fn check_order(name: &str, row: &Rows) -> Result<(), Problem> {
    if name.is_empty() {
        Err(Problem::new("this line names no order").help("fill in the order on every line"))
    } else if totals::is_named_so(name) {
        Err(totals::refusal(name))
    } else if row.width() == 1 {
        Err(Problem::new("this line has only one cell")
            .help("separate its cells as in the header, or remove the line"))
    } else {
        Ok(())
    }
}

/// `None` for an empty cell.
fn copies(row: &Rows, column: usize) -> Result<Option<u64>, Problem> {
    match row.cell(column) {
        "" => Ok(None),
        cell => quantity::parse(cell).map(Some).map_err(|problem| row.at(column, problem)),
    }
}

/// An unquoted `1,000` or `2,5` spills into the next cell, and makes its row too wide.
fn reject_spilt_cells(layout: &ColumnLayout, row: &Rows) -> Result<(), Problem> {
    if row.width() <= layout.headings.len() {
        return Ok(());
    }
    let after_quantity = match layout.shape {
        Arrangement::Long { quantity, .. } => quantity.map(|column| column + 1),
        Arrangement::Wide { .. } => None,
    };
    let spilt =
        after_quantity.filter(|&column| row.cell(column).parse::<u64>().is_ok()).or_else(|| {
            (layout.headings.len()..row.width()).find(|&column| !row.cell(column).is_empty())
        });
    let Some(column) = spilt else { return Ok(()) };
    let problem = Problem::new("this line has more cells than the header")
        .help("write numbers with no separators, and put quotes around a title that has a comma");
    Err(row.at(column, problem))
}
