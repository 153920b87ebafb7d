//! The grid puzzle that phones play, and their hand-ins.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Name;
use crate::lesson::game::Game;
use crate::lesson::hand_in::report::MarkedRow;
use crate::lesson::hand_in::{self, Help};
use crate::lesson::html::link::{self, Query};
use crate::problem::Problem;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ChosenPuzzle {
    title: String,
    /// That of the game's link.
    query: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    pub name: Name,
    pub puzzle: String,
    pub verdict: String,
    pub moves: Option<usize>,
    pub shortest: Option<usize>,
    pub note: Option<String>,
    pub played_under: Option<String>,
    pub help: Option<Help>,
}

impl From<&Game> for ChosenPuzzle {
    fn from(game: &Game) -> Self {
        Self { title: game.title(), query: link::query_of(game) }
    }
}

impl ChosenPuzzle {
    pub fn game(&self) -> Result<Game, Problem> {
        Query::parse(&self.query)?.game()
    }

    /// The hand-in of the game in `query` and its mark, under this puzzle's own rules.
    pub fn mark(&self, name: Name, query: &str) -> Result<(String, Marked), Problem> {
        let (set, played) = (self.game()?, Query::parse(query)?.game()?);
        if played.start() != set.start() {
            return Err(Problem::new(format!(
                "the room's puzzle is {}, and this is another",
                self.title
            )));
        }
        let text = hand_in::of_game(&played, Some(&name.to_string()));
        let handed_in = hand_in::parse(&text).map_err(Problem::new)?;
        let rows = handed_in.rows(Path::new(""), Some(set.rules()), |error| Problem::new(error));
        let MarkedRow { verdict, moves, shortest, note, played_under, help, .. } =
            rows.into_iter().next().unwrap_or_default();
        Ok((
            text,
            Marked {
                name,
                puzzle: self.title.clone(),
                verdict: verdict.name().into(),
                moves,
                shortest,
                note,
                played_under,
                help,
            },
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_under_easier_rules_is_marked_under_the_rooms_and_says_so() {
        let puzzle = ChosenPuzzle::from(&Query::parse("grid=4-a").unwrap().game().unwrap());
        let stored = r#"{"name":"pair","puzzle":"4-a","verdict":"solved","moves":12}"#;
        let earlier: Marked = serde_json::from_str(stored).unwrap();
        let (_, marked) = puzzle.mark(earlier.name, "grid=4-a&rules=V,P").unwrap();
        assert_eq!((&*marked.verdict, marked.played_under.as_deref()), ("unfinished", Some("V,P")));
    }
}
