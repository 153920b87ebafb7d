//! The four smells, and the panes that cause them.

use std::fmt;

use super::{Column, Grid, Pane, Place, Token};
use crate::words;

/// A pattern that the moves are meant to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Smell {
    /// A lower window holds a token.
    Basement,
    /// A pane holds two or more tokens.
    Duplication,
    /// The grid holds an X and an O.
    Conflict,
    /// One window has a token in pane 4 and a token in pane 2 or 3.
    Souwester,
}

/// A set of smells. It displays as a list in words, or as `none`.
///
/// ```
/// use bunkai::grid::{Figure, Smell};
///
/// let smells = Figure::FOUR_A.grid().smells();
/// assert!(!smells.contains(Smell::Conflict));
/// assert_eq!(smells.to_string(), "basement");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Smells(u8);

impl Smell {
    /// In the handout's order.
    pub const ALL: [Self; 4] = [Self::Basement, Self::Duplication, Self::Conflict, Self::Souwester];

    /// `basement`, `duplication`, `conflict` or `souwester`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Basement => "basement",
            Self::Duplication => "duplication",
            Self::Conflict => "conflict",
            Self::Souwester => "souwester",
        }
    }

    /// When it is present, in words.
    pub fn description(self) -> &'static str {
        match self {
            Self::Basement => "a lower window holds a token",
            Self::Duplication => "a pane holds two or more tokens",
            Self::Conflict => "the grid holds an X and an O",
            Self::Souwester => "one window has a token in pane 4 and a token in pane 2 or 3",
        }
    }

    /// The places that cause this smell: none if `grid` is free of it. A conflict is put down to
    /// the rarer kind of token, or to the O's if there are as many of each.
    pub fn places(self, grid: &Grid) -> Vec<Place> {
        grid.filled().filter(|&place| self.is_caused_by(place, grid, rarer_kind(grid))).collect()
    }

    /// `place` holds a token.
    fn is_caused_by(self, place: Place, grid: &Grid, rarer: Token) -> bool {
        match self {
            Self::Basement => place.window.is_lower(),
            Self::Duplication => grid.total(place) > 1,
            Self::Conflict => grid.count(place, rarer) > 0,
            Self::Souwester => souwester_partners(place.pane)
                .iter()
                .any(|&pane| grid.total(place.window.pane(pane)) > 0),
        }
    }
}

/// The panes that make a sou'wester together with `pane`.
fn souwester_partners(pane: Pane) -> &'static [Pane] {
    match pane {
        Pane::One => &[],
        Pane::Two | Pane::Three => &[Pane::Four],
        Pane::Four => &[Pane::Two, Pane::Three],
    }
}

fn rarer_kind(grid: &Grid) -> Token {
    if grid.kind_count(Token::X) < grid.kind_count(Token::O) { Token::X } else { Token::O }
}

impl Grid {
    /// The smells that it has.
    pub fn smells(&self) -> Smells {
        let (filled, rarer): (Vec<Place>, _) = (self.filled().collect(), rarer_kind(self));
        let is_present =
            |smell: &Smell| filled.iter().any(|&place| smell.is_caused_by(place, self, rarer));
        Smell::ALL.into_iter().filter(is_present).collect()
    }
}

/// The grids without a smell that fill only the upper window of `column`, and only with `token`.
pub(crate) fn clean_columns(column: Column, token: Token) -> Vec<Grid> {
    let mut grids = vec![Grid::default()];
    for place in Pane::ALL.map(|pane| column.windows()[0].pane(pane)) {
        grids.extend(grids.clone().into_iter().map(|grid| grid.with(place, token, 1)));
    }
    grids.retain(|grid| grid.smells().is_empty());
    grids
}

impl Smells {
    /// Whether `smell` is one of them.
    pub fn contains(self, smell: Smell) -> bool {
        self.0 & 1 << smell as u8 != 0
    }

    /// Each of them, in the handout's order.
    pub fn iter(self) -> impl Iterator<Item = Smell> + Clone {
        Smell::ALL.into_iter().filter(move |&smell| self.contains(smell))
    }

    /// How many kinds of smell there are.
    pub fn len(self) -> usize {
        self.iter().count()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that are not among `others`.
    #[must_use]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl FromIterator<Smell> for Smells {
    fn from_iter<I: IntoIterator<Item = Smell>>(smells: I) -> Self {
        Self(smells.into_iter().fold(0, |bits, smell| bits | 1 << smell as u8))
    }
}

impl fmt::Display for Smell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Smells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.pad("none") } else { f.pad(&words::list(self.iter(), "and")) }
    }
}

impl fmt::Debug for Smells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
