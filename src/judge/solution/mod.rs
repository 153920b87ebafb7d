//! A learner's solution, as something that can be called: a file behind a driver, or a command.

mod dialogue;
mod listing;
mod response;
mod route;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;

pub use listing::{Listing, Signature};
pub use response::{Failure, Resource, Response, TEXT_FIELD, pointers_into};
pub use route::{Feed, Route, Step};

use crate::language::driver::Driver;
use crate::problem::Problem;
use crate::system::interrupt;
use crate::system::process::{Ending, Limits, Program};
use dialogue::Dialogue;

/// The bytes kept of what one call prints.
const OUTPUT_KEPT: usize = 1 << 18;
const MEMORY_CAP: u64 = 1 << 30;
/// Added to a command's first call, in which it may have to build itself.
const WARM_UP: Duration = Duration::from_secs(5);

/// Where a solution is.
#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    Command {
        words: Vec<OsString>,
        /// Whether it answers case after case, a line each.
        lines: bool,
        /// The working folder, if not bunkai's own.
        folder: Option<PathBuf>,
    },
}

/// One call.
pub struct Question {
    pub arguments: Vec<Value>,
    pub time: Duration,
    /// Tells a line that is an answer from one that is only talk, where nothing else marks it.
    pub answer_in: fn(&str) -> Option<Value>,
}

/// Dropping it ends whatever still runs.
pub struct Solution {
    // Declared first, so that the process ends before the driver's folder is removed.
    dialogue: Option<Dialogue>,
    driver: Option<Driver>,
    listing: Listing,
    /// The command, or the file run as a script.
    program: Program,
    has_run: bool,
}

impl Solution {
    pub fn open(location: &Location) -> Result<Self, Problem> {
        match location {
            Location::File(file) => {
                let driver = Driver::prepare(file)?;
                let (dialogue, listing) = Dialogue::with_driver(&server(&driver)?)?;
                let (dialogue, program) = (Some(dialogue), driver.script()?.memory(MEMORY_CAP));
                Ok(Self { dialogue, driver: Some(driver), listing, program, has_run: true })
            }
            Location::Command { words, folder, .. } => {
                let (program, listing) = (command(words, folder.clone())?, Listing::default());
                Ok(Self { dialogue: None, driver: None, listing, program, has_run: false })
            }
        }
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.driver.as_ref()
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Makes the next call the first of a fresh process.
    pub fn restart(&mut self) {
        self.dialogue.take_if(|dialogue| dialogue.has_been_asked());
    }

    /// Whether the next call follows others in one process.
    pub fn may_remember(&self) -> bool {
        self.dialogue.as_ref().is_some_and(Dialogue::has_been_asked)
    }

    /// What the running process has used so far.
    pub fn processor_time(&self) -> Option<Duration> {
        self.dialogue.as_ref().map(Dialogue::processor_time)
    }

    /// The outer error is bunkai's trouble, and the inner one is the solution's.
    pub fn call(
        &mut self,
        route: &Route,
        question: &Question,
    ) -> Result<Result<Response, Failure>, Problem> {
        let outcome = match route {
            Route::Process(feed) => self.run_once(*feed, question)?,
            _ => self.converse(route, question)?,
        };
        if interrupt::requested() {
            return Err(Problem::new("interrupted"));
        }
        Ok(outcome)
    }

    fn converse(
        &mut self,
        route: &Route,
        question: &Question,
    ) -> Result<Result<Response, Failure>, Problem> {
        let dialogue = match (self.dialogue.take(), &self.driver) {
            (Some(dialogue), _) => dialogue,
            (None, Some(driver)) => Dialogue::with_driver(&server(driver)?)?.0,
            (None, None) => Dialogue::start(&self.program)?,
        };
        let (outcome, survivor) = if *route == Route::Lines {
            let warm_up = if dialogue.has_been_asked() { Duration::ZERO } else { WARM_UP };
            let request = Feed::json_line(&question.arguments);
            dialogue.ask(&request, question.time + warm_up, |line| {
                (question.answer_in)(line).map(response::from_plain_answer)
            })
        } else {
            let request = route::request(&route.steps(&question.arguments));
            dialogue.ask(&request, question.time, response::from_driver)
        };
        self.dialogue = survivor;
        Ok(outcome)
    }

    fn run_once(
        &mut self,
        feed: Feed,
        question: &Question,
    ) -> Result<Result<Response, Failure>, Problem> {
        let has_run = std::mem::replace(&mut self.has_run, true);
        let time = question.time + if has_run { Duration::ZERO } else { WARM_UP };
        let (words, input) = feed.words_and_input(&question.arguments);
        let limits = Limits { time, output: OUTPUT_KEPT };
        let finished = self.program.clone().args(words).run(input.into_bytes(), limits)?;
        if finished.ending != Ending::Exited(0) {
            return Ok(Err(Failure::of_ending(finished.ending, &finished.stderr.text())));
        }
        let printed = finished.stdout.text();
        let is_json = |line: &&str| feed == Feed::JsonLine || line.starts_with(['[', '{', '"']);
        let answer = printed.lines().rev().filter(is_json).find_map(question.answer_in);
        let value = answer.map_or(Ok(Value::Null), response::from_plain_answer);
        Ok(value.map(|value| Response { value, printed }))
    }
}

/// A line as a driver's reply, a driver's listing and a command's answer.
#[cfg(any(test, fuzzing))]
pub fn responses_in(line: &str, answer_in: fn(&str) -> Option<Value>) -> Vec<Response> {
    let marked = format!("{}{line}", response::MARK);
    if let Some(Ok(listing)) = listing::from_driver(&marked) {
        drop(Route::all_in(&listing).iter().map(Route::to_string).collect::<String>());
    }
    drop(Failure::of_ending(Ending::Crashed, line));
    let values = [response::from_driver(&marked), answer_in(line).map(response::from_plain_answer)];
    let values = values.into_iter().flatten().flatten().chain([Value::Null]);
    values.map(|value| Response { value, printed: line.to_owned() }).collect()
}

fn server(driver: &Driver) -> Result<Program, Problem> {
    Ok(driver.server()?.memory(MEMORY_CAP))
}

fn command(words: &[OsString], folder: Option<PathBuf>) -> Result<Program, Problem> {
    let (name, arguments) =
        words.split_first().ok_or_else(|| Problem::new("no command follows `--`"))?;
    let program = Program::new(name)
        .args(arguments)
        .memory(MEMORY_CAP)
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .env("PYTHONUNBUFFERED", "1");
    Ok(folder.into_iter().fold(program, Program::in_folder))
}
