//! A game in the terminal: read a line, carry it out, show what came of it.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::command::Request;
use crate::cli::Outcome;
use crate::cli::grid::input::budget;
use crate::cli::grid::json;
use crate::cli::output::Output;
use crate::grid::{Misreading, Reading};
use crate::lesson::game::{Game, Help, Par, PlayerOrder, Refusal, Score};
use crate::lesson::hand_in;
use crate::lesson::play::{self, Prompt};
use crate::problem::Problem;
use crate::system::atomic;
use crate::terminal;
use crate::words;

pub struct Session {
    game: Game,
    par: Par,
    prompt: Prompt,
    output: Output,
    /// The files that this session wrote, which are the only ones that it writes over.
    saved: Vec<PathBuf>,
}

/// A line that changed nothing. The game goes on, but a script learns of it from the exit code.
struct Slip(Outcome, Problem);

impl Session {
    pub fn new(game: Game, output: Output) -> Result<Self, Problem> {
        let par = game.par(&mut budget("working out par"));
        Ok(Self { game, par, prompt: Prompt::new()?, output, saved: Vec::new() })
    }

    pub fn run(mut self) -> Result<Outcome, Problem> {
        self.say(&play::welcome(&self.game))?;
        // Scripts read standard output, so an aside goes elsewhere.
        terminal::message(play::GLOSSARY);
        self.say(&self.position())?;
        let mut first_slip = None;
        while let Some(line) = self.next_line()? {
            match self.carry_out(&line) {
                Ok(Some(reply)) => self.say(&reply)?,
                Ok(None) => break,
                Err(Slip(outcome, problem)) => {
                    terminal::report(&problem);
                    first_slip.get_or_insert(outcome);
                }
            }
        }
        self.output.show(|| self.json(), String::new)?;
        Ok(first_slip.filter(|_| self.prompt.is_piped()).unwrap_or(Outcome::Yes))
    }

    /// Passes over blank lines and comments. A piped line is echoed, as a typed one is.
    fn next_line(&mut self) -> Result<Option<String>, Problem> {
        while !terminal::reader_has_left()
            && let Some(line) = self.prompt.next_line(&self.game)?
        {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            if self.prompt.is_piped() {
                self.say(&format!("> {}\n", terminal::plain(line)))?;
            }
            return Ok(Some(line.to_owned()));
        }
        Ok(None)
    }

    /// The reply, or `None` at the end of the game.
    fn carry_out(&mut self, line: &str) -> Result<Option<String>, Slip> {
        Ok(Some(match line.parse()? {
            Request::Order(order) => {
                let known = self.game.steps().len();
                self.game.obey(&order)?;
                play::steps_from(&self.game, known) + &self.position()
            }
            Request::Moves(window) => play::choices(&self.game, window),
            Request::Hint => {
                let plan = self.game.plan(&mut budget("looking for a hint"));
                self.game.look_at(&plan, Help::Hint);
                play::hint(&plan)
            }
            Request::Save(path) => self.save(path)?,
            Request::Help => play::help() + &self.position(),
            Request::Quit => return Ok(None),
        }))
    }

    fn save(&mut self, path: PathBuf) -> Result<String, Problem> {
        let name = terminal::plain(&path.to_string_lossy()).into_owned();
        if path.exists() && !self.saved.contains(&path) {
            let problem = Problem::new(format!("{name} is already there"));
            return Err(problem.help("give another name, as in `save second-try.txt`"));
        }
        let text = hand_in::of_game(&self.game, None);
        atomic::write(&path, text.as_bytes())?;
        self.saved.push(path);
        Ok(format!("Saved the hand-in as {name}\n"))
    }

    fn score(&self) -> Score {
        self.game.score(Some(self.par))
    }

    fn position(&self) -> String {
        play::position(&self.game, self.score())
    }

    /// With `--json`, standard output is kept for the result.
    fn say(&self, text: &str) -> Result<(), Problem> {
        if self.output.json {
            terminal::message(text.trim_end());
            return Ok(());
        }
        terminal::print(text)
    }

    fn json(&self) -> Value {
        let Par { moves: par, proven, .. } = self.par;
        let standing = json!({ "won": self.score().is_won(), "par": par, "proven": proven });
        json::sequence(&self.game.moves(), &self.game.grid(), standing)
    }
}

impl From<Problem> for Slip {
    fn from(problem: Problem) -> Self {
        Self(Outcome::Trouble, problem)
    }
}

impl From<Refusal> for Slip {
    fn from(refusal: Refusal) -> Self {
        let problem = Problem::new(&refusal);
        let problem = match refusal {
            Refusal::Misread(Misreading::Ambiguous(readings)) => {
                let typed =
                    |reading: &Reading| format!("`{}`", PlayerOrder::from(&reading.moves[..]));
                problem
                    .help(format!("say which: {}", words::list(readings.iter().map(typed), "or")))
            }
            Refusal::Misread(Misreading::OpenGroup) => {
                problem.help("name each vertical, or lift a whole window, as in `up d`")
            }
            Refusal::Misread(_) | Refusal::Illegal(_) => {
                problem.help("`moves` lists the legal moves")
            }
            _ => problem,
        };
        Self(Outcome::No, problem)
    }
}
