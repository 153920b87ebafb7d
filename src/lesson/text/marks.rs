//! The table of marked hand-ins.

use crate::grid::RuleSet;
use crate::lesson::hand_in::report::{MarkedRow, Standing};
use crate::terminal::table::{Align, table};
use crate::terminal::{one_line, style};
use crate::words;

const HEADER: [&str; 8] =
    ["file", "student", "grid", "verdict", "moves", "shortest", "smells left", "first fault"];

pub fn marks(rows: &[MarkedRow]) -> String {
    let mut header = HEADER;
    if rows.iter().any(has_a_remark) {
        header[HEADER.len() - 1] = "first fault, or note";
    }
    let header = header.map(style::faint).to_vec();
    let lines: Vec<_> = std::iter::once(header).chain(rows.iter().map(cells)).collect();
    let aligns = [Align::Left, Align::Left, Align::Left, Align::Left, Align::Right, Align::Right];
    let tally = Standing::ALL.into_iter().filter_map(|standing| {
        let count = rows.iter().filter(|row| row.verdict == standing).count();
        (count > 0).then(|| format!("{count} {}", standing.name()))
    });
    let files = rows.chunk_by(|one, next| one.file == next.file).count();
    let parts =
        if files < rows.len() { format!(" in {} parts", rows.len()) } else { String::new() };
    let total = words::count(files, "hand-in") + &parts;
    let answers: String = rows.iter().filter_map(written_answer).collect();
    format!("{}{answers}\n{total}: {}.\n", table(&aligns, &lines), words::list(tally, "and"))
}

fn has_a_remark(row: &MarkedRow) -> bool {
    (row.verdict == Standing::Solved && row.note.is_some())
        || row.easier_rules
        || row.played_under.is_some()
        || row.help.is_some()
        || row.exercise.is_some()
}

fn written_answer(row: &MarkedRow) -> Option<String> {
    let lines = row.answer.as_ref()?.lines().map(|line| format!("  > {}\n", one_line(line)));
    let title = style::strong(format!("{}, exercise {}:", one_line(&row.file), row.exercise?));
    Some(format!("\n{title}\n{}", lines.collect::<String>()))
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
    vec![file, student, grid, verdict(row), moves, shortest, smells, note]
}

fn verdict(row: &MarkedRow) -> String {
    let standing = row.verdict;
    match standing {
        Standing::Solved if row.easier_rules => style::caution("solved (easier rules)"),
        Standing::Solved if row.help.is_some() => style::caution("solved (with help)"),
        Standing::Solved => style::good(standing.name()),
        Standing::Unfinished | Standing::Undecided | Standing::Unmarked => {
            style::caution(standing.name())
        }
        Standing::Wrong | Standing::Unreadable => style::bad(standing.name()),
    }
}
