//! Which columns of an order file hold what.

use std::collections::HashMap;

use super::doubts::{reject_false_titles, reject_unread_quantities};
use super::heading::ColumnRole;
use super::rows::Rows;
use crate::problem::Problem;
use crate::till::shop::{Titles, folded, nearest, quantity, quoted};

pub struct ColumnLayout {
    pub headings: Vec<String>,
    pub order: usize,
    pub shape: Arrangement,
}

pub enum Arrangement {
    /// A row for each title of an order.
    Long { title: usize, quantity: Option<usize> },
    /// A column for each title.
    Wide { titles: Vec<usize> },
}

impl ColumnLayout {
    pub fn of(header: &Rows, shop: &Titles) -> Result<Self, Problem> {
        let headings: Vec<String> = header.cells().map(str::to_owned).collect();
        let order = column_for(ColumnRole::Order, header)?.unwrap_or(0);
        let quantity = column_for(ColumnRole::Quantity, header)?;
        let shape = match (column_for(ColumnRole::Title, header)?, quantity) {
            (Some(title), Some(_)) => Arrangement::Long { title, quantity },
            (Some(title), None) => {
                reject_misspelt_quantity(header)?;
                reject_unread_quantities(header)?;
                Arrangement::Long { title, quantity }
            }
            (None, Some(quantity)) => return Err(header.at(quantity, no_titles())),
            (None, None) => Arrangement::Wide { titles: title_columns(header, order, shop)? },
        };
        Ok(Self { headings, order, shape })
    }

    /// The headings that were taken as titles.
    pub fn titles(&self) -> Vec<String> {
        let Arrangement::Wide { titles } = &self.shape else { return Vec::new() };
        titles.iter().map(|&column| self.headings[column].clone()).collect()
    }

    /// The headings of columns that were passed over, but that a reader might expect to count.
    pub fn ignored(&self) -> Vec<String> {
        let is_read = |column: &usize| match &self.shape {
            Arrangement::Long { quantity, .. } => quantity.is_some(),
            Arrangement::Wide { titles } => titles.binary_search(column).is_ok(),
        };
        let unread = self.headings.iter().enumerate().filter(|(column, _)| !is_read(column));
        let unknown = |heading: &&String| {
            !heading.is_empty() && ColumnRole::of(heading) == ColumnRole::Unknown
        };
        unread.map(|(_, heading)| heading).filter(unknown).cloned().collect()
    }
}

fn column_for(role: ColumnRole, header: &Rows) -> Result<Option<usize>, Problem> {
    let mut columns =
        (0..header.width()).filter(|&column| ColumnRole::of(header.cell(column)) == role);
    match (columns.next(), columns.next()) {
        (Some(first), Some(second)) => Err(repeated(header, first, second)),
        (only, _) => Ok(only),
    }
}

/// Without this, every line of such a file would count as one copy.
fn reject_misspelt_quantity(header: &Rows) -> Result<(), Problem> {
    let Some(column) = header.cells().position(|cell| nearest(cell, &["quantity"]).is_some())
    else {
        return Ok(());
    };
    let cause = format!("the column {} is not understood", quoted(header.cell(column)));
    Err(header.at(column, Problem::new(cause).help("if it holds the copies, name it `quantity`")))
}

/// The columns that the shop lists as titles, and those of no known use that hold quantities.
fn title_columns(header: &Rows, order: usize, shop: &Titles) -> Result<Vec<usize>, Problem> {
    let named =
        (0..header.width()).filter(|&column| column != order && !header.cell(column).is_empty());
    let (mut titles, mut undecided): (Vec<usize>, Vec<usize>) =
        named.partition(|&column| shop.knows(header.cell(column)));
    undecided.retain(|&column| ColumnRole::of(header.cell(column)) == ColumnRole::Unknown);

    let (with_text, without_text) = by_content(header.rest(), undecided)?;
    titles.extend(without_text);
    titles.sort_unstable();
    if titles.is_empty() {
        return Err(header.at(with_text.first().copied().unwrap_or(order), no_titles()));
    }

    let mut seen = HashMap::new();
    for &column in &titles {
        if let Some(first) = seen.insert(folded(header.cell(column)), column) {
            return Err(repeated(header, first, column));
        }
    }
    reject_false_titles(header, &titles, !with_text.is_empty(), shop)?;
    Ok(titles)
}

/// Splits `columns` into those with text and never a quantity, and the others.
fn by_content(mut rows: Rows, columns: Vec<usize>) -> Result<(Vec<usize>, Vec<usize>), Problem> {
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Filling {
        Nothing,
        Text,
        Quantity,
    }
    let mut seen = vec![Filling::Nothing; columns.last().map_or(0, |last| last + 1)];
    let mut undecided = columns.len();
    while undecided > 0 && rows.advance()? {
        for &column in columns.iter().take_while(|&&column| column < rows.width()) {
            let cell = rows.cell(column);
            if seen[column] != Filling::Quantity && !cell.is_empty() {
                seen[column] =
                    if quantity::is_attempted_by(cell) { Filling::Quantity } else { Filling::Text };
                undecided -= usize::from(seen[column] == Filling::Quantity);
            }
        }
    }
    Ok(columns.into_iter().partition(|&column| seen[column] == Filling::Text))
}

fn repeated(header: &Rows, first: usize, second: usize) -> Problem {
    let [one, other] = [first, second].map(|column| quoted(header.cell(column)));
    let problem = Problem::new(format!("the columns {one} and {other} mean the same"));
    header.at(second, problem.help("remove or rename one of them"))
}

fn no_titles() -> Problem {
    Problem::new("no column names the titles")
        .help("head the column of titles `title`, or give each title a column of quantities")
}
