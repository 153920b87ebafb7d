//! The shortest route for a column, under the rule sets that hold V, P and R.
//!
//! Any sequence of moves comes down to a *crossing* (the net verticals), a tally for each window,
//! and some *detours*: moves that it makes and later undoes. For one length after another, every
//! such plan is listed and tested for an order in which it can be played. The first that can is
//! the shortest.
//!
//! Few crossings need listing. Without its verticals a route is also a route for the two windows
//! merged into one, so it has no more verticals than its length less the merged window's.

use super::order::{self, Bag};
use super::shape::{Measures, WindowShape, cells};
use super::tally::{Bookkeeper, Tally};
use crate::budget::{Budget, Stopped};
use crate::grid::{Column, Direction, Grid, Move, RuleSet, Window};

/// No budget of a sensible size proves a longer route, so none is spent on trying.
const MAX_LENGTH: i32 = 120;

/// How the two windows of a column may end.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub upper: WindowShape,
    pub lower: WindowShape,
}

impl End {
    pub fn exactly(grid: &Grid, column: Column) -> Self {
        let [upper, lower] = column.windows().map(|window| WindowShape::exactly(grid, window));
        Self { upper, lower }
    }

    pub fn merged(&self) -> WindowShape {
        self.upper + self.lower
    }
}

/// The fewest moves from `start` to any of `ends`, each of which the column's value permits.
pub fn shortest(
    start: &Grid,
    column: Column,
    ends: &[End],
    rules: RuleSet,
    budget: &mut Budget,
) -> Result<Vec<Move>, Stopped> {
    let mut planner = Planner::new(start, column, rules, budget);
    let whole = planner.whole();
    let merged = whole.upper.plus(&whole.lower, 1);
    let mut merged_lengths = vec![None; ends.len()];
    for length in 0..=MAX_LENGTH {
        for (end, merged_length) in ends.iter().zip(&mut merged_lengths) {
            if merged_length.is_none() {
                *merged_length = planner.books.cheapest(
                    &merged,
                    &end.merged(),
                    length..=length,
                    planner.budget,
                )?;
            }
            let Some(merged_length) = *merged_length else { continue };
            let aim = Aim { end, length, max_verticals: length - merged_length };
            if let Some(moves) = planner.cross(&aim, 0, whole)? {
                return Ok(moves);
            }
        }
    }
    Err(Stopped::Exhausted)
}

/// `Ok(None)` when it is certain that there is no such route.
type Found = Result<Option<Vec<Move>>, Stopped>;

struct Aim<'a> {
    end: &'a End,
    length: i32,
    max_verticals: i32,
}

/// The two windows, as the crossing chosen so far leaves them.
#[derive(Clone, Copy)]
struct Crossed {
    upper: Measures,
    lower: Measures,
    verticals: i32,
}

struct Planner<'a, 'b> {
    start: &'a Grid,
    column: Column,
    books: Bookkeeper,
    /// Each upward vertical, with the token that it carries.
    lifts: Vec<(Move, Measures)>,
    /// The net uses of the first few of `lifts`.
    crossing: Vec<i32>,
    /// One of each pair of moves that undo each other.
    detours: Vec<Move>,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Planner<'a, 'b> {
    fn new(start: &'a Grid, column: Column, rules: RuleSet, budget: &'a mut Budget<'b>) -> Self {
        let lower = column.windows()[1];
        let lift =
            |(pane, token)| (Move::vertical(lower.pane(pane), token), Measures::token(pane, token));
        Self {
            start,
            column,
            books: Bookkeeper::new(rules),
            lifts: cells().map(lift).collect(),
            crossing: Vec::new(),
            detours: column.moves(rules).filter(|&it| it < it.reversed()).collect(),
            budget,
        }
    }

    fn whole(&self) -> Crossed {
        let [upper, lower] = self.column.windows().map(|window| Measures::of(self.start, window));
        Crossed { upper, lower, verticals: 0 }
    }

    /// Tries each crossing that begins with the one chosen so far, going on from lift `next`.
    fn cross(&mut self, aim: &Aim, next: usize, so_far: Crossed) -> Found {
        self.budget.spend(1)?;
        let room = aim.max_verticals - so_far.verticals;
        let Some(&(_, token)) = self.lifts.get(next).filter(|_| room > 0) else {
            return self.tally(aim, &so_far);
        };
        // Lifting comes first, since among equally short routes that one reads best.
        for net in (-room..=room).rev() {
            let upper = so_far.upper.plus(&token, net);
            let lower = so_far.lower.plus(&token, -net);
            self.crossing.push(net);
            let found = self.cross(
                aim,
                next + 1,
                Crossed { upper, lower, verticals: so_far.verticals + net.abs() },
            );
            self.crossing.pop();
            if !matches!(found, Ok(None)) {
                return found;
            }
        }
        Ok(None)
    }

    /// Tries each pair of tallies that completes the crossing.
    fn tally(&mut self, aim: &Aim, Crossed { upper, lower, verticals }: &Crossed) -> Found {
        let (books, end, room) = (&self.books, aim.end, aim.length - verticals);
        if !books.permits(lower, &end.lower) {
            return Ok(None);
        }
        let Some(least_below) = books.cheapest(lower, &end.lower, 0..=room, self.budget)? else {
            return Ok(None);
        };
        let aboves = books.within(upper, &end.upper, room - least_below, self.budget)?;
        let Some(least_above) = aboves.iter().map(|tally| tally.length).min() else {
            return Ok(None);
        };
        for below in books.within(lower, &end.lower, room - least_above, self.budget)? {
            self.budget.spend(aboves.len() as u64)?;
            for above in &aboves {
                let spare = room - below.length - above.length;
                if spare >= 0
                    && spare % 2 == 0
                    && let Some(moves) = self.order(&below, above, spare / 2)?
                {
                    return Ok(Some(moves));
                }
            }
        }
        Ok(None)
    }

    /// Where there is a choice the basement goes first, then the verticals, as a person would do it.
    fn order(&mut self, below: &Tally, above: &Tally, detours: i32) -> Found {
        let [upper, lower] = self.column.windows();
        let verticals =
            self.lifts.iter().zip(&self.crossing).map(|(&(lift, _), &net)| lift.times(net));
        let bag: Bag =
            moves_of(below, lower).chain(verticals).chain(moves_of(above, upper)).collect();
        order::with_detours(self.start, &bag, &self.detours, detours, self.budget)
    }
}

fn moves_of(tally: &Tally, window: Window) -> impl Iterator<Item = (Move, usize)> {
    tally
        .uses
        .iter()
        .map(move |&(rule, net)| Move::new(rule, window, Direction::Forward).times(net))
}
