//! A student's hand-in: a grid, then moves, with the grid drawn again wherever the student likes.
//! One file may hold several, and written answers to the exercises.
//!
//! Students write notes too, so a word that is nothing like a move or a pane is passed over. A word
//! that is nearly one is an error, since passing over it would change the mark.

mod answer;
mod homework;
mod line;
mod mark;
mod parse;
pub mod report;
mod section;

pub use super::game::Help;
pub use homework::{Homework, Part, parse};
pub use mark::{Assessment, Mark};

use super::game::Game;
use crate::grid::{Grid, Move, MoveName, RuleSet, Step};

/// Where a room keeps those that it is sent.
pub const FOLDER: &str = "grid-hand-ins";

/// Room for the longest solution that `solve` prints.
pub const MAX_BYTES: u64 = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub student: Option<String>,
    /// The rule set that it says it was played under.
    pub rules: Option<RuleSet>,
    pub help: Option<Help>,
    pub start: Grid,
    pub entries: Vec<Entry>,
}

impl HandIn {
    fn has_moves(&self) -> bool {
        self.entries.iter().any(|entry| entry.name().is_some())
    }
}

/// A move or a drawing, and the line on which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub item: Item,
    pub is_in_a_sentence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(MoveName),
    Drawing(Grid),
}

/// What `play` saves.
pub fn of_game(game: &Game, student: Option<&str>) -> String {
    let student =
        student.map(|it| it.replace(char::is_control, " ")).filter(|it| !it.trim().is_empty());
    let heading = student.map(|it| format!("Name: {}\n", it.trim())).unwrap_or_default();
    let heading = heading + &game.help().map(|it| format!("Help: {it}\n")).unwrap_or_default();
    heading + &write(&game.start(), &game.moves(), game.rules())
}

/// The hand-in that `play` saves and `solve` prints: the start, a line for each move or V group,
/// and the end. Moves that cannot be played are still written, without an end, so that
/// nothing is lost.
pub fn write(start: &Grid, moves: &[Move], rules: RuleSet) -> String {
    let steps = moves.chunk_by(Step::joins_v_group).map(Step::name_of);
    let lines: String =
        steps.zip(1..).map(|(step, number)| format!("{number}. {step}\n")).collect();
    let end = start.apply_all(moves).ok().filter(|_| !moves.is_empty());
    let end = end.map(|end| format!("\n{}", end.drawing()));
    format!("Rules: {rules}\n\n{}\n{lines}{}", start.drawing(), end.unwrap_or_default())
}
