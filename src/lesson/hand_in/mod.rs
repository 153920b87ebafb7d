//! A student's hand-in: a grid, then moves, with the grid drawn again wherever the student likes.
//!
//! Students write notes too, so a word that is nothing like a move or a pane is passed over. A word
//! that is nearly one is an error, since passing over it would change the mark.

mod line;
mod mark;
mod parse;
pub mod report;
mod write;

pub use mark::{Mark, Verdict};
pub use parse::parse;
pub use write::write;

use crate::grid::{Grid, MoveName, RuleSet};

/// Room for the longest solution that `solve` prints.
pub const MAX_BYTES: u64 = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: Option<String>,
    /// The rule set that it says it was played under.
    pub rules: Option<RuleSet>,
    pub start: Grid,
    pub entries: Vec<Entry>,
}

/// A move or a drawing, and the line on which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(MoveName),
    Drawing(Grid),
}
