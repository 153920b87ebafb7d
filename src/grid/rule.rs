//! The rules: one table, from which every move and its name follow.

use std::fmt;
use std::str::FromStr;

use super::notation::Excerpt;
use super::{Pane, ParseError, Token};

/// The rules that share a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// `V`: a token moves to the same pane of the window above or below.
    Vertical,
    /// `P`: an X and an O leave a pane.
    Pane,
    /// `R`: two tokens of a kind leave a pane, and one enters the next.
    Rotation,
    /// `H`: a token leaves pane 2 and one leaves pane 4, and one enters pane 1.
    Horizontal,
    /// `D`: a token moves from pane 4 to pane 2. It is only proposed, and is off by default.
    Diagonal,
}

/// A rule as the handout names it, such as `R1XX`: it says neither where nor which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    family: Family,
    pane: Pane,
    token: Token,
}

/// The families that are in play. The default is `V,P,R,H`.
///
/// ```
/// use bunkai::grid::{Family, RuleSet};
///
/// let rules: RuleSet = "p, v".parse()?;
/// assert!(!rules.contains(Family::Rotation));
/// assert_eq!(rules.to_string(), "V,P");
/// # Ok::<(), bunkai::grid::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RuleSet(u8);

/// One side of a rule: at most two tokens, each with its pane.
pub(crate) type Side = [Option<(Pane, Token)>; 2];

impl Family {
    /// Every family, in the handout's order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Vertical, Self::Pane, Self::Rotation, Self::Horizontal, Self::Diagonal].into_iter()
    }

    /// `V`, `P`, `R`, `H` or `D`.
    pub fn letter(self) -> char {
        match self {
            Self::Vertical => 'V',
            Self::Pane => 'P',
            Self::Rotation => 'R',
            Self::Horizontal => 'H',
            Self::Diagonal => 'D',
        }
    }

    /// The word that the letter stands for.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vertical => "vertical",
            Self::Pane => "pane",
            Self::Rotation => "rotation",
            Self::Horizontal => "horizontal",
            Self::Diagonal => "diagonal",
        }
    }

    /// Its rules.
    pub fn rules(self) -> impl Iterator<Item = Rule> + Clone {
        let (panes, tokens): (&[Pane], &[Token]) = match self {
            Self::Vertical => (&Pane::ALL, &Token::ALL),
            Self::Pane => (&Pane::ALL, &[Token::X]),
            Self::Rotation => (&[Pane::One, Pane::Two, Pane::Three], &Token::ALL),
            Self::Horizontal | Self::Diagonal => (&[Pane::Two], &Token::ALL),
        };
        panes.iter().flat_map(move |&pane| {
            tokens.iter().map(move |&token| Rule { family: self, pane, token })
        })
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|family| family.letter().eq_ignore_ascii_case(&letter))
    }
}

impl Rule {
    /// The family that it belongs to.
    pub fn family(self) -> Family {
        self.family
    }

    pub(crate) fn vertical(pane: Pane, token: Token) -> Self {
        Self { family: Family::Vertical, pane, token }
    }

    pub(crate) fn pane(pane: Pane) -> Self {
        Self { family: Family::Pane, pane, token: Token::X }
    }

    /// `pane` is not pane 4.
    pub(crate) fn rotation(pane: Pane, token: Token) -> Self {
        Self { family: Family::Rotation, pane, token }
    }

    pub(crate) fn horizontal(token: Token) -> Self {
        Self { family: Family::Horizontal, pane: Pane::Two, token }
    }

    pub(crate) fn diagonal(token: Token) -> Self {
        Self { family: Family::Diagonal, pane: Pane::Two, token }
    }

    /// Each token that leaves, with -1, and each that enters, with +1.
    pub(crate) fn changes(self) -> impl Iterator<Item = (Pane, Token, i32)> {
        let (leave, enter) = self.sides();
        [(leave, -1), (enter, 1)].into_iter().flat_map(|(side, sign)| {
            side.into_iter().flatten().map(move |(pane, token)| (pane, token, sign))
        })
    }

    /// The tokens that leave and the tokens that enter, going forward.
    pub(crate) fn sides(self) -> (Side, Side) {
        let Self { family, pane, token } = self;
        let at = |pane| Some((pane, token));
        match family {
            Family::Vertical => ([at(pane), None], [at(pane), None]),
            Family::Pane => ([at(pane), Some((pane, token.opposite()))], [None, None]),
            Family::Rotation => ([at(pane), at(pane)], [pane.next().and_then(at), None]),
            Family::Horizontal => ([at(Pane::Two), at(Pane::Four)], [at(Pane::One), None]),
            Family::Diagonal => ([at(Pane::Four), None], [at(Pane::Two), None]),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { family, pane, token } = self;
        let letter = family.letter();
        match family {
            Family::Vertical => write!(f, "{letter}{pane}{token}"),
            Family::Pane => write!(f, "{letter}{pane}XO"),
            Family::Rotation => write!(f, "{letter}{pane}{token}{token}"),
            Family::Horizontal | Family::Diagonal => write!(f, "{letter}24{token}"),
        }
    }
}

impl RuleSet {
    /// Verticals alone.
    pub const V: Self = Self::only(Family::Vertical);
    /// `V,P`
    pub const VP: Self = Self::V.with(Family::Pane);
    /// `V,P,R`
    pub const VPR: Self = Self::VP.with(Family::Rotation);
    /// `V,P,R,H`: the handout's rules.
    pub const STANDARD: Self = Self::VPR.with(Family::Horizontal);
    /// `V,P,R,H,D`: the handout's rules and the one that it proposes.
    pub const WITH_DIAGONAL: Self = Self::STANDARD.with(Family::Diagonal);

    /// One family alone.
    pub const fn only(family: Family) -> Self {
        Self(0).with(family)
    }

    /// This rule set with `family` too.
    #[must_use]
    pub const fn with(self, family: Family) -> Self {
        Self(self.0 | 1 << family as u8)
    }

    /// Whether `family` is in play.
    pub fn contains(self, family: Family) -> bool {
        self.with(family) == self
    }

    /// The families in play.
    pub fn families(self) -> impl Iterator<Item = Family> + Clone {
        Family::all().filter(move |&family| self.contains(family))
    }

    /// The rules in play.
    pub fn rules(self) -> impl Iterator<Item = Rule> + Clone {
        self.families().flat_map(Family::rules)
    }

    pub(crate) fn from_excerpt(whole: Excerpt) -> Result<Self, ParseError> {
        const HELP: &str = "list some of the letters V, P, R, H and D, as in `V,P`";
        let mut rules = Self(0);
        let words = whole.split(|c| c.is_whitespace() || ",;+.".contains(c));
        for word in words.filter(|word| word.text != "and") {
            for letter in word.text.chars() {
                let unknown =
                    || ParseError::new(word, format!("{word} is not a rule's letter"), HELP);
                rules = rules.with(Family::from_letter(letter).ok_or_else(unknown)?);
            }
        }
        if rules == Self(0) {
            return Err(ParseError::new(whole, "the rule set is empty", HELP));
        }
        Ok(rules)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl FromStr for RuleSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::from_excerpt(Excerpt::whole(text))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<String> = self.families().map(|family| family.letter().into()).collect();
        f.pad(&letters.join(","))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RuleSet({self})")
    }
}
