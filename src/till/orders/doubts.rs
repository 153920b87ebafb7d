//! Refuses a column whose numbers may not be what they would be taken for.

use super::heading::{ColumnRole, sounds_like_a_title, sounds_like_bookkeeping};
use super::rows::Rows;
use crate::problem::Problem;
use crate::till::shop::{Titles, quantity, quoted};

/// A column that never holds less, beside one that never holds as much, may hold ids or cents.
const LARGE: u64 = 100;

/// With no quantity column a line is one copy, which is false if another column holds the copies.
pub fn reject_unread_quantities(header: &Rows) -> Result<(), Problem> {
    let is_unknown = |&column: &usize| {
        !header.cell(column).is_empty()
            && ColumnRole::of(header.cell(column)) == ColumnRole::Unknown
    };
    let unknown: Vec<usize> = (0..header.width()).filter(is_unknown).collect();
    let mut rows = header.rest();
    while !unknown.is_empty() && rows.advance()? {
        let mut filled = unknown.iter().take_while(|&&column| column < rows.width());
        if let Some(&column) = filled.find(|&&it| number(rows.cell(it)).is_some_and(|it| it != 1)) {
            let cause = format!("the column {} is not understood", quoted(header.cell(column)));
            let help = "if it holds the copies, name it `quantity`; if not, remove it";
            return Err(header.at(column, Problem::new(cause).help(help)));
        }
    }
    Ok(())
}

/// Looks at each of the `titles` that the shop does not vouch for.
pub fn reject_false_titles(
    header: &Rows,
    titles: &[usize],
    has_text_column: bool,
    shop: &Titles,
) -> Result<(), Problem> {
    let refuse = |column, why: &str| {
        let cause = format!("the column {} may not be a title: {why}", quoted(header.cell(column)));
        let help = "remove it, or head it `quantity` beside a `title` column; \
            if it is a title, list the titles in a shop file";
        Err(header.at(column, Problem::new(cause).help(help)))
    };
    let mut guessed = Vec::new();
    for (place, &column) in titles.iter().enumerate() {
        match header.cell(column) {
            heading if shop.knows(heading) => {}
            heading if sounds_like_bookkeeping(heading) => {
                return refuse(column, "its heading suggests other numbers");
            }
            heading if sounds_like_a_title(heading) => {}
            _ if has_text_column && titles.len() == 1 => {
                return refuse(column, "it may count what another column names");
            }
            _ => guessed.push(place),
        }
    }
    if guessed.is_empty() {
        return Ok(());
    }
    let Survey { columns, rows } = Survey::of(header.rest(), titles)?;
    let used = columns.iter().filter(|it| it.filled > 0).count();
    let has_small_column = columns.iter().any(|it| it.large == 0 && it.filled > 0);
    for place in guessed {
        // In a row or two, a title can equal the others by chance. Totals tend to come last.
        let rows_needed = match used {
            ..=2 => 3,
            _ if place + 1 == titles.len() => 1,
            _ => 2,
        };
        if rows >= rows_needed && columns[place].sums == rows {
            return refuse(titles[place], "in every row it is the sum of the others");
        }
        if has_small_column && columns[place].large == rows {
            return refuse(titles[place], "its numbers are all far larger than the others");
        }
    }
    Ok(())
}

/// The numbers in some columns, in the rows that have any.
struct Survey {
    columns: Vec<RowCounts>,
    rows: usize,
}

/// In how many rows a column is above 0, is large, and is the sum of the other columns.
#[derive(Clone, Default)]
struct RowCounts {
    filled: usize,
    large: usize,
    sums: usize,
}

impl Survey {
    fn of(mut rows: Rows, columns: &[usize]) -> Result<Self, Problem> {
        let mut survey = Self { columns: vec![RowCounts::default(); columns.len()], rows: 0 };
        let mut numbers = Vec::new();
        while rows.advance()? {
            let present = columns.iter().take_while(|&&column| column < rows.width());
            numbers.clear();
            numbers.extend(present.map(|&column| number(rows.cell(column)).unwrap_or(0)));
            let all: u64 = numbers.iter().sum();
            survey.rows += usize::from(all > 0);
            for (counts, &number) in survey.columns.iter_mut().zip(&numbers) {
                counts.filled += usize::from(number > 0);
                counts.large += usize::from(number >= LARGE);
                counts.sums += usize::from(number > 0 && number == all - number);
            }
        }
        Ok(survey)
    }
}

fn number(cell: &str) -> Option<u64> {
    cell.starts_with(|first: char| first.is_ascii_digit()).then(|| quantity::parse(cell).ok())?
}
