//! A window as numbers, and the windows that would do as its end.

use std::array::from_fn;
use std::ops::{Add, RangeInclusive};

use crate::grid::{Grid, Pane, Rule, Token, Window};

/// What is counted in a window: each kind in each pane, then three sums of those.
const MEASURES: usize = 11;
const VALUE: usize = 8;
const ALL_XS: usize = 9;
const ALL_OS: usize = 10;

/// The measures of a window, or a change in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures([i32; MEASURES]);

/// The least and the most that a measure may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    least: i32,
    most: i32,
}

/// The windows that would do as an end: bounds on each measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowShape([Bounds; MEASURES]);

impl Measures {
    pub fn of(grid: &Grid, window: Window) -> Self {
        cells().fold(Self::default(), |sum, (pane, token)| {
            sum.plus(&Self::token(pane, token), grid.signed(window.pane(pane), token))
        })
    }

    /// The measures of one token.
    pub fn token(pane: Pane, token: Token) -> Self {
        let mut measures = [0; MEASURES];
        measures[2 * pane as usize + token as usize] = 1;
        measures[VALUE] = token.weight(pane);
        measures[if token == Token::X { ALL_XS } else { ALL_OS }] = 1;
        Self(measures)
    }

    #[must_use]
    pub fn plus(mut self, other: &Self, times: i32) -> Self {
        for at in 0..MEASURES {
            self.0[at] += other.0[at] * times;
        }
        self
    }

    /// The measures that this effect changes, but for the sums that follow from the others.
    pub fn changed(&self) -> impl Iterator<Item = usize> {
        (0..=VALUE).filter(|&measure| self.0[measure] != 0)
    }

    pub fn value(&self) -> i32 {
        self.0[VALUE]
    }

    pub fn effect_of(rule: Rule) -> Self {
        let add = |sum: Self, (pane, token, sign)| sum.plus(&Self::token(pane, token), sign);
        rule.changes().fold(Self::default(), add)
    }
}

/// Each kind of token in each pane.
pub fn cells() -> impl Iterator<Item = (Pane, Token)> {
    Pane::ALL.into_iter().flat_map(|pane| Token::ALL.map(|token| (pane, token)))
}

impl Bounds {
    /// Far more than a grid can hold, and far less than would overflow a value.
    pub const ANY_NUMBER: Self = Self { least: 0, most: 1 << 20 };

    pub fn exactly(number: i32) -> Self {
        Self { least: number, most: number }
    }

    /// Whether some number within them differs from `number` by a multiple of `modulus`.
    pub fn holds_congruent(self, number: i32, modulus: i32) -> bool {
        match (number - self.least).checked_rem_euclid(modulus) {
            Some(above_least) => self.least + above_least <= self.most,
            None => self.excess(number) == 0,
        }
    }

    /// How far `number` lies above them, or, if negative, below.
    fn excess(self, number: i32) -> i32 {
        (number - self.most).max(0) + (number - self.least).min(0)
    }

    fn times(self, factor: i32) -> Self {
        let (first, second) = (self.least * factor, self.most * factor);
        Self { least: first.min(second), most: first.max(second) }
    }

    /// How often `step` may be added to `number` for it to end within them.
    fn steps_into(self, number: i32, step: i32) -> Self {
        let gap = (self + Self::exactly(-number)).times(step.signum());
        Self { least: -(-gap.least).div_euclid(step.abs()), most: gap.most.div_euclid(step.abs()) }
    }
}

impl Add for Bounds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }
}

impl WindowShape {
    pub fn new(bounds: impl Fn(Pane, Token) -> Bounds) -> Self {
        cells().fold(Self([Bounds::exactly(0); MEASURES]), |sum, (pane, token)| {
            let (count, unit) = (bounds(pane, token), Measures::token(pane, token));
            sum + Self(unit.0.map(|factor| count.times(factor)))
        })
    }

    pub fn exactly(grid: &Grid, window: Window) -> Self {
        Self(Measures::of(grid, window).0.map(Bounds::exactly))
    }

    pub fn value(&self) -> Bounds {
        self.0[VALUE]
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(own, other)| own.least <= other.least && other.most <= own.most)
    }

    /// How often `effect` may be added to `now`, if that is the last change to the `closing` measures.
    pub fn uses_that_fit(
        &self,
        now: &Measures,
        effect: &Measures,
        closing: &[usize],
        room: i32,
    ) -> RangeInclusive<i32> {
        let (mut least, mut most) = (-room, room);
        for &measure in closing {
            let steps = self.0[measure].steps_into(now.0[measure], effect.0[measure]);
            (least, most) = (least.max(steps.least), most.min(steps.most));
        }
        least..=most
    }

    /// A floor under the moves that `now` needs.
    pub fn floor(&self, now: &Measures) -> i32 {
        self.floor_after(now, now, 0)
    }

    /// The same, once `effect` is added `times`. A move changes the number of X's by one at most,
    /// and so it does the number of O's, and their difference.
    pub fn floor_after(&self, now: &Measures, effect: &Measures, times: i32) -> i32 {
        let excess =
            |measure: usize| self.0[measure].excess(now.0[measure] + times * effect.0[measure]);
        let (xs, os) = (excess(ALL_XS), excess(ALL_OS));
        xs.abs().max(os.abs()).max((xs - os).abs())
    }
}

impl Add for WindowShape {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] + other.0[at]))
    }
}
