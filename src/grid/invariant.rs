//! What a rule set preserves: the game's stand-in for a program's behaviour.

use std::fmt;

use super::{Column, Family, Grid, Pane, Rule, RuleSet, Token};

/// A quantity that no move of a rule set changes. It displays as a noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Invariant {
    /// The number of each kind of token in each pane of each column.
    Counts,
    /// X's minus O's in each pane of each column.
    Balances,
    /// Each column's value, modulo this number. Modulo 0 it is the value itself.
    Values(i32),
}

/// One of the numbers that make up an invariant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gauge {
    Count(Column, Pane, Token),
    Balance(Column, Pane),
    Value(Column),
}

impl Invariant {
    /// The strictest that `rules` keeps.
    pub fn of(rules: RuleSet) -> Self {
        let only = |named: RuleSet| rules.families().all(|family| named.contains(family));
        if only(RuleSet::V) {
            Self::Counts
        } else if only(RuleSet::VP) {
            Self::Balances
        } else {
            Self::Values(rules.modulus())
        }
    }

    pub fn gauges(self) -> Vec<Gauge> {
        let shafts =
            Column::ALL.into_iter().flat_map(|column| Pane::ALL.map(|pane| (column, pane)));
        match self {
            Self::Counts => shafts
                .flat_map(|(column, pane)| {
                    Token::ALL.map(|token| Gauge::Count(column, pane, token))
                })
                .collect(),
            Self::Balances => shafts.map(|(column, pane)| Gauge::Balance(column, pane)).collect(),
            Self::Values(_) => Column::ALL.map(Gauge::Value).to_vec(),
        }
    }

    /// The part of a gauge's number that is kept.
    pub fn kept(self, number: i32) -> i32 {
        match self {
            Self::Values(modulus) => number.checked_rem_euclid(modulus).unwrap_or(number),
            Self::Counts | Self::Balances => number,
        }
    }

    /// How the two grids differ in it, as a sentence without its full stop.
    pub fn breach(self, before: &Grid, after: &Grid) -> Option<String> {
        let kept = |gauge: Gauge, grid| self.kept(gauge.read(grid));
        let gauge = self.gauges().into_iter().find(|&it| kept(it, before) != kept(it, after))?;
        let told = |grid| match (self, gauge.read(grid)) {
            (Self::Values(modulus), value) if self.kept(value) != value => {
                format!("{value} ({} modulo {modulus})", self.kept(value))
            }
            (_, number) => number.to_string(),
        };
        Some(format!("{gauge} is {} before and {} after", told(before), told(after)))
    }

    /// The two numbers that keep an X and an O on `grid`, for an invariant that is kept exactly.
    pub fn why_both_kinds(self, grid: &Grid) -> Option<String> {
        let keeping = |token| self.gauges().into_iter().find(|it| it.keeps(grid) == Some(token));
        let told = |gauge: Gauge| format!("{} for {}", gauge.read(grid), gauge.subject());
        let (x, o) = (told(keeping(Token::X)?), told(keeping(Token::O)?));
        Some(format!("It is {x}, which keeps an X, and {o}, which keeps an O"))
    }

    /// The number that is too large for one token a pane, for an invariant that is kept exactly.
    pub fn why_crowded(self, grid: &Grid) -> Option<String> {
        let tokens = |gauge: Gauge| match gauge {
            Gauge::Count(column, pane, _) => {
                Token::ALL.map(|token| Gauge::Count(column, pane, token).read(grid)).iter().sum()
            }
            _ => gauge.read(grid),
        };
        let gauge = self.gauges().into_iter().max_by_key(|&gauge| tokens(gauge).abs())?;
        let (number, place) = (tokens(gauge), gauge.place());
        Some(format!("It comes to {number} for {place}, which one token a pane cannot make"))
    }
}

/// The grids without a smell that the invariant of `rules` does not tell apart from `grid`.
pub(crate) fn clean_forms(grid: &Grid, rules: RuleSet) -> Vec<Grid> {
    let invariant = Invariant::of(rules);
    let in_kind = |token| {
        Column::ALL.into_iter().fold(vec![Grid::default()], |forms, column| {
            let mut ends = super::smell::clean_columns(column, token);
            ends.retain(|end| invariant.breach(&grid.only(column), end).is_none());
            forms.iter().flat_map(|form| ends.iter().map(|end| form.plus(end))).collect()
        })
    };
    Token::ALL.into_iter().flat_map(in_kind).collect()
}

impl Gauge {
    pub fn read(self, grid: &Grid) -> i32 {
        match self {
            Self::Count(column, pane, token) => {
                column.windows().iter().map(|window| grid.signed(window.pane(pane), token)).sum()
            }
            Self::Balance(column, pane) => {
                let count = |token| Self::Count(column, pane, token).read(grid);
                count(Token::X) - count(Token::O)
            }
            Self::Value(column) => grid.value(column),
        }
    }

    /// The kind of token that must be there for as long as this number stays the same.
    fn keeps(self, grid: &Grid) -> Option<Token> {
        match (self, self.read(grid)) {
            (_, 0) => None,
            (Self::Count(_, _, token), _) => Some(token),
            (_, 1..) => Some(Token::X),
            _ => Some(Token::O),
        }
    }

    /// What it is read from, as in `X in pane 1 of column a/d`.
    pub fn subject(self) -> String {
        match self {
            Self::Count(_, _, token) => format!("{token} in {}", self.place()),
            Self::Balance(..) | Self::Value(_) => self.place(),
        }
    }

    fn place(self) -> String {
        match self {
            Self::Count(column, pane, _) | Self::Balance(column, pane) => {
                format!("pane {pane} of {column}")
            }
            Self::Value(column) => column.to_string(),
        }
    }
}

impl Rule {
    /// What using it forward adds to a column's value.
    pub(crate) fn value_change(self) -> i32 {
        self.changes().map(|(pane, token, sign)| sign * token.weight(pane)).sum()
    }
}

impl RuleSet {
    /// Whether it is one of the five rule sets under which every question has a proven answer,
    /// given enough work: `V`, `V,P`, `V,P,R`, `V,P,R,H` and `V,P,R,H,D`.
    pub fn is_decidable(self) -> bool {
        Family::all().zip(self.families()).all(|(listed, in_play)| listed == in_play)
    }

    /// Its moves change a value by multiples of this, and 0 if they do not change it.
    pub(crate) fn modulus(self) -> i32 {
        self.rules().map(Rule::value_change).fold(0, gcd)
    }
}

pub(crate) fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl fmt::Display for Invariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Counts => f.write_str("the count of either kind of token in a pane of a column"),
            Self::Balances => f.write_str("X minus O in a pane of a column"),
            Self::Values(0) => f.write_str("the value of a column"),
            Self::Values(modulus) => write!(f, "the value of a column, modulo {modulus}"),
        }
    }
}

impl fmt::Display for Gauge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let measure = match self {
            Self::Count(..) => "the count of",
            Self::Balance(..) => "X minus O in",
            Self::Value(_) => "the value of",
        };
        write!(f, "{measure} {}", self.subject())
    }
}
