//! Whether one grid is a refactoring of another.

use super::invariant::Invariant;
use super::solver::by_search::Exploration;
use super::solver::by_tally::{self, End};
use super::solver::{by_pane, gather_verticals};
use super::tidy::Tidier;
use super::{Column, DEFAULT_WORK, Family, Grid, Move, RuleSet};
use crate::budget::Budget;

/// Why no moves were found between two grids.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotJoined {
    /// There are none. The text names the invariant that the change breaks.
    #[error("{0}")]
    Impossible(String),
    /// The search gave up. Only a rule set that is not [decidable](RuleSet::is_decidable) does so.
    #[error("The search found neither moves that join them nor a reason why none can.")]
    Undecided,
}

/// Moves that lead from `before` to `after`. They are the fewest unless the budget runs out.
///
/// # Errors
/// If there are none, or if that cannot be decided.
///
/// ```
/// use bunkai::budget::Budget;
/// use bunkai::grid::{DEFAULT_WORK, Grid, NotJoined, RuleSet, join};
///
/// let before: Grid = ". . . . . . / X . . . . . / . . . . . . / . . . . . .".parse()?;
/// let after: Grid = ". X . . . . / . . . . . . / . . . . . . / . . . . . .".parse()?;
/// let budget = &mut Budget::new(DEFAULT_WORK);
///
/// assert!(matches!(join(&before, &after, RuleSet::STANDARD, budget), Err(NotJoined::Impossible(_))));
/// assert_eq!(join(&before, &after, RuleSet::WITH_DIAGONAL, budget)?, ["D24X@a".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn join(
    before: &Grid,
    after: &Grid,
    rules: RuleSet,
    budget: &mut Budget,
) -> Result<Vec<Move>, NotJoined> {
    if let Some(broken) = broken_invariant(before, after, rules) {
        return Err(NotJoined::Impossible(broken));
    }
    let columns = Column::ALL.map(|column| {
        Gap { before: before.only(column), after: after.only(column), column, rules }.close(budget)
    });
    let is_impossible = |error: &&NotJoined| matches!(error, NotJoined::Impossible(_));
    if let Some(certain) = columns.iter().filter_map(|it| it.as_ref().err()).find(is_impossible) {
        return Err(certain.clone());
    }
    let [left, middle, right] = columns;
    let moves = gather_verticals([left?, middle?, right?]);
    (before.apply_all(&moves) == Ok(*after)).then_some(moves).ok_or(NotJoined::Undecided)
}

/// The invariant of `rules` that tells the two grids apart, in two sentences.
pub(crate) fn broken_invariant(before: &Grid, after: &Grid, rules: RuleSet) -> Option<String> {
    let invariant = Invariant::of(rules);
    let breach = invariant.breach(before, after)?;
    Some(format!("No move of {rules} changes {invariant}. But {breach}."))
}

/// One column's part of the question.
#[derive(Clone, Copy)]
struct Gap {
    before: Grid,
    after: Grid,
    column: Column,
    rules: RuleSet,
}

impl Gap {
    fn close(self, budget: &mut Budget) -> Result<Vec<Move>, NotJoined> {
        if self.before == self.after {
            return Ok(Vec::new());
        }
        self.directly(budget).or_else(|failure| match failure {
            NotJoined::Undecided => self.by_way_of_small_grids(),
            certain => Err(certain),
        })
    }

    fn directly(self, budget: &mut Budget) -> Result<Vec<Move>, NotJoined> {
        let Self { before, after, column, rules } = self;
        if !rules.is_decidable() {
            return self.by_search(budget);
        }
        let moves = if rules.contains(Family::Rotation) {
            by_tally::shortest(&before, column, &[End::exactly(&after, column)], rules, budget).ok()
        } else {
            by_pane::join(&before, &after, column, rules)
        };
        moves.ok_or(NotJoined::Undecided)
    }

    fn by_search(self, budget: &mut Budget) -> Result<Vec<Move>, NotJoined> {
        let Self { before, after, column, rules } = self;
        let [near, far] = [before, after].map(|it| Exploration::around(&it, column, rules, budget));
        match near.meeting(&far) {
            Some([out, back]) => Ok(out.into_iter().chain(undoing(back)).collect()),
            None if near.horizon().is_some() && far.horizon().is_some() => {
                Err(NotJoined::Undecided)
            }
            None => Err(NotJoined::Impossible(format!(
                "Every form that {column} can take under {rules} was tried, and none is the other."
            ))),
        }
    }

    /// Shrinks both grids, joins what is left, which is next to nothing, and grows it again.
    fn by_way_of_small_grids(self) -> Result<Vec<Move>, NotJoined> {
        let [(out, before), (back, after)] =
            [self.before, self.after].map(|it| Tidier::shrunk(&it, self.column, self.rules));
        if out.is_empty() && back.is_empty() && !self.rules.is_decidable() {
            return Err(NotJoined::Undecided);
        }
        let bridge = Self { before, after, ..self }.directly(&mut Budget::new(DEFAULT_WORK))?;
        Ok(out.into_iter().chain(bridge).chain(undoing(back)).collect())
    }
}

fn undoing(moves: Vec<Move>) -> impl Iterator<Item = Move> {
    moves.into_iter().rev().map(Move::reversed)
}
