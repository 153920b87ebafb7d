//! The table of marked hand-ins.

use crate::grid::RuleSet;
use crate::lesson::hand_in::report::{MarkedRow, Standing};
use crate::terminal::table::{Align, table};
use crate::terminal::{one_line, style};
use crate::words;

const HEADER: [&str; 8] =
    ["file", "student", "grid", "verdict", "moves", "shortest", "smells left", "first fault"];

pub fn marks(rows: &[MarkedRow]) -> String {
    let header = HEADER.map(style::faint).to_vec();
    let lines: Vec<_> = std::iter::once(header).chain(rows.iter().map(cells)).collect();
    let aligns = [Align::Left, Align::Left, Align::Left, Align::Left, Align::Right, Align::Right];
    let tally = Standing::ALL.into_iter().filter_map(|standing| {
        let count = rows.iter().filter(|row| row.verdict == standing).count();
        (count > 0).then(|| format!("{count} {}", standing.name()))
    });
    let total = words::count(rows.len(), "hand-in");
    format!("{}\n{total}: {}.\n", table(&aligns, &lines), words::list(tally, "and"))
}

fn cells(row: &MarkedRow) -> Vec<String> {
    let [file, student, grid, rules, _, moves, shortest, smells, step, line, note] =
        row.cells().map(|cell| one_line(&cell));
    // A student's own choice of rules must not go unseen.
    let is_usual = rules.is_empty() || rules == RuleSet::default().to_string();
    let grid = if is_usual { grid } else { format!("{grid} under {rules}") };
    let place =
        [("step", step), ("line", line)].into_iter().filter(|(_, number)| !number.is_empty());
    let place: Vec<String> = place.map(|(unit, number)| format!("{unit} {number}")).collect();
    let note = if place.is_empty() { note } else { format!("{}: {note}", place.join(", ")) };
    vec![file, student, grid, verdict(row.verdict), moves, shortest, smells, note]
}

fn verdict(standing: Standing) -> String {
    match standing {
        Standing::Solved => style::good(standing.name()),
        Standing::Unfinished | Standing::Undecided => style::caution(standing.name()),
        Standing::Wrong | Standing::Unreadable => style::bad(standing.name()),
    }
}
