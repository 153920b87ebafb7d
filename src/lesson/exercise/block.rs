//! The pieces that questions and answers are made of.

use crate::budget::Budget;
use crate::grid::{DEFAULT_WORK, Grid, Move, Step};

/// A piece of a question or an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Paragraph(String),
    Grid { caption: String, grid: Grid },
    Steps { start: Grid, steps: Vec<Step> },
    Table { header: Vec<String>, rows: Vec<Vec<String>> },
}

pub fn heading(text: impl Into<String>) -> Block {
    Block::Heading(text.into())
}

pub fn paragraph(text: impl Into<String>) -> Block {
    Block::Paragraph(text.into())
}

pub fn drawn(caption: impl Into<String>, grid: Grid) -> Block {
    Block::Grid { caption: caption.into(), grid }
}

/// Moves that cannot be played come out as no steps, which the tests would catch.
pub fn steps(start: Grid, moves: &[Move]) -> Block {
    Block::Steps { start, steps: Step::with_v_groups(&start, moves).unwrap_or_default() }
}

pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Block {
    Block::Table {
        header: header.map(String::from).into(),
        rows: rows.into_iter().map(Vec::from).collect(),
    }
}

/// The work that one search in an answer is allowed.
pub fn budget() -> Budget<'static> {
    Budget::new(DEFAULT_WORK)
}
