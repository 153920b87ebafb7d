//! The bookkeeping of one window: how often each rule must be used, leaving order aside.
//!
//! A *tally* gives each rule a net number of uses, negative for reversed. Added up, the rules'
//! effects must turn the window into a wanted *shape*. Counts may dip below zero on the way, so the
//! cheapest tally is a lower bound on the moves needed, and nearly always it is their number.

use std::ops::{ControlFlow, RangeInclusive};

use super::shape::{Measures, WindowShape};
use crate::budget::{Budget, Stopped};
use crate::grid::{Family, Pane, Rule, RuleSet, Token};

/// A tally that is found may be kept, so it costs more than a step. That bounds memory.
const WORK_PER_TALLY: u64 = 40;

/// The rules that are used, each with its net number of uses.
#[derive(Clone, Debug)]
pub struct Tally {
    pub uses: Vec<(Rule, i32)>,
    pub length: i32,
}

/// Finds tallies by choosing each rule's uses in turn.
pub struct Bookkeeper {
    entries: Vec<RuleEntry>,
    modulus: i32,
}

struct RuleEntry {
    rule: Rule,
    effect: Measures,
    /// The measures that no later rule changes. They pin this rule's uses down.
    closes: Vec<usize>,
}

impl Bookkeeper {
    /// `rules` holds P, so that every count is pinned down by some rule.
    pub fn new(rules: RuleSet) -> Self {
        let mut in_order: Vec<Rule> =
            rules.rules().filter(|it| it.family() != Family::Vertical).collect();
        in_order.sort_by_key(|&rule| turn(rule));
        let effects: Vec<Measures> = in_order.iter().copied().map(Measures::effect_of).collect();
        let entries = in_order.iter().enumerate().map(|(at, &rule)| {
            let (effect, later) = (effects[at], &effects[at + 1..]);
            let changes_later =
                |measure| later.iter().flat_map(Measures::changed).any(|it| it == measure);
            RuleEntry {
                rule,
                effect,
                closes: effect.changed().filter(|&it| !changes_later(it)).collect(),
            }
        });
        Self { entries: entries.collect(), modulus: rules.modulus() }
    }

    /// Whether the window's value lets it become `shape` at all.
    pub fn permits(&self, window: &Measures, shape: &WindowShape) -> bool {
        shape.value().holds_congruent(window.value(), self.modulus)
    }

    /// The length of the cheapest tally, if it is among `lengths` and none is cheaper than those.
    pub fn cheapest(
        &self,
        window: &Measures,
        shape: &WindowShape,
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
        shape: &WindowShape,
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
        shape: &WindowShape,
        length: i32,
        budget: &mut Budget,
        found: impl FnMut(&[i32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stopped> {
        if shape.floor(window) > length {
            return Ok(ControlFlow::Continue(()));
        }
        TallySearch { shape, nets: Vec::new(), budget, found }.choose(&self.entries, window, length)
    }
}

/// The rules that change the value go first. Then come the panes in turn, where choosing how many
/// X's rotate pins down the pairs cancelled, and that how many O's rotate.
fn turn(rule: Rule) -> (bool, Option<(Pane, Token)>, bool) {
    (rule.value_change() == 0, rule.sides().0[0], rule.family() != Family::Rotation)
}

struct TallySearch<'a, 'b, F> {
    shape: &'a WindowShape,
    nets: Vec<i32>,
    budget: &'a mut Budget<'b>,
    found: F,
}

impl<F: FnMut(&[i32]) -> ControlFlow<()>> TallySearch<'_, '_, F> {
    fn choose(
        &mut self,
        entries: &[RuleEntry],
        now: &Measures,
        room: i32,
    ) -> Result<ControlFlow<()>, Stopped> {
        let Some((RuleEntry { effect, closes, .. }, later)) = entries.split_first() else {
            self.budget.spend(WORK_PER_TALLY)?;
            return Ok((self.found)(&self.nets));
        };
        for net in self.shape.uses_that_fit(now, effect, closes, room) {
            self.budget.spend(1)?;
            if net.abs() + self.shape.floor_after(now, effect, net) > room {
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
