//! Replays a hand-in, and compares it with the best clean-up.

use super::{Entry, HandIn, Item};
use crate::budget::Budget;
use crate::grid::invariant::clean_forms;
use crate::grid::reading::read_kindly;
use crate::grid::{
    DEFAULT_WORK, Grid, Misreading, MoveName, Reading, RuleSet, Solution, read, solve,
};
use crate::lesson::exercise::Exercise;

#[derive(Clone, Debug)]
pub struct Mark {
    pub rules: RuleSet,
    /// The single moves that were good, up to any fault.
    pub moves: usize,
    /// The grid that they lead to.
    pub end: Grid,
    pub verdict: Assessment,
    pub best: Solution,
    /// Whether the student chose rules that ask for less than the usual ones do.
    pub has_easier_rules: bool,
    /// The line from which the moves were taken for remarks, since the grid was solved by then.
    pub remarks_from: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// Every step is legal, and no more kinds of smell are left than must be.
    Solved,
    /// Every step is legal, but more smells could go.
    Unfinished,
    Wrong(WrongStep),
    /// The work ran out, for this reason.
    Undecided(String),
}

/// The first step that does not follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongStep {
    /// Which written move, counted from 1. For a wrong drawing, the last one before it.
    pub step: usize,
    pub line: usize,
    pub reason: String,
}

impl HandIn {
    /// The rules that a teacher has `set` outrank those that the hand-in names.
    pub fn mark(&self, set: Option<RuleSet>) -> Mark {
        let rules = set.or(self.rules).unwrap_or_default();
        let best = solve(&self.start, rules, &mut Budget::new(DEFAULT_WORK));
        let (mut replay, mut verdict) = self.replay(&self.entries, rules, &best);
        let mut remarks_from = None;
        // Closing words such as "my strategy is to play R1XX first" must not spoil a solution.
        let work = self.entries.iter().rposition(|it| !it.is_in_a_sentence).map_or(0, |at| at + 1);
        let (work, remarks) = self.entries.split_at(work);
        if verdict != Assessment::Solved
            && let Some(remark) = remarks.first()
            && let (shorter, Assessment::Solved) = self.replay(work, rules, &best)
        {
            (replay, verdict, remarks_from) = (shorter, Assessment::Solved, Some(remark.line));
        }
        let has_easier_rules = set.is_none() && self.asks_less(rules, &best);
        let Replayer { moves, grid: end, .. } = replay;
        Mark { rules, moves, end, verdict, best, has_easier_rules, remarks_from }
    }

    fn replay(&self, entries: &[Entry], rules: RuleSet, best: &Solution) -> (Replayer, Assessment) {
        let budget = Budget::new(DEFAULT_WORK);
        let mut replay = Replayer { grid: self.start, moves: 0, steps: 0, rules, budget };
        let mut stretches = entries.split_inclusive(|it| it.drawing().is_some());
        let stopped = stretches.try_for_each(|stretch| replay.follow(stretch, best)).err();
        let verdict = stopped.unwrap_or_else(|| verdict_on(&replay.grid, best));
        (replay, verdict)
    }

    /// Whether `rules` let more smells stay than the usual ones, or allow a shorter way.
    fn asks_less(&self, rules: RuleSet, best: &Solution) -> bool {
        if rules == RuleSet::default() || Some(rules) == Exercise::rules_for(&self.start) {
            return false;
        }
        let usual = solve(&self.start, RuleSet::default(), &mut Budget::new(DEFAULT_WORK));
        best.end.smells().len() > usual.end.smells().len() || best.moves.len() < usual.moves.len()
    }
}

fn verdict_on(end: &Grid, best: &Solution) -> Assessment {
    if end.smells().len() > best.end.smells().len() {
        Assessment::Unfinished
    } else if best.is_undecided() && !end.smells().is_empty() {
        Assessment::Undecided("it is not proven that these smells must stay".to_owned())
    } else {
        Assessment::Solved
    }
}

struct Replayer {
    grid: Grid,
    moves: usize,
    /// The written moves that are behind us. A bare `V` is one.
    steps: usize,
    rules: RuleSet,
    budget: Budget<'static>,
}

impl Replayer {
    /// Plays some moves and checks the drawing that ends them, if one does.
    fn follow(&mut self, stretch: &[Entry], best: &Solution) -> Result<(), Assessment> {
        let names: Vec<MoveName> = stretch.iter().filter_map(Entry::name).collect();
        let reading = match stretch.last().map(|last| last.item) {
            Some(Item::Drawing(drawn)) => {
                read(&self.grid, &names, Some(&drawn), self.rules, &mut self.budget)
            }
            _ => {
                let mut hopes = clean_forms(&self.grid, self.rules);
                hopes.extend(Some(best.end).filter(|end| !end.smells().is_empty()));
                read_kindly(&self.grid, &names, &hopes, self.rules, &mut self.budget)
            }
        };
        let reading = reading.map_err(|misreading| self.stop(stretch, names.len(), &misreading))?;
        self.advance(&reading);
        self.steps += names.len();
        Ok(())
    }

    fn stop(&mut self, stretch: &[Entry], names: usize, misreading: &Misreading) -> Assessment {
        let fault = |step, at: usize, reason| {
            Assessment::Wrong(WrongStep {
                step,
                line: stretch.get(at).map_or(0, |entry| entry.line),
                reason,
            })
        };
        match misreading {
            Misreading::Illegal { index, reason, so_far } => {
                self.advance(so_far);
                fault(self.steps + index + 1, *index, reason.clone())
            }
            Misreading::WrongEnd { .. } if names == 0 => {
                fault(self.steps + 1, names, "the grid changes, but no move is written".to_owned())
            }
            Misreading::WrongEnd { reason, .. } => {
                fault(self.steps + names, names, format!("the drawing does not follow: {reason}"))
            }
            other => Assessment::Undecided(other.to_string()),
        }
    }

    fn advance(&mut self, reading: &Reading) {
        self.grid = reading.end;
        self.moves += reading.moves.len();
    }
}

impl Entry {
    pub(super) fn name(&self) -> Option<MoveName> {
        match self.item {
            Item::Move(name) => Some(name),
            Item::Drawing(_) => None,
        }
    }

    pub(super) fn drawing(&self) -> Option<Grid> {
        match self.item {
            Item::Move(_) => None,
            Item::Drawing(grid) => Some(grid),
        }
    }
}
