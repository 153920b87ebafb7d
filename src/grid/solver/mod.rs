//! The best clean-up of a grid: the fewest kinds of smell, then the fewest moves.
//!
//! Once it is settled which smells may stay and which kind of token is kept (an *allowance*), the
//! three columns are independent. So each allowance is tried, and each column is solved alone, in
//! the way that suits the rules:
//!
//! - `by_pane`: without rotations the panes are independent too, and have only a few useful ends.
//! - `by_tally`: with them, first count how often each move is needed, then find an order.
//! - `by_search`: under any other rule set, explore breadth first, which may prove nothing.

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

use super::{Column, Family, Grid, Move, RuleSet, Smell, Smells, Window};
use crate::budget::Budget;
use allowance::Allowance;
use column::{ColumnSolver, Route};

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
    let columns = Columns(Column::ALL.map(|column| ColumnSolver::new(grid, column, rules, budget)));
    let fewest = columns.possible().next().map_or(Smell::ALL.len(), |first| first.smells.len());
    let best = columns.best_leaving(fewest, budget);
    let (moves, end) = replayed(grid, best.moves);

    let smells = end.smells();
    let is_decided = smells.is_empty() || (columns.horizon().is_none() && smells.len() == fewest);
    let saw_all_shorter = columns.horizon().is_none_or(|far| moves.len() <= far + 1);
    let explain = |smell| {
        if is_decided {
            Stay::forced(smell, &end, rules, columns.least_without(smell))
        } else {
            Stay::unproven(smell)
        }
    };
    let proven = best.shortest && is_decided && saw_all_shorter;
    Solution { stays: smells.iter().map(explain).collect(), moves, end, proven }
}

struct Columns([ColumnSolver; 3]);

impl Columns {
    /// The allowances that every column can meet, from the strictest up.
    fn possible(&self) -> impl Iterator<Item = Allowance> {
        Allowance::all().filter(|&allowance| self.0.iter().all(|column| column.can_meet(allowance)))
    }

    /// The shortest route that leaves this many kinds of smell. A tie goes to the earlier allowance.
    fn best_leaving(&self, smells: usize, budget: &mut Budget) -> Route {
        let mut shortest = true;
        let allowances = self.possible().take_while(|allowance| allowance.smells.len() == smells);
        let candidates = allowances.map(|allowance| {
            let routes = self.0.each_ref().map(|column| column.meet(allowance, budget));
            shortest &= routes.iter().all(|route| route.shortest);
            gather_verticals(routes.map(|route| route.moves))
        });
        let moves = candidates.min_by_key(Vec::len).unwrap_or_default();
        Route { moves, shortest }
    }

    /// The fewest smells that stay if `smell` does not, if it can go at all.
    fn least_without(&self, smell: Smell) -> Option<Smells> {
        self.possible().map(|allowance| allowance.smells).find(|smells| !smells.contains(smell))
    }

    fn horizon(&self) -> Option<usize> {
        self.0.iter().filter_map(ColumnSolver::horizon).min()
    }
}

/// The fewest moves that remove every sou'wester when each window is on its own, if that is proven.
pub(super) fn fewest_moves_to_clear_souwesters(
    grid: &Grid,
    rules: RuleSet,
    budget: &mut Budget,
) -> Option<usize> {
    // Verticals are no help to a window that stands alone, so it may be solved as a column.
    let rules = Some(rules.with(Family::Vertical)).filter(|rules| rules.is_decidable())?;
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

/// Weaves the columns' moves into one sequence so that their verticals fall into shared V groups.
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
