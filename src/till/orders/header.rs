//! Finds an order file's header, among whatever stands above it, and so its delimiter.

use std::cmp::Reverse;

use super::heading::{ColumnRole, mean_the_same};
use super::rows::Rows;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::words;

const DELIMITERS: [u8; 4] = *b",;\t|";
const ROWS_SEARCHED: usize = 50;
/// As many as a spreadsheet has.
const MAX_COLUMNS: usize = 16_384;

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

/// Whether `row` is the header again, as in files that were joined end to end. Below a header with
/// other columns, every cell would be misread, so that is refused.
pub fn is_repeated(headings: &[String], order: usize, row: &Rows) -> Result<bool, Problem> {
    let heads_orders = |cell: &str| {
        // This is asked of every order, and finding a role is slow.
        let start = cell.trim_start_matches(['\u{feff}', '"']).get(.."order".len());
        let is_likely = start.is_some_and(|start| start.eq_ignore_ascii_case("order"))
            && !cell.ends_with(|last: char| last.is_ascii_digit());
        cell == headings[order] || is_likely && ColumnRole::of(cell) == ColumnRole::Order
    };
    let is_a_heading = |cell| headings.iter().any(|heading| mean_the_same(heading, cell));
    if !row.cells().any(heads_orders) || !is_a_heading(row.cell(order)) {
        return Ok(false);
    }
    let heading = |column: usize| headings.get(column).map_or("", String::as_str);
    let mut columns = 0..headings.len().max(row.width());
    let Some(column) = columns.find(|&column| !mean_the_same(heading(column), row.cell(column)))
    else {
        return Ok(true);
    };
    let problem = Problem::new("this is a second header, and its columns differ from the first's");
    Err(row.at(column, problem.help("price each part as a file of its own")))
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
        let roles: Vec<ColumnRole> = rows
            .cells()
            .take(MAX_COLUMNS)
            .filter(|cell| !cell.is_empty())
            .map(ColumnRole::of)
            .collect();
        if roles.len() > 1 && roles.contains(&ColumnRole::Order) {
            let likelihood = (roles.contains(&ColumnRole::Title), roles.len());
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
