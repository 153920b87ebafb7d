//! A move, and the one function that plays it.

use std::fmt;

use super::rule::Side;
use super::{Column, Family, Grid, Place, Rule, RuleSet, Token, Window};
use crate::words;

/// Some grids at the limit can only be cleaned by growing first, so play has room beyond it.
const MAX_TOKENS_IN_PLAY: usize = 2 * Grid::MAX_TOKENS;

/// Which way a rule is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// As the rule is written.
    Forward,
    /// Backwards.
    Reversed,
}

/// A rule, used in one window and one direction. It parses from and displays as its full name.
///
/// ```
/// use bunkai::grid::Move;
///
/// let rotation: Move = "r1xx@d".parse()?;
/// assert_eq!(rotation.reversed().to_string(), "R1XX@d:rev");
/// assert_eq!(rotation.description(), "XX leaves d1; X enters d2");
/// # Ok::<(), bunkai::grid::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    rule: Rule,
    window: Window,
    direction: Direction,
}

/// Why a move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A token that the move takes is not there.
    #[error(
        "{attempt} needs {} {token} in pane {} of window {}, which has {}",
        if *needed == 1 { "an" } else { "two" },
        place.pane,
        place.window,
        if *found == 0 { "none" } else { "only one" }
    )]
    #[non_exhaustive]
    Missing {
        /// The move.
        attempt: Move,
        /// Where the token should be.
        place: Place,
        /// The kind that is missing.
        token: Token,
        /// How many the move takes.
        needed: usize,
        /// How many are there.
        found: usize,
    },
    /// The rule's family is not in play.
    #[error("{} is not among the rules in play, {rules}", family.letter())]
    #[non_exhaustive]
    NotInPlay {
        /// The family of the move's rule.
        family: Family,
        /// The families that are in play.
        rules: RuleSet,
    },
    /// The grid would grow to more than twice [`Grid::MAX_TOKENS`].
    #[error("the grid would grow beyond {}", words::count(MAX_TOKENS_IN_PLAY, "token"))]
    Overfull,
}

impl Move {
    /// The reverse of a vertical is the vertical from the other window, and is given as that.
    pub fn new(rule: Rule, window: Window, direction: Direction) -> Self {
        if rule.family() == Family::Vertical && direction == Direction::Reversed {
            return Self { rule, window: window.opposite(), direction: Direction::Forward };
        }
        Self { rule, window, direction }
    }

    /// Every move that `rules` has, each once.
    pub fn all(rules: RuleSet) -> impl Iterator<Item = Self> {
        rules.rules().flat_map(Self::of_rule)
    }

    /// The rule that it uses.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The window that it is played in. For a vertical, the one that the token leaves.
    pub fn window(self) -> Window {
        self.window
    }

    /// Which way it uses the rule.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Whether it is a `V` move.
    pub fn is_vertical(self) -> bool {
        self.rule.family() == Family::Vertical
    }

    /// The move that undoes this one.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self.direction {
            Direction::Forward => Self::new(self.rule, self.window, Direction::Reversed),
            Direction::Reversed => Self::new(self.rule, self.window, Direction::Forward),
        }
    }

    /// The tokens that leave, one item for each.
    pub fn takes(self) -> impl Iterator<Item = (Place, Token)> + Clone {
        placed(self.sides().0, self.window)
    }

    /// The tokens that enter, one item for each.
    pub fn gives(self) -> impl Iterator<Item = (Place, Token)> + Clone {
        let window = if self.is_vertical() { self.window.opposite() } else { self.window };
        placed(self.sides().1, window)
    }

    /// What it does, in words.
    pub fn description(self) -> String {
        let clauses = [clause(self.takes(), "leave"), clause(self.gives(), "enter")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The vertical that takes `token` out of `place`.
    pub(crate) fn vertical(place: Place, token: Token) -> Self {
        Self::new(Rule::vertical(place.pane, token), place.window, Direction::Forward)
    }

    /// A net number of uses as a move and a count: the reverse move, if the number is negative.
    pub(crate) fn times(self, net: i32) -> (Self, usize) {
        (if net < 0 { self.reversed() } else { self }, net.unsigned_abs() as usize)
    }

    /// The moves that use `rule`, the forward ones first.
    pub(crate) fn of_rule(rule: Rule) -> impl Iterator<Item = Self> {
        let forward = Window::ALL.map(|window| Self::new(rule, window, Direction::Forward));
        let reversed = forward.map(Self::reversed).into_iter().filter(|it| !it.is_vertical());
        forward.into_iter().chain(reversed)
    }

    fn sides(self) -> (Side, Side) {
        let (leave, enter) = self.rule.sides();
        if self.direction == Direction::Forward { (leave, enter) } else { (enter, leave) }
    }
}

fn placed(side: Side, window: Window) -> impl Iterator<Item = (Place, Token)> + Clone {
    side.into_iter().flatten().map(move |(pane, token)| (window.pane(pane), token))
}

fn clause(tokens: impl Iterator<Item = (Place, Token)>, verb: &str) -> Option<String> {
    match tokens.collect::<Vec<_>>()[..] {
        [(place, token)] => Some(format!("{token} {verb}s {place}")),
        [(place, first), (other, second)] if place == other => {
            Some(format!("{first}{second} {verb}s {place}"))
        }
        [(place, token), (other, _)] => Some(format!("{token} {verb}s {place} and {other}")),
        _ => None,
    }
}

impl Grid {
    /// The grid after `attempt`, whatever its family.
    ///
    /// # Errors
    /// If a token that the move takes is not there.
    pub fn apply(&self, attempt: Move) -> Result<Self, IllegalMove> {
        let mut after = *self;
        for (place, token) in attempt.takes() {
            if !after.take(place, token) {
                let needed = attempt.takes().filter(|&taken| taken == (place, token)).count();
                let found = self.count(place, token);
                return Err(IllegalMove::Missing { attempt, place, token, needed, found });
            }
        }
        attempt.gives().for_each(|(place, token)| after.put(place, token));
        if attempt.direction == Direction::Reversed && after.token_count() > MAX_TOKENS_IN_PLAY {
            return Err(IllegalMove::Overfull);
        }
        Ok(after)
    }

    /// The grid after each of `moves` in turn.
    ///
    /// # Errors
    /// At the first move that cannot be played.
    pub fn apply_all(&self, moves: &[Move]) -> Result<Self, IllegalMove> {
        moves.iter().try_fold(*self, |grid, &attempt| grid.apply(attempt))
    }

    /// The moves of `rules` that can be played now.
    pub fn legal_moves(&self, rules: RuleSet) -> Vec<Move> {
        Move::all(rules).filter(|&attempt| self.apply(attempt).is_ok()).collect()
    }
}

impl Column {
    /// The moves of `rules` that are played in this column.
    pub(crate) fn moves(self, rules: RuleSet) -> impl Iterator<Item = Move> {
        Move::all(rules).filter(move |it| it.window.column() == self)
    }
}

impl RuleSet {
    /// Checks that `rule` is in play.
    ///
    /// # Errors
    /// If it is not.
    pub fn allow(self, rule: Rule) -> Result<(), IllegalMove> {
        self.allow_family(rule.family())
    }

    pub(crate) fn allow_family(self, family: Family) -> Result<(), IllegalMove> {
        self.contains(family).then_some(()).ok_or(IllegalMove::NotInPlay { family, rules: self })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::MoveName::from(*self).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
