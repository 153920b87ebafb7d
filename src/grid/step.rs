//! A sequence of moves as it is shown: step by step, with the grid after each.

use std::fmt;

use super::{Direction, Grid, IllegalMove, Move, Place};
use crate::words;

/// One move, or a V group: a run of verticals taken together. It displays as its moves' full names.
///
/// ```
/// use bunkai::grid::{Figure, Step};
///
/// let moves = ["V2X@d".parse()?, "V2X@e".parse()?, "R2XX@a".parse()?];
/// let steps = Step::with_v_groups(&Figure::FOUR_A.grid(), &moves)?;
/// assert_eq!(steps[0].to_string(), "V2X@d + V2X@e");
/// assert_eq!(steps[1].title(), "rotation");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The grid before the step.
    pub before: Grid,
    /// The move, or the moves of the V group.
    pub moves: Vec<Move>,
    /// The grid after it.
    pub after: Grid,
}

impl Step {
    /// One step for each of `moves`.
    ///
    /// # Errors
    /// At the first move that cannot be played.
    pub fn each(start: &Grid, moves: &[Move]) -> Result<Vec<Self>, IllegalMove> {
        Self::replay(start, moves.chunks(1))
    }

    /// The same, but with each run of verticals as one step.
    ///
    /// # Errors
    /// At the first move that cannot be played.
    pub fn with_v_groups(start: &Grid, moves: &[Move]) -> Result<Vec<Self>, IllegalMove> {
        Self::replay(start, moves.chunk_by(Self::joins_v_group))
    }

    /// The places whose tokens it changes.
    pub fn changed(&self) -> Vec<Place> {
        self.before.differences(&self.after)
    }

    /// The rule's name in words: `rotation`, `pane, reversed` or `V group`.
    pub fn title(&self) -> String {
        match self.moves[..] {
            [only] if only.direction() == Direction::Reversed => {
                format!("{}, reversed", only.rule().family().name())
            }
            [only] => only.rule().family().name().to_owned(),
            _ => "V group".to_owned(),
        }
    }

    /// What it does, in words.
    pub fn description(&self) -> String {
        match self.moves[..] {
            [only] => only.description(),
            _ => words::count(self.moves.len(), "vertical move"),
        }
    }

    pub(crate) fn joins_v_group(last: &Move, next: &Move) -> bool {
        last.is_vertical() && next.is_vertical()
    }

    pub(crate) fn name_of(moves: &[Move]) -> String {
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" + ")
    }

    fn replay<'a>(
        start: &Grid,
        groups: impl Iterator<Item = &'a [Move]>,
    ) -> Result<Vec<Self>, IllegalMove> {
        let mut grid = *start;
        let play = |moves: &[Move]| {
            let before = grid;
            grid = before.apply_all(moves)?;
            Ok(Self { before, moves: moves.to_vec(), after: grid })
        };
        groups.map(play).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Self::name_of(&self.moves))
    }
}
