//! The hand-in that `play` saves and `solve` prints.

use crate::grid::{Grid, Move, RuleSet, Step};

/// The start, a line for each move or V group, and the end. Moves that cannot be played are still
/// written, without an end, so that nothing is lost.
pub fn write(start: &Grid, moves: &[Move], rules: RuleSet) -> String {
    let steps = moves.chunk_by(Step::joins_v_group).map(Step::name_of);
    let lines: String =
        steps.zip(1..).map(|(step, number)| format!("{number}. {step}\n")).collect();
    let end = start.apply_all(moves).ok().filter(|_| !moves.is_empty());
    let end = end.map(|end| format!("\n{}", end.drawing()));
    format!("Rules: {rules}\n\n{}\n{lines}{}", start.drawing(), end.unwrap_or_default())
}
