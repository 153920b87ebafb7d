//! The player's lines: typed, with history and completion, or piped in.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper};
use rustyline::{config::Behavior, highlight::Highlighter, hint::Hinter, validate::Validator};

use super::COMMANDS;
use crate::lesson::game::{Game, PlayerOrder};
use crate::problem::Problem;
use crate::system::text::{Source, size};

const MAX_LINE_BYTES: u64 = 1 << 20;

pub enum Prompt {
    Typed(Box<Editor<Completions, DefaultHistory>>),
    /// Holds the lines that have been read and not yet asked for.
    Piped(VecDeque<String>),
}

impl Prompt {
    pub fn new() -> Result<Self, Problem> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Piped(VecDeque::new()));
        }
        let config = Config::builder()
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            .auto_add_history(true);
        let editor = Editor::with_config(config.build()).map_err(unreadable)?;
        Ok(Self::Typed(Box::new(editor)))
    }

    pub fn is_piped(&self) -> bool {
        matches!(self, Self::Piped(_))
    }

    /// `None` once the input has ended, or the player has pressed Ctrl-D or Ctrl-C.
    pub fn next_line(&mut self, game: &Game) -> Result<Option<String>, Problem> {
        match self {
            Self::Typed(editor) => {
                editor.set_helper(Some(Completions(game.clone())));
                match editor.readline("> ") {
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    line => line.map(Some).map_err(unreadable),
                }
            }
            Self::Piped(waiting) => {
                while waiting.is_empty() {
                    let Some(more) = read_on()? else { break };
                    waiting.extend(more.text().lines().map(str::to_owned));
                }
                Ok(waiting.pop_front())
            }
        }
    }
}

/// The next line, so that a program can answer what it sees. UTF-16 does not split into lines
/// before it is decoded, and is read whole.
fn read_on() -> Result<Option<Source>, Problem> {
    let failed = |error| Problem::io("read", Path::new("standard input"), &error);
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES + 1);
    let mut bytes = Vec::new();
    let is_utf16 = input.fill_buf().map_err(failed)?.contains(&0);
    let read =
        if is_utf16 { input.read_to_end(&mut bytes) } else { input.read_until(b'\n', &mut bytes) };
    if read.map_err(failed)? as u64 > MAX_LINE_BYTES {
        let limit = size(MAX_LINE_BYTES);
        return Err(Problem::new(format!("a line of input is longer than the limit of {limit}")));
    }
    (!bytes.is_empty()).then(|| Source::decode("standard input", bytes)).transpose()
}

fn unreadable(error: ReadlineError) -> Problem {
    Problem::new(format!("cannot read from the terminal: {error}"))
}

pub struct Completions(Game);

impl Completions {
    /// Where the last word of `typed` starts, and what it could become: a command, or a move that
    /// is legal after the moves before it on the line.
    fn of(&self, typed: &str) -> (usize, Vec<String>) {
        let before = typed.trim_end_matches(|c: char| !c.is_whitespace() && !",+".contains(c));
        let word = typed[before.len()..].to_lowercase();
        let mut game = self.0.clone();
        let mut options: Vec<String> = Vec::new();
        if before.trim().is_empty() {
            let names = COMMANDS.iter().filter_map(|(usage, _)| usage.split(' ').next());
            options.extend(names.map(str::to_owned));
        } else if !matches!(before.parse(), Ok(order @ PlayerOrder::Play(_)) if game.obey(&order).is_ok())
        {
            return (before.len(), options);
        }
        options.extend(game.choices().iter().map(ToString::to_string));
        options.retain(|option| option.to_lowercase().starts_with(&word));
        (before.len(), options)
    }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.of(line.get(..cursor).unwrap_or(line)))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::RuleSet;

    fn completions(typed: &str) -> (usize, Vec<String>) {
        Completions(Game::named("4-a", RuleSet::default()).unwrap()).of(typed)
    }

    #[test]
    fn a_word_becomes_a_command_or_a_legal_move() {
        assert_eq!(completions("un"), (0, vec!["undo".to_owned()]));
        assert_eq!(completions("v3").1, ["V3X@e", "V3X@f"]);
    }

    #[test]
    fn a_later_move_follows_from_the_earlier_ones() {
        assert!(!completions("R2XX@a").1.contains(&"R2XX@a".to_owned()));
        assert_eq!(completions("V2X@d, r2xx@a"), (7, vec!["R2XX@a".to_owned()]));
    }

    #[test]
    fn no_move_follows_a_command() {
        assert!(completions("undo V").1.is_empty());
    }
}
