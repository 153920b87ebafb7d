//! Breadth-first search of a column, for the rule sets that have no theory.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::allowance::Menu;
use crate::budget::Budget;
use crate::grid::{Column, Grid, Move, RuleSet};

/// The most positions that one exploration keeps, which bounds its memory.
const MAX_POSITIONS: usize = 20_000;

/// Trying a move here takes about as long as this many steps of counting tallies.
const WORK_PER_MOVE: u64 = 8;

/// The positions near a start, each with a shortest way to it.
pub struct Exploration {
    /// Nearest first.
    positions: Vec<Visited>,
    index: HashMap<Grid, usize>,
    horizon: Option<usize>,
}

#[derive(Clone, Copy)]
struct Visited {
    grid: Grid,
    distance: usize,
    /// The position before, and the move from it.
    arrival: Option<(usize, Move)>,
}

impl Exploration {
    pub fn around(start: &Grid, column: Column, rules: RuleSet, budget: &mut Budget) -> Self {
        let moves: Vec<Move> = column.moves(rules).collect();
        let mut found = Self { positions: Vec::new(), index: HashMap::new(), horizon: None };
        found.add(Visited { grid: *start, distance: 0, arrival: None });
        let mut next = 0;
        while let Some(&Visited { grid, distance, .. }) = found.positions.get(next) {
            let work = WORK_PER_MOVE * moves.len() as u64;
            if found.positions.len() >= MAX_POSITIONS || budget.spend(work).is_err() {
                found.horizon = Some(distance);
                break;
            }
            for &attempt in &moves {
                if let Ok(grid) = grid.apply(attempt) {
                    found.add(Visited {
                        grid,
                        distance: distance + 1,
                        arrival: Some((next, attempt)),
                    });
                }
            }
            next += 1;
        }
        found
    }

    /// The distance up to which every position was found, or `None` if there are no others at all.
    pub fn horizon(&self) -> Option<usize> {
        self.horizon
    }

    /// Offers every position, as reached by `lead_in` and then the way that was found.
    pub(super) fn offer_to(&self, menu: &mut Menu, lead_in: &[Move]) {
        for (at, position) in self.positions.iter().enumerate() {
            let length = lead_in.len() + position.distance;
            menu.offer(&position.grid, length, || [lead_in, &self.way_to(at)].concat());
        }
    }

    /// The ways from this start and from the `other` to a position that both have found.
    pub fn meeting(&self, other: &Self) -> Option<[Vec<Move>; 2]> {
        let shared = (self.positions.iter().enumerate())
            .filter_map(|(here, position)| Some((here, *other.index.get(&position.grid)?)));
        let (here, there) = shared.min_by_key(|&(here, there)| {
            self.positions[here].distance + other.positions[there].distance
        })?;
        Some([self.way_to(here), other.way_to(there)])
    }

    fn add(&mut self, position: Visited) {
        if let Entry::Vacant(entry) = self.index.entry(position.grid) {
            entry.insert(self.positions.len());
            self.positions.push(position);
        }
    }

    fn way_to(&self, at: usize) -> Vec<Move> {
        let arrivals = std::iter::successors(self.positions[at].arrival, |&(before, _)| {
            self.positions[before].arrival
        });
        let mut way: Vec<Move> = arrivals.map(|(_, arrival)| arrival).collect();
        way.reverse();
        way
    }
}
