//! One column, solved in the way that suits the rules.

use super::allowance::{Allowance, Menu};
use super::by_pane;
use super::by_search::Exploration;
use super::by_tally::{self, End};
use crate::budget::Budget;
use crate::grid::tidy::Tidier;
use crate::grid::{Column, Family, Grid, Move, RuleSet};

/// Far more than a shrunk column needs. It is apart from the caller's budget, which has run out.
const FINISHING_WORK: u64 = 30_000_000;

pub struct ColumnSolver {
    start: Grid,
    column: Column,
    rules: RuleSet,
    method: Method,
}

enum Method {
    /// Each question is worked out when it is asked.
    Tally,
    /// The cheapest way to each kind of end is known, among routes no longer than the horizon.
    Listed { menu: Menu, horizon: Option<usize> },
}

pub struct Route {
    pub moves: Vec<Move>,
    /// False if the work ran out, so that a rough way had to do.
    pub shortest: bool,
}

impl ColumnSolver {
    pub fn new(grid: &Grid, column: Column, rules: RuleSet, budget: &mut Budget) -> Self {
        let start = grid.only(column);
        let method = if !rules.is_decidable() {
            explored(&start, column, rules, budget)
        } else if rules.contains(Family::Rotation) {
            Method::Tally
        } else {
            Method::Listed { menu: by_pane::menu(&start, column, rules), horizon: None }
        };
        Self { start, column, rules, method }
    }

    /// The length beyond which routes may have been missed, if any may.
    pub fn horizon(&self) -> Option<usize> {
        match self.method {
            Method::Tally => None,
            Method::Listed { horizon, .. } => horizon,
        }
    }

    pub fn can_meet(&self, allowance: Allowance) -> bool {
        match &self.method {
            Method::Tally => !self.ends(allowance).is_empty(),
            Method::Listed { menu, .. } => menu.cheapest(allowance).is_some(),
        }
    }

    /// The moves that meet an allowance that [`Self::can_meet`] has accepted.
    pub fn meet(&self, allowance: Allowance, budget: &mut Budget) -> Route {
        if let Method::Listed { menu, .. } = &self.method {
            let moves = menu.cheapest(allowance).cloned().unwrap_or_default();
            return Route { moves, shortest: true };
        }
        let ends = self.ends(allowance);
        match by_tally::shortest(&self.start, self.column, &ends, self.rules, budget) {
            Ok(moves) => Route { moves, shortest: true },
            Err(_) => Route { moves: self.roughly(&ends), shortest: false },
        }
    }

    /// Shrinks the column by rule of thumb. What is left is a few moves from any end, so the exact
    /// method finishes it at once.
    fn roughly(&self, ends: &[End]) -> Vec<Move> {
        let (mut moves, small) = Tidier::shrunk(&self.start, self.column, self.rules);
        let budget = &mut Budget::new(FINISHING_WORK);
        let rest = by_tally::shortest(&small, self.column, ends, self.rules, budget);
        moves.extend(rest.unwrap_or_default());
        moves
    }

    /// The ends that the allowance admits and the column's value permits.
    fn ends(&self, allowance: Allowance) -> Vec<End> {
        let [uppers, lowers] = self.column.windows().map(|window| allowance.shapes(window));
        let (value, modulus) = (self.start.value(self.column), self.rules.modulus());
        let pairs = uppers.iter().flat_map(|upper| lowers.iter().map(move |lower| (upper, lower)));
        pairs
            .filter(|(upper, lower)| {
                (upper.value() + lower.value()).holds_congruent(value, modulus)
            })
            .map(|(&upper, &lower)| End { upper, lower })
            .collect()
    }
}

/// Explores around the start and, to reach further in a crowded column, around its shrunk form.
fn explored(start: &Grid, column: Column, rules: RuleSet, budget: &mut Budget) -> Method {
    let mut menu = Menu::default();
    let near = Exploration::around(start, column, rules, budget);
    near.offer_to(&mut menu, &[]);
    let (shrinking, small) = Tidier::shrunk(start, column, rules);
    if near.horizon().is_some() && !shrinking.is_empty() {
        Exploration::around(&small, column, rules, budget).offer_to(&mut menu, &shrinking);
    }
    Method::Listed { menu, horizon: near.horizon() }
}
