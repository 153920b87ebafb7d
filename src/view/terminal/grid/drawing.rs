//! A grid, its smells, and one step.

use crate::grid::{Grid, Place, Step};
use crate::view::terminal::style;
use crate::view::terminal::table::table;
use crate::words;

/// Narrower panes would make the frame jump about from one step to the next.
const NARROWEST_PANE: usize = 2;

/// The grid in five lines, with brackets round the `marked` panes.
pub fn draw(grid: &Grid, marked: &[Place]) -> String {
    let rows = Place::rows();
    let widths: [usize; 6] = std::array::from_fn(|at| {
        rows.iter().map(|row| grid.total(row[at])).fold(NARROWEST_PANE, usize::max)
    });
    let line = |row: [Place; 6]| {
        let pane = |at: usize| pane(grid, row[at], widths[at], marked.contains(&row[at]));
        [0, 2, 4].map(|at| pane(at) + &pane(at + 1)).join(&style::faint('|'))
    };
    let ruling = [0, 2, 4].map(|at| "-".repeat(widths[at] + widths[at + 1] + 4)).join("+");
    let [first, second, third, fourth] = rows.map(line);
    let lines = [first, second, style::faint(ruling), third, fourth];
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn pane(grid: &Grid, place: Place, width: usize, is_marked: bool) -> String {
    let text = grid.pane_text(place);
    let padding = " ".repeat(width - text.len());
    match (is_marked, grid.total(place)) {
        (true, _) => style::accent(format!("[{text}]")) + &padding,
        (false, 0) => format!(" {} {padding}", style::faint(text)),
        (false, _) => format!(" {text} {padding}"),
    }
}

/// A line for each smell: its name, where it is, and what it means.
pub fn smells(grid: &Grid) -> String {
    let row = |smell: crate::grid::Smell| {
        let places = words::list(smell.places(grid), "and");
        vec![style::caution(smell), format!("at {places}"), style::faint(smell.description())]
    };
    let rows: Vec<Vec<String>> = grid.smells().iter().map(row).collect();
    if rows.is_empty() { style::good("No smell.") + "\n" } else { table(&[], &rows) }
}

/// The step's number, name and rule, then the grid after it with the changed panes marked.
pub fn step(number: usize, step: &Step) -> String {
    let name = style::strong(format!("{number}. {step}"));
    let change = smell_change(&step.before, &step.after).map(|change| format!(" ({change})"));
    let meaning = style::faint(format!("# {}: {}", step.title(), step.description()));
    let drawing = draw(&step.after, &step.changed());
    format!("{name}  {meaning}{}\n{drawing}", change.unwrap_or_default())
}

/// `removes basement, adds duplication`, or `None` if the smells are the same.
pub fn smell_change(before: &Grid, after: &Grid) -> Option<String> {
    let (before, after) = (before.smells(), after.smells());
    let (removed, added) = (before.without(after), after.without(before));
    let clauses = [
        (!removed.is_empty()).then(|| style::good(format!("removes {removed}"))),
        (!added.is_empty()).then(|| style::caution(format!("adds {added}"))),
    ];
    clauses.into_iter().flatten().reduce(|first, second| format!("{first}, {second}"))
}
