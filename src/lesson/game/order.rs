//! What a player can do to a game. A click yields the same text that a player could type.

use std::fmt;
use std::str::FromStr;

use crate::grid::notation::Excerpt;
use crate::grid::{Move, MoveName, ParseError, Window};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerOrder {
    /// Play these moves, each run of verticals as one step.
    Play(Vec<MoveName>),
    /// Move every token out of these windows of one row, as one V group.
    Empty(Vec<Window>),
    /// Make one V group of the last two steps.
    Join,
    /// Take back this many steps.
    Undo(usize),
    Restart,
}

impl From<&[Move]> for PlayerOrder {
    fn from(moves: &[Move]) -> Self {
        Self::Play(moves.iter().copied().map(MoveName::from).collect())
    }
}

impl FromStr for PlayerOrder {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let whole = Excerpt::whole(text).trim();
        let words: Vec<Excerpt> = whole.split(|c| c.is_whitespace() || c == ',').collect();
        let verb = words.first().map(|word| word.text.to_lowercase()).unwrap_or_default();
        match (verb.as_str(), words.get(1..).unwrap_or_default()) {
            ("up", windows) => row(Window::is_lower, windows).map(Self::Empty),
            ("down", windows) => row(|window| !window.is_lower(), windows).map(Self::Empty),
            ("undo", []) => Ok(Self::Undo(1)),
            ("undo", [steps]) => number(*steps).map(Self::Undo),
            ("join", []) => Ok(Self::Join),
            ("restart", []) => Ok(Self::Restart),
            ("undo" | "join" | "restart", [.., extra]) => Err(ParseError::new(
                *extra,
                format!("{extra} is one word too many"),
                "leave it out",
            )),
            _ => MoveName::parse_list(text).map(Self::Play),
        }
    }
}

/// The windows that `letters` name in a row, or with no letter the whole row.
fn row(is_in_row: fn(Window) -> bool, letters: &[Excerpt]) -> Result<Vec<Window>, ParseError> {
    let row: Vec<Window> = Window::ALL.into_iter().filter(|&window| is_in_row(window)).collect();
    let named = |letter: &Excerpt| {
        letter.text.parse().ok().filter(|window| row.contains(window)).ok_or_else(|| {
            let help = format!("name window {}, or none for all three", words::list(&row, "or"));
            ParseError::new(*letter, format!("{letter} is not a window that can go that way"), help)
        })
    };
    if letters.is_empty() { Ok(row) } else { letters.iter().map(named).collect() }
}

fn number(word: Excerpt) -> Result<usize, ParseError> {
    word.text.parse().map_err(|_| {
        ParseError::new(word, format!("{word} is not a number of steps"), "try `undo` or `undo 3`")
    })
}

impl fmt::Display for PlayerOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(names) => f.write_str(&spaced(names)),
            Self::Empty(windows) if windows.iter().all(|window| window.is_lower()) => {
                write!(f, "up {}", spaced(windows))
            }
            Self::Empty(windows) => write!(f, "down {}", spaced(windows)),
            Self::Join => f.write_str("join"),
            Self::Undo(steps) => write!(f, "undo {steps}"),
            Self::Restart => f.write_str("restart"),
        }
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_reads_back_from_its_own_text() {
        for text in ["V4X@d R1XX P2XO@a:rev", "up d f", "down b", "undo 3", "join", "restart"] {
            assert_eq!(text.parse::<PlayerOrder>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn up_alone_is_the_whole_basement() {
        assert_eq!(" UP ".parse(), Ok(PlayerOrder::Empty(vec![Window::D, Window::E, Window::F])));
    }

    #[test]
    fn undo_alone_is_one_step() {
        assert_eq!("undo".parse(), Ok(PlayerOrder::Undo(1)));
    }

    #[test]
    fn a_fault_is_pointed_at() {
        for (text, fault) in
            [(" up d a", "a"), ("undo -1", "-1"), ("join now", "now"), ("V9", "V9")]
        {
            assert_eq!(&text[text.parse::<PlayerOrder>().unwrap_err().span()], fault);
        }
    }
}
