//! The best clean-up of a grid: the fewest kinds of smell, then the fewest moves.
//!
//! Once it is settled which smells may stay and which kind of token is kept (an *allowance*), the
//! three columns are independent. So each allowance is tried, and each column is solved alone, in
//! the way that suits the rules:
//!
//! - [`by_pane`]: without rotations the panes are independent too, and have only a few useful ends.
//! - [`by_tally`]: with them, first count how often each move is needed, then find an order.
//! - [`by_search`]: under any other rule set, explore breadth first, which may prove nothing.

mod allowance;
pub(super) mod by_pane;
pub(super) mod by_search;
pub(super) mod by_tally;
mod column;
mod order;
mod shape;
mod stay;
mod tally;

pub use stay::Stay;

use super::{Column, Grid, Move, RuleSet, Smell};
use crate::budget::Budget;
use allowance::Allowance;
use column::ColumnSolver;

/// The work that the `bunkai` command allows one question. A unit is one step of a search.
pub const DEFAULT_WORK: u64 = 30_000_000;

/// A clean-up. Its moves are always legal, whether or not they are proven best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, with verticals gathered into runs.
    pub moves: Vec<Move>,
    /// The grid that they lead to.
    pub end: Grid,
    /// Whether it is certain that nothing is better: neither fewer smells, nor fewer moves.
    pub proven: bool,
    /// The smells that `end` still has, each with the reason.
    pub stays: Vec<Stay>,
}

impl Solution {
    /// Whether smells stay that a longer search might have removed.
    pub fn is_undecided(&self) -> bool {
        self.stays.iter().any(|stay| !stay.is_proven())
    }
}

/// The shortest way to remove every smell or, where `rules` cannot do that, the best.
///
/// If the budget runs out, the solution is still valid but is not marked as proven.
///
/// ```
/// use bunkai::budget::Budget;
/// use bunkai::grid::{DEFAULT_WORK, Figure, RuleSet, Smell, solve};
///
/// let clean = solve(&Figure::FOUR_C.grid(), RuleSet::default(), &mut Budget::new(DEFAULT_WORK));
/// assert_eq!((clean.moves.len(), clean.proven), (23, true));
///
/// let best = solve(&Figure::THREE.grid(), RuleSet::VP, &mut Budget::new(DEFAULT_WORK));
/// assert_eq!((best.moves.len(), best.stays[0].smell()), (11, Smell::Conflict));
/// ```
pub fn solve(grid: &Grid, rules: RuleSet, budget: &mut Budget) -> Solution {
    if grid.smells().is_empty() {
        return Solution { moves: Vec::new(), end: *grid, proven: true, stays: Vec::new() };
    }
    let columns = Column::ALL.map(|column| ColumnSolver::new(grid, column, rules, budget));
    let possible =
        || Allowance::all().filter(|&it| columns.iter().all(|column| column.can_meet(it)));
    let fewest = possible().next().map_or(Smell::ALL.len(), |first| first.smells.len());

    let mut best: Option<Vec<Move>> = None;
    let mut finished = true;
    for allowance in possible().take_while(|allowance| allowance.smells.len() == fewest) {
        let routes = columns.each_ref().map(|column| column.meet(allowance, budget));
        finished &= routes.iter().all(|route| route.shortest);
        let moves = gather_verticals(routes.map(|route| route.moves));
        if best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            best = Some(moves);
        }
    }

    let (moves, end) = replayed(grid, best.unwrap_or_default());
    let sees_all = columns.iter().all(|column| column.horizon().is_none());
    let decided = end.smells().is_empty() || (sees_all && end.smells().len() == fewest);
    let in_sight =
        |column: &ColumnSolver| column.horizon().is_none_or(|far| moves.len() <= far + 1);
    let proven = finished && decided && columns.iter().all(in_sight);
    let explain = |smell| {
        let without = || possible().map(|it| it.smells).find(|smells| !smells.contains(smell));
        if decided { Stay::forced(smell, &end, rules, without()) } else { Stay::unproven(smell) }
    };
    Solution { stays: end.smells().iter().map(explain).collect(), moves, end, proven }
}

/// The fewest moves that remove every sou'wester when each window is on its own, if that is proven.
#[cfg(feature = "cli")]
pub(super) fn fewest_moves_to_clear_souwesters(
    grid: &Grid,
    rules: RuleSet,
    budget: &mut Budget,
) -> Option<usize> {
    use super::Window;
    // Verticals are no help to a window that stands alone, so it may be solved as a column.
    let rules = Some(rules.with(super::Family::Vertical)).filter(|rules| rules.is_decidable())?;
    let smells = [Smell::Duplication, Smell::Conflict].into_iter().collect();
    let allowance = Allowance::all().find(|allowance| allowance.smells == smells)?;
    let clear = |window| {
        let alone = grid.window_as(window, Window::A);
        let route = ColumnSolver::new(&alone, Column::Left, rules, budget).meet(allowance, budget);
        route.shortest.then_some(route.moves.len())
    };
    Window::ALL.into_iter().map(clear).sum()
}

/// The check apart from the search: only moves that can really be played are handed out.
fn replayed(start: &Grid, moves: Vec<Move>) -> (Vec<Move>, Grid) {
    start.apply_all(&moves).map_or((Vec::new(), *start), |end| (moves, end))
}

/// Weaves the columns' moves into one sequence with as few V groups as their orders allow.
pub(super) fn gather_verticals(columns: [Vec<Move>; 3]) -> Vec<Move> {
    let total = columns.iter().map(Vec::len).sum();
    let mut columns = columns.map(|moves| moves.into_iter().peekable());
    let mut woven = Vec::with_capacity(total);
    while woven.len() < total {
        for vertical in [false, true] {
            for column in &mut columns {
                woven.extend(std::iter::from_fn(|| {
                    column.next_if(|it| it.is_vertical() == vertical)
                }));
            }
        }
    }
    woven
}
