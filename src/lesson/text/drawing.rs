//! A grid, its smells, and one step.

use crate::grid::{Grid, Place, Smell, Step};
use crate::terminal::style;
use crate::terminal::table::table;
use crate::words;

/// The grid in five lines, with brackets round the `marked` panes.
pub fn draw(grid: &Grid, marked: &[Place]) -> String {
    let pane = |place, text: &str| match (marked.contains(&place), grid.total(place)) {
        (true, _) => style::accent(format!("[{text}]")),
        (false, 0) => format!(" {} ", style::faint(text)),
        (false, _) => format!(" {text} "),
    };
    grid.drawn_with(pane, |frame| style::faint(frame))
}

/// The grid, with a comment that says what its windows and panes are called.
pub fn labelled(grid: &Grid) -> String {
    let legend = style::faint("# windows: a b c above d e f; panes of each: 3 2 above 4 1");
    format!("{}{legend}\n", draw(grid, &[]))
}

/// A line for each smell: its name, what it means, and where it is.
pub fn smells(grid: &Grid) -> String {
    let row = |smell: Smell| {
        let places = words::list(smell.places(grid), "and");
        vec![style::caution(smell), format!("{}: {}", smell.description(), style::accent(places))]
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
