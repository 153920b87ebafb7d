//! What comes of reading a list of names.

use crate::grid::{Grid, Move};

/// One way to read a list of names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The moves in full. A bare `V` has become the verticals that it stands for.
    pub moves: Vec<Move>,
    /// The grid that they lead to.
    pub end: Grid,
}

/// Why a list of names has no one reading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misreading {
    /// However the names before it are read, this one cannot be played.
    #[error("{reason}")]
    #[non_exhaustive]
    Illegal {
        /// Which name, counted from 0.
        index: usize,
        /// What is missing, in words.
        reason: String,
        /// A reading of the names before it.
        so_far: Box<Reading>,
    },
    /// The names can be played, but never so as to end on the grid that was given.
    #[error("{reason}")]
    #[non_exhaustive]
    WrongEnd {
        /// Where the ends differ, in words.
        reason: String,
        /// A reading that ends near it, unless there were too many to find one.
        nearest: Option<Box<Reading>>,
    },
    /// Equally good readings end on different grids. These are the first few.
    #[error("the moves can be read in more than one way")]
    Ambiguous(Vec<Reading>),
    /// There is a bare `V`, but no grid after it to tell which tokens it moves.
    #[error("a bare V does not say which tokens move")]
    OpenGroup,
    /// There are too many readings to try within the work allowed.
    #[error("there are too many moves, or readings of bare names, to try them all")]
    Undecided,
}
