//! A line that a player types.

use std::path::PathBuf;
use std::str::FromStr;

use crate::grid::{ParseError, Window};
use crate::lesson::game::PlayerOrder;
use crate::problem::Problem;
use crate::system::text::Source;

const HAND_IN: &str = "hand-in.txt";

pub enum Request {
    Order(PlayerOrder),
    Moves(Option<Window>),
    Hint,
    Save(PathBuf),
    Help,
    Quit,
}

impl FromStr for Request {
    type Err = Problem;

    fn from_str(line: &str) -> Result<Self, Problem> {
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (verb.to_lowercase().as_str(), rest.trim()) {
            ("moves", "") => Self::Moves(None),
            ("moves", letter) => Self::Moves(Some(window(letter)?)),
            ("hint", _) => Self::Hint,
            ("save", "") => Self::Save(HAND_IN.into()),
            ("save", file) => Self::Save(file.trim_matches(['"', '\'']).into()),
            ("help" | "?", _) => Self::Help,
            ("quit" | "exit" | "q", _) => Self::Quit,
            _ => Self::Order(line.parse().map_err(|error: ParseError| {
                let help = format!("{}; `help` lists the commands", error.help());
                Source::typed(line).problem(error.span(), &error).help(help)
            })?),
        })
    }
}

fn window(letter: &str) -> Result<Window, Problem> {
    letter.parse().map_err(|_| {
        let problem = Source::typed(letter).problem(0..letter.len(), "there is no such window");
        problem.help("name one from a to f, as in `moves a`")
    })
}
