//! The grid game has no modelled faults. Its suite is the handout's figures, with their shortest.

use super::Fault;
use super::suite::Modelled;
use crate::budget::Budget;
use crate::grid::{DEFAULT_WORK, Figure, Grid, RuleSet, solve};

pub struct Grids;

impl Modelled for Grids {
    type Input = Grid;
    /// The fewest moves that remove every smell.
    type Answer = usize;

    fn inputs() -> impl Iterator<Item = Grid> {
        Figure::all().map(Figure::grid)
    }

    fn essentials() -> Vec<Grid> {
        Self::inputs().collect()
    }

    fn right(grid: &Grid) -> Option<usize> {
        let solution = solve(grid, RuleSet::default(), &mut Budget::new(DEFAULT_WORK));
        solution.proven.then_some(solution.moves.len())
    }

    fn faults(_tested: &[Grid]) -> Vec<Fault<Grid, usize>> {
        Vec::new()
    }
}
