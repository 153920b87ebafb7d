//! The search through the readings of a list of names.

use super::frontier::{Frontier, Node, Rank};
use super::outlook::Outlook;
use super::{Misreading, Reading};
use crate::budget::Budget;
use crate::grid::{Direction, Family, Grid, Move, MoveName, Rule, RuleSet};
use crate::words;

/// The most readings that are listed when several remain.
const MAX_LISTED: usize = 6;

/// The most positions that are kept, which bounds memory.
const MAX_POSITIONS: usize = 250_000;

/// Trying a reading takes about as long as this many steps of the solver.
const WORK_PER_MOVE: u64 = 30;

pub struct Script<'a> {
    pub before: &'a Grid,
    pub names: &'a [MoveName],
    pub rules: RuleSet,
}

impl Script<'_> {
    /// The readings with the fewest reversed moves: one for each end, up to a few.
    pub fn plainest(&self, budget: &mut Budget) -> Result<Vec<Reading>, Misreading> {
        let mut frontier = Frontier::new(self.before, MAX_POSITIONS);
        let mut ends: Vec<usize> = Vec::new();
        let mut furthest = 0;
        while let Some((at, node)) = frontier.pop() {
            let is_less_plain = |&end: &usize| frontier.nodes[end].reversals < node.reversals;
            if ends.len() == MAX_LISTED || ends.first().is_some_and(is_less_plain) {
                break;
            }
            if node.names_read > frontier.nodes[furthest].names_read {
                furthest = at;
            }
            let Some(&name) = self.names.get(node.names_read) else {
                ends.push(at);
                continue;
            };
            if !self.is_in_play(name) {
                break;
            }
            match self
                .expand(&mut frontier, at, budget, |it| Some([it.reversals, self.left(it), 0]))
            {
                Err(_) if ends.len() > 1 => break,
                expanded => expanded?,
            }
        }
        let reading = |at| frontier.reading(at, &Grid::default());
        if ends.is_empty() {
            return Err(self.illegal(frontier.nodes[furthest].names_read, reading(furthest)));
        }
        Ok(ends.into_iter().map(reading).collect())
    }

    /// A reading that ends on one of `goals`, if there is one.
    ///
    /// People seldom reverse a move or send a token down, so a long path of theirs is found soonest
    /// among the readings that do so least. A solver's short path is found by pressing on.
    pub fn ending_on(
        &self,
        goals: &[Grid],
        budget: &mut Budget,
    ) -> Result<Option<Reading>, Misreading> {
        if !self.names.iter().all(|&name| self.is_in_play(name)) {
            return Ok(None);
        }
        let as_people_play = Frontier::new(self.before, MAX_POSITIONS / 2);
        self.search(as_people_play, goals, |node| node.oddness, budget).or_else(|_| {
            self.search(Frontier::new(self.before, MAX_POSITIONS), goals, |_| 0, budget)
        })
    }

    fn search(
        &self,
        mut frontier: Frontier,
        goals: &[Grid],
        handicap: fn(&Node) -> i32,
        budget: &mut Budget,
    ) -> Result<Option<Reading>, Misreading> {
        let outlooks: Vec<_> = goals.iter().map(|goal| Outlook::new(self.names, goal)).collect();
        let rank = |node: &Node| {
            let names_left = self.names.len() - node.names_read;
            let gap = outlooks.iter().filter_map(|it| it.gap(&node.position, names_left)).min()?;
            Some([handicap(node), self.left(node), gap])
        };
        while let Some((at, node)) = frontier.pop() {
            if node.names_read < self.names.len() {
                self.expand(&mut frontier, at, budget, rank)?;
            } else if let Some(goal) =
                goals.iter().find(|&goal| node.position.landed_like(goal) == *goal)
            {
                return Ok(Some(frontier.reading(at, goal)));
            }
        }
        Ok(None)
    }

    /// Queues each reading of the next name that can be played and that `rank` does not reject.
    fn expand(
        &self,
        frontier: &mut Frontier,
        at: usize,
        budget: &mut Budget,
        rank: impl Fn(&Node) -> Option<Rank>,
    ) -> Result<(), Misreading> {
        let Node { position, names_read, reversals, oddness: so_far, .. } = frontier.nodes[at];
        let name = self.names[names_read];
        let candidates = name.candidates();
        if frontier.is_full()
            || budget.spend(WORK_PER_MOVE * (1 + candidates.len() as u64)).is_err()
        {
            return Err(Misreading::Undecided);
        }
        let singles = candidates.into_iter().filter_map(|it| Some((position.after(it)?, Some(it))));
        let group = (name == MoveName::V_GROUP).then(|| (position.after_any_v_group(), None));
        for (position, played) in singles.chain(group) {
            let is_reversed = played.is_some_and(|it| it.direction() == Direction::Reversed);
            let node = Node {
                position,
                names_read: names_read + 1,
                reversals: reversals + i32::from(is_reversed),
                oddness: so_far + played.map_or(0, oddness),
                arrival: Some((at, played)),
            };
            if let Some(rank) = rank(&node) {
                frontier.push(node, rank);
            }
        }
        Ok(())
    }

    fn left(&self, node: &Node) -> i32 {
        (self.names.len() - node.names_read).try_into().unwrap_or(i32::MAX)
    }

    fn is_in_play(&self, name: MoveName) -> bool {
        self.rules.contains(name.family())
    }

    fn illegal(&self, index: usize, so_far: Reading) -> Misreading {
        let name = self.names[index];
        let obstacle = |only: Move| so_far.end.apply(only).err().map(|it| it.to_string());
        let reason = match (self.rules.allow_family(name.family()), &name.candidates()[..]) {
            (Err(not_in_play), _) => Some(not_in_play.to_string()),
            (Ok(()), &[only]) => obstacle(only),
            (Ok(()), _) => name.rule().map(|rule| nowhere(name, rule)),
        };
        Misreading::Illegal { index, reason: reason.unwrap_or_default(), so_far: Box::new(so_far) }
    }
}

/// How seldom a person makes such a move. Splitting a token is part of every strategy.
fn oddness(played: Move) -> i32 {
    match (played.rule().family(), played.direction()) {
        (Family::Vertical, _) if played.window().is_lower() => 0,
        (Family::Vertical, _) => 3,
        (_, Direction::Forward) => 0,
        (Family::Rotation, Direction::Reversed) => 1,
        (_, Direction::Reversed) => 3,
    }
}

/// What a bare name needs, when no window has it.
fn nowhere(name: MoveName, rule: Rule) -> String {
    let needs = |attempt: &Move| {
        let tokens: Vec<_> = attempt.takes().map(|(place, token)| (place.pane, token)).collect();
        match tokens[..] {
            [(pane, token), again] if again == (pane, token) => {
                format!("two {token} in pane {pane}")
            }
            _ => words::list(
                tokens.iter().map(|(pane, token)| format!("an {token} in pane {pane}")),
                "and",
            ),
        }
    };
    let mut needs: Vec<String> = name.candidates().iter().map(needs).collect();
    needs.dedup();
    format!("{rule} needs {}, and no window has that", needs.join(" or, reversed, "))
}
