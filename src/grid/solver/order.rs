//! Puts a bag of moves in an order in which each finds its tokens.

use std::collections::HashSet;
use std::iter::repeat_n;

use crate::budget::{Budget, Stopped};
use crate::grid::{Grid, Move};

/// Looking at a move here takes about as long as this many steps of counting tallies.
const WORK_PER_MOVE: u64 = 12;

/// Moves, each with how often it is to be played. Earlier ones are preferred.
pub type Bag = Vec<(Move, usize)>;

/// An order for `bag` together with `count` of the `detours`, each played once in each direction.
pub fn with_detours(
    start: &Grid,
    bag: &Bag,
    detours: &[Move],
    count: i32,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Stopped> {
    if count == 0 {
        budget.spend(WORK_PER_MOVE * bag.len() as u64)?;
        if !could_be_undone(start, bag) {
            return Ok(None);
        }
        let mut sorter = Sorter { played: Vec::new(), dead_ends: HashSet::new(), budget };
        return Ok(sorter.play_out(*start, bag.clone())?.then_some(sorter.played));
    }
    for (at, &detour) in detours.iter().enumerate() {
        let fuller = [bag, &[(detour, 1), (detour.reversed(), 1)][..]].concat();
        if let Some(moves) = with_detours(start, &fuller, &detours[at..], count - 1, budget)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// A quick test that spares the search a failure at its very last move, which is the dearest kind.
/// Going back from the end, each move must find what it gave, even if no token is ever used up.
fn could_be_undone(start: &Grid, bag: &Bag) -> bool {
    let moves = || bag.iter().flat_map(|&(attempt, times)| repeat_n(attempt, times));
    let mut end = *start;
    moves().flat_map(Move::gives).for_each(|(place, token)| end.put(place, token));
    moves().flat_map(Move::takes).for_each(|(place, token)| _ = end.take(place, token));

    let mut waiting: Vec<Move> =
        bag.iter().filter(|&&(_, times)| times > 0).map(|&(it, _)| it).collect();
    let is_ready =
        |it: &Move, seen: &Grid| it.gives().all(|(place, token)| seen.count(place, token) > 0);
    let mut seen = end;
    while let Some(ready) = waiting.iter().position(|it| is_ready(it, &seen)) {
        waiting.swap_remove(ready).takes().for_each(|(place, token)| seen.put(place, token));
    }
    waiting.is_empty()
}

struct Sorter<'a, 'b> {
    played: Vec<Move>,
    dead_ends: HashSet<Bag>,
    budget: &'a mut Budget<'b>,
}

impl Sorter<'_, '_> {
    /// Whether all of `bag` can be played from `grid`. If so, `played` ends with that order.
    fn play_out(&mut self, grid: Grid, mut bag: Bag) -> Result<bool, Stopped> {
        bag.retain(|&(_, times)| times > 0);
        self.budget.spend(WORK_PER_MOVE * bag.len() as u64)?;
        if bag.is_empty() {
            return Ok(true);
        }
        if self.dead_ends.contains(&bag) {
            return Ok(false);
        }
        let harmless = bag.iter().position(|&(attempt, _)| deprives_none(attempt, &grid, &bag));
        for at in harmless.map_or(0..bag.len(), |at| at..at + 1) {
            let Ok(after) = grid.apply(bag[at].0) else { continue };
            let mut rest = bag.clone();
            rest[at].1 -= 1;
            self.played.push(bag[at].0);
            if self.play_out(after, rest)? {
                return Ok(true);
            }
            self.played.pop();
        }
        self.dead_ends.insert(bag);
        Ok(false)
    }
}

/// Whether there are enough of the tokens that `attempt` takes for every move that wants them. If
/// so, playing it first spoils no order, and no other move need be tried in its place.
fn deprives_none(attempt: Move, grid: &Grid, bag: &Bag) -> bool {
    attempt.takes().all(|(place, token)| {
        let wanted = |&(other, times): &(Move, usize)| {
            times * other.takes().filter(|&taken| taken == (place, token)).count()
        };
        let there = grid.count(place, token);
        there > 0 && there >= bag.iter().map(wanted).sum()
    })
}
