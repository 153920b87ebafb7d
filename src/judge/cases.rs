//! A suite of cases, and the audit of one.

use crate::diamond::Letter;
use crate::grid::Grid;
use crate::judge::faults::diamond::{Diamonds, Rows};
use crate::judge::faults::grid::Grids;
use crate::judge::faults::potter::{Baskets, Books, Cents};
use crate::judge::faults::suite::{Audit, Escape, Mistake, Modelled, Telling};
use crate::judge::potter::in_euros;
use crate::terminal::table::{Align, table};
use crate::terminal::{plain, style};
use crate::words::count;

/// A kata's inputs and answers, each short enough for a cell of a table.
pub trait Cells: Modelled {
    const HEADINGS: [&str; 2];

    fn input(input: &Self::Input) -> String;
    fn answer(answer: &Self::Answer) -> String;
}

impl Cells for Diamonds {
    const HEADINGS: [&str; 2] = ["letter", "rows"];

    fn input(letter: &Letter) -> String {
        letter.to_string()
    }

    fn answer(rows: &Rows) -> String {
        const MOST_ROWS_SHOWN: usize = 7;
        if rows.len() > MOST_ROWS_SHOWN { count(rows.len(), "row") } else { format!("{rows:?}") }
    }
}

impl Cells for Baskets {
    const HEADINGS: [&str; 2] = ["basket", "price"];

    fn input(books: &Books) -> String {
        let titles: Vec<String> = books.iter().map(u8::to_string).collect();
        if books.is_empty() { "empty".into() } else { titles.join(" ") }
    }

    fn answer(cents: &Cents) -> String {
        in_euros(*cents)
    }
}

impl Cells for Grids {
    const HEADINGS: [&str; 2] = ["grid", "shortest"];

    fn input(grid: &Grid) -> String {
        grid.to_string()
    }

    fn answer(moves: &usize) -> String {
        moves.to_string()
    }
}

pub fn suite<S: Cells>(suite: &[Telling<S>]) -> String {
    let mut headings = S::HEADINGS.to_vec();
    if suite.iter().any(|telling| !telling.exposes.is_empty()) {
        headings.push("exposes");
    }
    let row = |Telling { case, exposes }: &Telling<S>| {
        vec![S::input(&case.input), S::answer(&case.expected), exposes.join(", ")]
    };
    let rows =
        [headings.iter().map(style::strong).collect()].into_iter().chain(suite.iter().map(row));
    table(&[Align::Left, Align::Right], &rows.collect::<Vec<_>>())
}

pub fn audit<S: Cells>(audit: &Audit<S>) -> String {
    let mut lines = vec![format!("Read {}.", count(audit.cases, "case"))];
    lines.push(match audit.mistakes.len() {
        0 => style::good("No expected value is wrong."),
        wrong => style::bad(format!("{} wrong:", count(wrong, "expected value"))),
    });
    lines.extend(audit.mistakes.iter().map(mistake));
    lines.extend(
        audit
            .undecided
            .iter()
            .map(|case| format!("{} {}", style::caution("Not proven either way:"), plain(case))),
    );
    lines.push(match audit.escapes.len() {
        0 => style::good("No modelled fault passes them."),
        passing => style::bad(format!("{} would pass:", count(passing, "modelled fault"))),
    });
    lines.extend(audit.escapes.iter().map(escape));
    lines.join("\n") + "\n"
}

fn mistake<S: Cells>(Mistake { description, written, right }: &Mistake<S>) -> String {
    let (input, answer, written) =
        (S::input(&right.input), S::answer(&right.expected), S::answer(written));
    let right = if answer == written { "rows that differ from these".into() } else { answer };
    format!("  {}: {input} gives {right}, not {written}", plain(description))
}

fn escape<S: Cells>(Escape { fault, add }: &Escape<S>) -> String {
    let case = format!("{} gives {}", S::input(&add.input), S::answer(&add.expected));
    format!("  {}: {}\n    add: {}", style::strong(fault.id), fault.behaviour, style::accent(case))
}
