//! The bookkeeping of one window: how often each rule must be used, leaving order aside.
//!
//! A *tally* gives each rule a net number of uses, negative for reversed. Added up, the rules'
//! effects must turn the window into a wanted *shape*. Counts may dip below zero on the way, so the
//! cheapest tally is a lower bound on the moves needed, and nearly always it is their number.

use std::array::from_fn;
use std::ops::{Add, ControlFlow, RangeInclusive};

use crate::budget::{Budget, Stopped};
use crate::grid::{Family, Grid, Pane, Rule, RuleSet, Token, Window};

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
pub struct Shape([Bounds; MEASURES]);

/// The rules that are used, each with its net number of uses.
#[derive(Clone, Debug)]
pub struct Tally {
    pub uses: Vec<(Rule, i32)>,
    pub length: i32,
}

/// Finds tallies by choosing each rule's uses in turn.
pub struct Bookkeeper {
    entries: Vec<Entry>,
    modulus: i32,
}

struct Entry {
    rule: Rule,
    effect: Measures,
    /// The measures that no later rule changes. They pin this rule's uses down.
    closes: Vec<usize>,
}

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

    fn effect_of(rule: Rule) -> Self {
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

impl Shape {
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

    /// A floor under the moves needed. A move changes the number of X's by one at most, and so it
    /// does the number of O's, and their difference.
    fn floor(&self, xs: i32, os: i32) -> i32 {
        let (xs, os) = (self.0[ALL_XS].excess(xs), self.0[ALL_OS].excess(os));
        xs.abs().max(os.abs()).max((xs - os).abs())
    }
}

impl Add for Shape {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] + other.0[at]))
    }
}

impl Bookkeeper {
    /// `rules` holds P, so that every count is pinned down by some rule.
    pub fn new(rules: RuleSet) -> Self {
        let mut in_order: Vec<Rule> =
            rules.rules().filter(|it| it.family() != Family::Vertical).collect();
        in_order.sort_by_key(|&rule| turn(rule));
        let effects: Vec<Measures> =
            in_order.iter().map(|&rule| Measures::effect_of(rule)).collect();
        let last_to_change = |measure: usize| effects.iter().rposition(|it| it.0[measure] != 0);
        let entries = in_order.iter().zip(&effects).enumerate().map(|(at, (&rule, &effect))| {
            let closes = (0..=VALUE).filter(|&measure| last_to_change(measure) == Some(at));
            Entry { rule, effect, closes: closes.collect() }
        });
        Self { entries: entries.collect(), modulus: rules.modulus() }
    }

    /// Whether the window's value lets it become `shape` at all.
    pub fn permits(&self, window: &Measures, shape: &Shape) -> bool {
        shape.value().holds_congruent(window.0[VALUE], self.modulus)
    }

    /// The length of the cheapest tally, if it is among `lengths` and none is cheaper than those.
    pub fn cheapest(
        &self,
        window: &Measures,
        shape: &Shape,
        lengths: RangeInclusive<i32>,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Stopped> {
        for length in lengths {
            if self.search(window, shape, length, budget, |_| ControlFlow::Break(()))?.is_break() {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// Every tally of at most `length` moves.
    pub fn within(
        &self,
        window: &Measures,
        shape: &Shape,
        length: i32,
        budget: &mut Budget,
    ) -> Result<Vec<Tally>, Stopped> {
        let mut tallies = Vec::new();
        let _ = self.search(window, shape, length, budget, |nets| {
            let uses = self.entries.iter().zip(nets).filter(|&(_, &net)| net != 0);
            let uses = uses.map(|(entry, &net)| (entry.rule, net)).collect();
            tallies.push(Tally { uses, length: nets.iter().map(|net| net.abs()).sum() });
            ControlFlow::Continue(())
        })?;
        Ok(tallies)
    }

    fn search(
        &self,
        window: &Measures,
        shape: &Shape,
        length: i32,
        budget: &mut Budget,
        found: impl FnMut(&[i32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        if shape.floor(window.0[ALL_XS], window.0[ALL_OS]) > length {
            return Ok(ControlFlow::Continue(()));
        }
        Search { shape, nets: Vec::new(), budget, found }.choose(&self.entries, window, length)
    }
}

/// The rules that change the value go first. Then come the panes in turn, where choosing how many
/// X's rotate pins down the pairs cancelled, and that how many O's rotate.
fn turn(rule: Rule) -> (bool, Option<(Pane, Token)>, bool) {
    (rule.value_change() == 0, rule.sides().0[0], rule.family() != Family::Rotation)
}

struct Search<'a, 'b, F> {
    shape: &'a Shape,
    nets: Vec<i32>,
    budget: &'a mut Budget<'b>,
    found: F,
}

impl<F: FnMut(&[i32]) -> ControlFlow<()>> Search<'_, '_, F> {
    fn choose(
        &mut self,
        entries: &[Entry],
        now: &Measures,
        room: i32,
    ) -> Result<ControlFlow<()>, Stopped> {
        let Some((Entry { effect, closes, .. }, later)) = entries.split_first() else {
            return Ok((self.found)(&self.nets));
        };
        let (mut least, mut most) = (-room, room);
        for &measure in closes {
            let steps = self.shape.0[measure].steps_into(now.0[measure], effect.0[measure]);
            (least, most) = (least.max(steps.least), most.min(steps.most));
        }
        for net in least..=most {
            self.budget.spend(1)?;
            let after = |measure: usize| now.0[measure] + net * effect.0[measure];
            if net.abs() + self.shape.floor(after(ALL_XS), after(ALL_OS)) > room {
                continue;
            }
            self.nets.push(net);
            if self.choose(later, &now.plus(effect, net), room - net.abs())?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.nets.pop();
        }
        Ok(ControlFlow::Continue(()))
    }
}
