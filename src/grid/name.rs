//! Moves as people write them: in full, or bare as the handout does.

use std::fmt;
use std::str::FromStr;

use super::notation::Excerpt;
use super::{Direction, Family, Move, ParseError, Rule, RuleSet, Window};
use crate::words;

/// What may follow the colon of a reversed move.
pub(crate) const REVERSED: [&str; 3] = ["rev", "reverse", "reversed"];

/// A move's name, which may leave its window and its direction open.
///
/// ```
/// use bunkai::grid::MoveName;
///
/// let names = MoveName::parse_list("v4x, R1XX@d -> P2XO:rev")?;
/// let meanings: Vec<usize> = names.iter().map(|name| name.candidates().len()).collect();
/// assert_eq!(meanings, [6, 1, 6]);
/// # Ok::<(), bunkai::grid::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveName(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    VGroup,
    Full(Move),
    Bare { rule: Rule, reversed: bool },
}

impl MoveName {
    /// A bare `V`, which stands for any run of verticals.
    pub const V_GROUP: Self = Self(Form::VGroup);

    /// The names in `text`, between spaces, commas, arrows, plus signs or brackets.
    ///
    /// # Errors
    /// At the first word that is not a move's name.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, ParseError> {
        Excerpt::whole(text).lines().flat_map(words_in).map(Self::from_word).collect()
    }

    /// The rule that it names. A bare `V` names none.
    pub fn rule(self) -> Option<Rule> {
        match self.0 {
            Form::VGroup => None,
            Form::Full(full) => Some(full.rule()),
            Form::Bare { rule, .. } => Some(rule),
        }
    }

    /// The family of the moves that it names.
    pub fn family(self) -> Family {
        self.rule().map_or(Family::Vertical, Rule::family)
    }

    /// The single moves that it could mean on some grid, the forward ones first.
    pub fn candidates(self) -> Vec<Move> {
        match self.0 {
            Form::VGroup => Vec::new(),
            Form::Full(full) => vec![full],
            Form::Bare { rule, reversed } => Move::of_rule(rule)
                .filter(|it| !reversed || it.is_vertical() || it.direction() == Direction::Reversed)
                .collect(),
        }
    }

    pub(crate) fn from_word(word: Excerpt) -> Result<Self, ParseError> {
        if word.text.eq_ignore_ascii_case("V") {
            return Ok(Self::V_GROUP);
        }
        let (rest, suffix) = split_at(word, ':');
        let (rule, window) = split_at(rest, '@');
        let rule = parse_rule(rule.text).ok_or_else(|| unknown(word))?;
        let direction = suffix.map_or(Ok(Direction::Forward), parse_direction)?;
        Ok(Self(match window {
            Some(window) => Form::Full(Move::new(rule, parse_window(window)?, direction)),
            None => Form::Bare { rule, reversed: direction == Direction::Reversed },
        }))
    }
}

/// The words of a line of moves.
pub(crate) fn words_in(line: Excerpt) -> impl Iterator<Item = Excerpt> {
    line.split(|c| c.is_whitespace() || ",;+()[]{}-=>\u{2192}\u{21d2}\u{2013}\u{2014}".contains(c))
}

/// What comes before `mark`, and what comes after it if it is there.
fn split_at(word: Excerpt, mark: char) -> (Excerpt, Option<Excerpt>) {
    match word.text.split_once(mark) {
        Some((before, after)) => (word.narrowed_to(before), Some(word.narrowed_to(after))),
        None => (word, None),
    }
}

fn parse_rule(text: &str) -> Option<Rule> {
    let family = Family::from_letter(text.chars().next()?)?;
    // A pane's tokens are in no order.
    let name = text.to_ascii_uppercase().replace("OX", "XO");
    family.rules().find(|rule| rule.to_string() == name)
}

fn parse_window(word: Excerpt) -> Result<Window, ParseError> {
    let is_named = |window: &Window| word.text.eq_ignore_ascii_case(&window.to_string());
    Window::ALL.into_iter().find(is_named).ok_or_else(|| {
        let help = "the windows are a, b and c, above d, e and f, as in `R1XX@d`";
        ParseError::new(word, format!("{word} is not a window"), help)
    })
}

fn parse_direction(word: Excerpt) -> Result<Direction, ParseError> {
    if REVERSED.iter().any(|known| word.text.eq_ignore_ascii_case(known)) {
        return Ok(Direction::Reversed);
    }
    let help = "a reversed move ends in `:rev`, as in `R3OO@b:rev`";
    Err(ParseError::new(word, format!("{word} is not a direction"), help))
}

fn unknown(word: Excerpt) -> ParseError {
    let help = match word.text.chars().next().and_then(Family::from_letter) {
        Some(family) => {
            format!("the {} rules are {}", family.letter(), words::list(family.rules(), "and"))
        }
        None => {
            let examples = RuleSet::STANDARD.families().filter_map(|family| family.rules().next());
            format!("a move looks like {}, or in full `R1XX@d:rev`", words::list(examples, "or"))
        }
    };
    ParseError::new(word, format!("{word} is not a move"), help)
}

impl From<Move> for MoveName {
    fn from(full: Move) -> Self {
        Self(Form::Full(full))
    }
}

impl From<Rule> for MoveName {
    fn from(rule: Rule) -> Self {
        Self(Form::Bare { rule, reversed: false })
    }
}

impl FromStr for Window {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_window(Excerpt::whole(text).trim())
    }
}

impl FromStr for MoveName {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_word(Excerpt::whole(text).trim())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = Excerpt::whole(text).trim();
        match MoveName::from_word(word)?.0 {
            Form::Full(full) => Ok(full),
            _ => {
                let help = "add the window's letter, as in `R1XX@d`";
                Err(ParseError::new(word, format!("{word} does not name its window"), help))
            }
        }
    }
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |reversed| if reversed { ":rev" } else { "" };
        f.pad(&match self.0 {
            Form::VGroup => "V".to_owned(),
            Form::Bare { rule, reversed } => format!("{rule}{}", suffix(reversed)),
            Form::Full(full) => {
                let reversed = full.direction() == Direction::Reversed;
                format!("{}@{}{}", full.rule(), full.window(), suffix(reversed))
            }
        })
    }
}
