//! The search through the readings of a list of names. No position is looked at twice.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::outlook::Outlook;
use super::position::Position;
use super::{Misreading, Reading};
use crate::budget::Budget;
use crate::grid::solver::by_pane;
use crate::grid::{Column, Direction, Grid, Move, MoveName, Rule, RuleSet};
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

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    names_read: usize,
    reversals: i32,
    /// The node before, and the move from it: `None` for a V group.
    arrival: Option<(usize, Option<Move>)>,
}

/// Lower ranks are searched first, and among equals the older node.
type Rank = [i32; 2];

struct Frontier {
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(Rank, usize)>>,
    seen: HashSet<(usize, Position)>,
}

impl Script<'_> {
    /// The readings with the fewest reversed moves: one for each end, up to a few.
    pub fn plainest(&self, budget: &mut Budget) -> Result<Vec<Reading>, Misreading> {
        let mut frontier = Frontier::new(self.before);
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
            match self.expand(&mut frontier, at, budget, |it| Some([it.reversals, self.left(it)])) {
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

    /// A reading that ends on `goal`, if there is one.
    pub fn ending_on(
        &self,
        goal: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<Reading>, Misreading> {
        if !self.names.iter().all(|&name| self.is_in_play(name)) {
            return Ok(None);
        }
        let outlook = Outlook::new(self.names, goal);
        let rank = |node: &Node| {
            let gap = outlook.gap(&node.position, self.names.len() - node.names_read)?;
            Some([self.left(node), gap])
        };
        let mut frontier = Frontier::new(self.before);
        while let Some((at, node)) = frontier.pop() {
            if node.names_read < self.names.len() {
                self.expand(&mut frontier, at, budget, rank)?;
            } else if node.position.landed_like(goal) == *goal {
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
        let Node { position, names_read, reversals, .. } = frontier.nodes[at];
        let name = self.names[names_read];
        let candidates = name.candidates();
        let is_crowded = frontier.nodes.len() > MAX_POSITIONS;
        if is_crowded || budget.spend(WORK_PER_MOVE * (1 + candidates.len() as u64)).is_err() {
            return Err(Misreading::Undecided);
        }
        let singles = candidates.into_iter().filter_map(|it| Some((position.after(it)?, Some(it))));
        let group = (name == MoveName::V_GROUP).then(|| (position.after_any_v_group(), None));
        for (position, played) in singles.chain(group) {
            let is_reversed = played.is_some_and(|it| it.direction() == Direction::Reversed);
            let reversals = reversals + i32::from(is_reversed);
            let node = Node {
                position,
                names_read: names_read + 1,
                reversals,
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

impl Frontier {
    fn new(start: &Grid) -> Self {
        let mut frontier =
            Self { nodes: Vec::new(), queue: BinaryHeap::new(), seen: HashSet::new() };
        let position = Position::new(start);
        frontier.push(Node { position, names_read: 0, reversals: 0, arrival: None }, [0, 0]);
        frontier
    }

    fn push(&mut self, node: Node, rank: Rank) {
        if !self.seen.contains(&(node.names_read, node.position)) {
            self.queue.push(Reverse((rank, self.nodes.len())));
            self.nodes.push(node);
        }
    }

    fn pop(&mut self) -> Option<(usize, Node)> {
        loop {
            let Reverse((_, at)) = self.queue.pop()?;
            let node = self.nodes[at];
            if self.seen.insert((node.names_read, node.position)) {
                return Some((at, node));
            }
        }
    }

    /// Walks back from a node, undoing its moves. That reveals what each V group must have moved.
    fn reading(&self, mut at: usize, model: &Grid) -> Reading {
        let end = self.nodes[at].position.landed_like(model);
        let (mut grid, mut moves) = (end, Vec::new());
        while let Some((earlier, played)) = self.nodes[at].arrival {
            if let Some(played) = played {
                grid = grid.apply(played.reversed()).unwrap_or(grid);
                moves.push(played);
            } else {
                let before = self.nodes[earlier].position.landed_like(&grid);
                let group =
                    Column::ALL.map(|column| by_pane::join(&before, &grid, column, RuleSet::V));
                moves.extend(group.into_iter().flatten().flatten().rev());
                grid = before;
            }
            at = earlier;
        }
        moves.reverse();
        Reading { moves, end }
    }
}
