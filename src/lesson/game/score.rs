//! The best way to play, and how a game stands against it.

use std::cmp::Ordering;

use crate::budget::Budget;
use crate::grid::{Grid, RuleSet, Smells, Step, solve};
use crate::words;

/// The best way that a search found from some grid.
#[derive(Clone, Debug)]
pub struct BestPlay {
    /// Each run of verticals is one step.
    pub steps: Vec<Step>,
    pub par: Par,
}

/// What a plan achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub smells: Smells,
    pub proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub smells: Smells,
    pub rules: RuleSet,
    /// Finding par takes a search, which a move does not wait for.
    pub par: Option<Par>,
}

impl BestPlay {
    pub(super) fn find(grid: &Grid, rules: RuleSet, budget: &mut Budget) -> Self {
        let solution = solve(grid, rules, budget);
        let (moves, smells) = (solution.moves.len(), solution.end.smells());
        Self {
            steps: Step::with_v_groups(grid, &solution.moves).unwrap_or_default(),
            par: Par { moves, smells, proven: solution.proven },
        }
    }

    /// The first single move: enough to get a player going, and no more.
    pub fn hint(&self) -> Option<Step> {
        let first = self.steps.first()?;
        Step::each(&first.before, first.moves.get(..1)?).ok()?.pop()
    }

    /// How far there is to go, in words.
    pub fn outlook(&self) -> String {
        let Par { moves, smells, proven } = self.par;
        let to_go = words::count(moves, "move");
        match (moves, proven) {
            (0, _) if smells.is_empty() => "There is no smell left to remove.".to_owned(),
            (0, true) => "These rules cannot make the grid any cleaner.".to_owned(),
            (0, false) => "No way to a cleaner grid was found within the work allowed.".to_owned(),
            (_, true) => format!("A shortest way from here takes {to_go}{}.", leaving(smells)),
            (_, false) => {
                format!(
                    "The best way found takes {to_go}{}; it is not proven shortest.",
                    leaving(smells)
                )
            }
        }
    }
}

impl Score {
    /// Whether the grid is as clean as the rules can make it.
    pub fn is_won(&self) -> bool {
        let is_matched = |par: Par| par.proven && self.smells.len() <= par.smells.len();
        self.smells.is_empty() || self.par.is_some_and(is_matched)
    }

    pub fn headline(&self) -> String {
        let moves = words::count(self.moves, "move");
        if self.smells.is_empty() {
            format!("No smell left, in {moves}")
        } else if self.is_won() {
            format!("As clean as {} can make it, in {moves}", self.rules)
        } else {
            format!("{moves}, {} to go", words::count(self.smells_to_go(), "smell"))
        }
    }

    /// The player's moves against par, once par is known.
    pub fn against_par(&self) -> Option<String> {
        let par = self.par?;
        let doubt = if par.proven { "" } else { " (the best found, not proven shortest)" };
        let target =
            format!("Par is {}{}{doubt}", words::thousands(par.moves), leaving(par.smells));
        if !self.is_won() || self.smells.len() != par.smells.len() {
            return Some(format!("{target}."));
        }
        let margin = self.moves.abs_diff(par.moves);
        Some(match self.moves.cmp(&par.moves) {
            Ordering::Equal if par.proven => format!("{target}: there is no shorter way."),
            Ordering::Equal => format!("{target}: you matched it."),
            Ordering::Greater => format!("{target}: you are {margin} over."),
            Ordering::Less => format!("{target}: you are {margin} under."),
        })
    }

    fn smells_to_go(&self) -> usize {
        let must_stay = self.par.filter(|par| par.proven).map_or(0, |par| par.smells.len());
        self.smells.len().saturating_sub(must_stay)
    }
}

fn leaving(smells: Smells) -> String {
    if smells.is_empty() { String::new() } else { format!(", leaving {smells}") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Smell;

    fn score(moves: usize, smells: &[Smell], par_smells: &[Smell], proven: bool) -> Score {
        let par = Par { moves: 10, smells: par_smells.iter().copied().collect(), proven };
        Score {
            moves,
            smells: smells.iter().copied().collect(),
            rules: RuleSet::VP,
            par: Some(par),
        }
    }

    #[test]
    fn a_smell_may_stay_only_when_it_is_proven_that_one_must() {
        assert!(score(10, &[Smell::Conflict], &[Smell::Conflict], true).is_won());
        assert!(!score(10, &[Smell::Conflict], &[Smell::Conflict], false).is_won());
        assert!(!score(10, &[Smell::Conflict], &[], true).is_won());
    }

    #[test]
    fn moves_are_compared_with_par_only_once_the_game_is_won() {
        let conflict = &[Smell::Conflict];
        let said = |proven| score(10, conflict, conflict, proven).against_par().unwrap();
        assert_eq!(said(true), "Par is 10, leaving conflict: there is no shorter way.");
        assert!(said(false).ends_with("not proven shortest)."));
    }

    #[test]
    fn an_unproven_par_is_never_called_shortest_and_can_be_beaten() {
        let said = |moves| score(moves, &[], &[], false).against_par().unwrap();
        assert_eq!(said(10), "Par is 10 (the best found, not proven shortest): you matched it.");
        assert!(said(8).ends_with("you are 2 under."));
    }

    #[test]
    fn a_plan_of_no_moves_tells_a_clean_grid_from_a_stuck_one() {
        let outlook = |smells: &[Smell]| {
            let par = Par { moves: 0, smells: smells.iter().copied().collect(), proven: true };
            BestPlay { steps: Vec::new(), par }.outlook()
        };
        assert_eq!(outlook(&[]), "There is no smell left to remove.");
        assert_eq!(outlook(&[Smell::Conflict]), "These rules cannot make the grid any cleaner.");
    }

    #[test]
    fn a_smell_that_must_stay_is_not_counted_as_still_to_go() {
        let smells = [Smell::Basement, Smell::Duplication, Smell::Conflict];
        assert_eq!(
            score(4, &smells, &[Smell::Conflict], true).headline(),
            "4 moves, 2 smells to go"
        );
    }
}
