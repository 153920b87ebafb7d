//! The readings that a search has begun. No position is looked at twice.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::Reading;
use super::position::Position;
use crate::grid::solver::by_pane;
use crate::grid::{Column, Grid, Move, RuleSet};

#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub names_read: usize,
    pub reversals: i32,
    /// The `oddness` of all the moves so far.
    pub oddness: i32,
    /// The node before, and the move from it: `None` for a V group.
    pub arrival: Option<(usize, Option<Move>)>,
}

/// Lower ranks are searched first, and among equals the older node.
pub type Rank = [i32; 3];

pub struct Frontier {
    room: usize,
    pub nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<(Rank, usize)>>,
    seen: HashSet<(usize, Position)>,
}

impl Frontier {
    pub fn new(start: &Grid, room: usize) -> Self {
        let mut frontier =
            Self { room, nodes: Vec::new(), queue: BinaryHeap::new(), seen: HashSet::new() };
        let position = Position::new(start);
        frontier.push(
            Node { position, names_read: 0, reversals: 0, oddness: 0, arrival: None },
            Rank::default(),
        );
        frontier
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() > self.room
    }

    pub fn push(&mut self, node: Node, rank: Rank) {
        if !self.seen.contains(&(node.names_read, node.position)) {
            self.queue.push(Reverse((rank, self.nodes.len())));
            self.nodes.push(node);
        }
    }

    pub fn pop(&mut self) -> Option<(usize, Node)> {
        loop {
            let Reverse((_, at)) = self.queue.pop()?;
            let node = self.nodes[at];
            if self.seen.insert((node.names_read, node.position)) {
                return Some((at, node));
            }
        }
    }

    /// Walks back from a node, undoing its moves. That reveals what each V group must have moved.
    pub fn reading(&self, mut at: usize, model: &Grid) -> Reading {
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
