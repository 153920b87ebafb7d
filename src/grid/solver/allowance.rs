//! What a clean-up may leave behind.

use super::shape::{Bounds, WindowShape};
use crate::grid::{Grid, Move, Pane, Smell, Smells, Token, Window};

/// The smells that may stay, and the kinds of token that may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub smells: Smells,
    kinds: &'static [Token],
}

/// All that an allowance needs to know about a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leftovers {
    smells: Smells,
    kinds: [bool; 2],
}

impl Leftovers {
    pub fn of(grid: &Grid) -> Self {
        Self { smells: grid.smells(), kinds: Token::ALL.map(|token| grid.kind_count(token) > 0) }
    }
}

impl Allowance {
    /// From the strictest up. Among as many smells, those listed earlier come first, and X before O.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut sets: Vec<Vec<Smell>> = subsets(&Smell::ALL).collect();
        sets.sort_by_key(|set| (set.len(), set.clone()));
        sets.into_iter().map(Smells::from_iter).flat_map(|smells| {
            let choices: &[&[Token]] = if smells.contains(Smell::Conflict) {
                &[&Token::ALL]
            } else {
                &[&[Token::X], &[Token::O]]
            };
            choices.iter().map(move |&kinds| Self { smells, kinds })
        })
    }

    pub fn admits(self, leftovers: Leftovers) -> bool {
        let is_kept =
            |token: Token| !leftovers.kinds[token as usize] || self.kinds.contains(&token);
        leftovers.smells.without(self.smells).is_empty() && Token::ALL.into_iter().all(is_kept)
    }

    /// Every way that `window` may end.
    pub fn shapes(self, window: Window) -> Vec<WindowShape> {
        let samples = self.samples(window);
        if !self.smells.contains(Smell::Duplication) {
            return samples.iter().map(|sample| WindowShape::exactly(sample, window)).collect();
        }
        let open: Vec<WindowShape> =
            samples.iter().map(|sample| self.widened(sample, window)).collect();
        let mut widest: Vec<WindowShape> = Vec::new();
        for shape in &open {
            if !widest.contains(shape) && !open.iter().any(|it| it != shape && it.covers(shape)) {
                widest.push(*shape);
            }
        }
        widest
    }

    /// The admitted ways to fill `window` with at most one token in a pane.
    fn samples(self, window: Window) -> Vec<Grid> {
        let mut samples = vec![Grid::default()];
        for pane in Pane::ALL {
            let fuller = samples.iter().flat_map(|sample| {
                self.kinds.iter().map(|&token| sample.with(window.pane(pane), token, 1))
            });
            let admitted: Vec<Grid> = fuller.filter(|it| self.admits(Leftovers::of(it))).collect();
            samples.extend(admitted);
        }
        samples
    }

    /// Any number of the kept kinds, in the panes that `sample` fills.
    fn widened(self, sample: &Grid, window: Window) -> WindowShape {
        WindowShape::new(|pane, token| {
            let is_open = sample.total(window.pane(pane)) > 0 && self.kinds.contains(&token);
            if is_open { Bounds::ANY_NUMBER } else { Bounds::exactly(0) }
        })
    }
}

fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1_u32 << items.len()).map(|chosen| {
        (0..items.len()).filter(|at| chosen & 1 << at != 0).map(|at| items[at]).collect()
    })
}

/// The cheapest moves seen so far to each kind of end.
#[derive(Default)]
pub struct Menu(Vec<(Leftovers, Vec<Move>)>);

impl Menu {
    /// `moves` is called only if its `length` beats what is known.
    pub fn offer(&mut self, end: &Grid, length: usize, moves: impl FnOnce() -> Vec<Move>) {
        let leftovers = Leftovers::of(end);
        match self.0.iter_mut().find(|(known, _)| *known == leftovers) {
            Some((_, known)) if length < known.len() => *known = moves(),
            Some(_) => {}
            None => self.0.push((leftovers, moves())),
        }
    }

    pub fn cheapest(&self, allowance: Allowance) -> Option<&Vec<Move>> {
        let admitted = self.0.iter().filter(|(leftovers, _)| allowance.admits(*leftovers));
        admitted.map(|(_, moves)| moves).min_by_key(|moves| moves.len())
    }
}
