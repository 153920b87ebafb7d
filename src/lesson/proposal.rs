//! A rule that a student proposes, such as `4X -> 2X`: is it new, or a shortcut?

use std::fmt;
use std::str::FromStr;

use crate::budget::Budget;
use crate::grid::invariant::gcd;
use crate::grid::notation::Excerpt;
use crate::grid::{
    Column, Direction, Grid, Move, MoveName, NotJoined, Pane, ParseError, Rule, RuleSet, Token,
    Window, join,
};
use crate::words;

/// A rule is tried out in this window, with the rest of the grid empty. What can be derived there
/// can be derived anywhere, since other tokens never stand in a move's way.
const BENCH: Window = Window::A;

const ARROWS: [&str; 8] = ["<->", "<=>", "-->", "->", "=>", "\u{2192}", "\u{2194}", "="];
const NOTHING: [&str; 4] = [".", "0", "nothing", "\u{2205}"];
const HELP: &str = "write what leaves, an arrow, and what enters, each token after its pane's \
                    number, as in \"2X 4X -> 1X\" or \"1XO -> nothing\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub before: Grid,
    pub after: Grid,
}

impl Proposal {
    /// Moves of `rules` that do what this rule does. If that is impossible, the rule is new.
    pub fn derive(&self, rules: RuleSet, budget: &mut Budget) -> Result<Vec<Move>, NotJoined> {
        join(&self.before, &self.after, rules, budget)
    }

    /// How it would merge the classes of grids that cannot reach each other, in a sentence. `None`
    /// unless `rules` leaves finitely many.
    pub fn merges(&self, rules: RuleSet) -> Option<String> {
        let modulus = Some(rules.modulus()).filter(|&it| it > 0 && rules.is_decidable())?;
        let change = self.after.value(BENCH.column()) - self.before.value(BENCH.column());
        let classes = |modulus| Column::ALL.map(|_| modulus).iter().product::<i32>();
        Some(format!(
            "It changes a value by {}, so it joins grids that the other rules keep apart: {} classes become {}.",
            change.abs(),
            classes(modulus),
            classes(gcd(modulus, change)),
        ))
    }
}

impl From<Rule> for Proposal {
    fn from(rule: Rule) -> Self {
        let played = Move::new(rule, BENCH, Direction::Forward);
        Self { before: played.takes().collect(), after: played.gives().collect() }
    }
}

/// Also reads the name of a rule, such as `D24X`.
impl FromStr for Proposal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(rule) = text.parse().ok().and_then(MoveName::rule) {
            return Ok(rule.into());
        }
        let whole = Excerpt::whole(text);
        let sides = ARROWS.iter().find_map(|arrow| text.split_once(arrow));
        let (left, right) =
            sides.ok_or_else(|| ParseError::new(whole, "the rule has no arrow", HELP))?;
        Ok(Self { before: side(whole.narrowed_to(left))?, after: side(whole.narrowed_to(right))? })
    }
}

fn side(text: Excerpt) -> Result<Grid, ParseError> {
    let mut grid = Grid::default();
    for word in text.split(|c| c.is_whitespace() || c == ',' || c == '+') {
        if NOTHING.iter().any(|nothing| word.text.eq_ignore_ascii_case(nothing)) {
            continue;
        }
        let unreadable = || {
            ParseError::new(
                word,
                format!("{word} is not a pane's number, from 1 to 4, and its tokens"),
                HELP,
            )
        };
        let (pane, tokens) = term(word.text).ok_or_else(unreadable)?;
        grid.add_tokens(tokens.into_iter().map(|token| (BENCH.pane(pane), token))).map_err(
            |_| {
                let limit = words::count(Grid::MAX_TOKENS, "token");
                ParseError::new(
                    word,
                    format!("a side holds more than {limit}"),
                    "take some tokens out",
                )
            },
        )?;
    }
    Ok(grid)
}

fn term(word: &str) -> Option<(Pane, Vec<Token>)> {
    let (number, letters) = word.split_at_checked(1).filter(|(_, letters)| !letters.is_empty())?;
    let pane = Pane::ALL.into_iter().find(|pane| pane.to_string() == number)?;
    Some((pane, letters.chars().map(Token::from_letter).collect::<Option<_>>()?))
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |grid: &Grid| {
            let terms: Vec<String> = grid
                .filled()
                .map(|place| {
                    let below = if place.window == BENCH { "" } else { " below" };
                    format!("{}{}{below}", place.pane, grid.pane_text(place))
                })
                .collect();
            if terms.is_empty() { "nothing".to_owned() } else { terms.join(" ") }
        };
        write!(f, "{} -> {}", side(&self.before), side(&self.after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_counted_only_where_they_are_known_and_finitely_many() {
        let diagonal: Proposal = "4X -> 2X".parse().unwrap();
        let counts = |rules: &str| diagonal.merges(rules.parse().unwrap()).is_some();
        assert_eq!(["V,P,R,H", "V,P,R", "V,H"].map(counts), [true, false, false]);
    }

    #[test]
    fn a_side_holds_as_many_tokens_as_a_grid() {
        let fits = |xs| format!("1{} 2O -> 0", "X".repeat(xs)).parse::<Proposal>().is_ok();
        assert_eq!([9_999, 10_000, 20_000].map(fits), [true, false, false]);
    }
}
