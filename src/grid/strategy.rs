//! Ways to clean a grid that a person can follow, with no search.

use super::solver::fewest_moves_to_clear_souwesters;
use super::tidy::Tidier;
use super::{Column, Family, Grid, Move, RuleSet, Token, Window, solve};
use crate::budget::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridStrategy {
    /// Removes every smell from any grid.
    General,
    /// Removes any sou'wester, and touches no other window.
    Souwester,
}

/// What a strategy did, beside the least that its job takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyRun {
    pub moves: Vec<Move>,
    pub end: Grid,
    /// `None` if the work ran out before that was proven.
    pub shortest: Option<usize>,
}

impl GridStrategy {
    pub fn name(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::Souwester => "souwester",
        }
    }

    /// The rules that it uses.
    pub fn families(self) -> &'static [Family] {
        match self {
            Self::General => {
                &[Family::Vertical, Family::Pane, Family::Rotation, Family::Horizontal]
            }
            Self::Souwester => &[Family::Pane, Family::Rotation, Family::Horizontal],
        }
    }

    /// What to do, in order.
    pub fn instructions(self) -> &'static [&'static str] {
        match self {
            Self::General => &[
                "Choose the kind of token to keep: the one that the grid has more of.",
                "Lift every token out of the basement, as one V group. Then take each window in turn.",
                "Sweep from pane 1 to pane 4. In each pane cancel X against O, with P, and carry \
                 pairs on, with R. If one unwanted token is left in pane 1, 2 or 3, give it a \
                 partner with P reversed, and carry the two on.",
                "If pane 4 holds an unwanted token, trade it for a kept one in pane 1: P reversed \
                 in pane 2, then H, then R reversed into pane 1, then P. Sweep again.",
                "If a token in pane 4 has company in pane 2, 3 or 4, split that with R reversed \
                 until there is a token in pane 2. Play H, and sweep again.",
            ],
            Self::Souwester => &[
                "If pane 4 holds an X and an O, cancel them with P.",
                "Otherwise, if pane 2 holds the same kind as pane 4, play H.",
                "Otherwise, if pane 3 does, split that token into pane 2 with R reversed, and play H.",
                "Otherwise split a token from pane 4 into pane 3 with R reversed, and cancel there \
                 with P if you can.",
                "Repeat while the sou'wester is there.",
            ],
        }
    }

    /// `rules` matter only to the shortest that the run is compared with.
    pub fn run(self, grid: &Grid, rules: RuleSet, budget: &mut Budget) -> StrategyRun {
        let mut tidier = Tidier::new(grid, RuleSet::STANDARD);
        let shortest = match self {
            Self::General => {
                clean(&mut tidier);
                Some(solve(grid, rules, budget)).filter(|it| it.proven).map(|it| it.moves.len())
            }
            Self::Souwester => {
                Window::ALL.into_iter().for_each(|window| tidier.clear_souwester(window));
                fewest_moves_to_clear_souwesters(grid, rules, budget)
            }
        };
        StrategyRun { moves: tidier.moves, end: tidier.grid, shortest }
    }
}

fn clean(tidier: &mut Tidier) {
    let count = |token| tidier.grid.kind_count(token);
    let kept = if count(Token::O) > count(Token::X) { Token::O } else { Token::X };
    let columns = Column::ALL.map(Column::windows);
    columns.into_iter().for_each(|[_, lower]| tidier.lift(lower));
    columns.into_iter().for_each(|[upper, _]| tidier.settle(upper, kept));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::DEFAULT_WORK;

    fn run(strategy: GridStrategy, top_rows: &str) -> StrategyRun {
        let grid = format!("{top_rows} / . . . . . . / . . . . . .").parse().unwrap();
        strategy.run(&grid, RuleSet::STANDARD, &mut Budget::new(DEFAULT_WORK))
    }

    #[test]
    fn between_equal_numbers_the_xs_are_kept() {
        let end = run(GridStrategy::General, ". . . . . . / . X . O . .").end;
        assert_eq!(end.kind_count(Token::O), 0);
    }

    #[test]
    fn two_souwesters_take_a_move_each() {
        assert_eq!(run(GridStrategy::Souwester, ". X . O . . / X . O . . .").shortest, Some(2));
    }
}
