//! A learner's solution, as something that can be called: a file behind a driver, or a command.

mod dialogue;
mod hints;
mod listing;
mod response;
mod route;
mod timing;
mod vocabulary;

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::Value;

pub use listing::{Listing, Signature, plain_name};
pub use response::{Failure, Resource, Response};
pub use route::{Feed, Route};
pub use timing::Stopwatch;
pub use vocabulary::Vocabulary;

use crate::kata::Spelling;
use crate::language::Language;
use crate::language::driver::Driver;
use crate::problem::Problem;
use crate::system::interrupt;
use crate::system::process::{Ending, Limits, Program};
use dialogue::Dialogue;
pub use hints::Hints;
use hints::OwnTests;
use timing::Pace;

/// The bytes kept of what one call prints.
const OUTPUT_KEPT: usize = 1 << 18;
const MEMORY_CAP: u64 = 1 << 30;
/// Added to the first call, before anything is known of the solution's pace.
const WARM_UP_FOR_A_CALL: Duration = Duration::from_secs(4);
/// A command may first have to build itself.
const WARM_UP_FOR_A_COMMAND: Duration = Duration::from_secs(40);
/// Shorter, since a command that stays silent is next given a process for each case.
const WARM_UP_FOR_LINES: Duration = Duration::from_secs(12);

/// Where a solution is.
#[derive(Clone, Debug)]
pub enum Location {
    File {
        path: PathBuf,
        /// A folder that is known to hold all of its project.
        within: Option<PathBuf>,
    },
    /// A project, in which the file has yet to be found.
    Folder(PathBuf),
    Command {
        words: Vec<OsString>,
        /// Whether it answers case after case, a line each.
        lines: bool,
        /// The working folder, if not bunkai's own.
        folder: Option<PathBuf>,
    },
}

impl Location {
    pub fn at(path: PathBuf) -> Self {
        if path.is_dir() { Self::Folder(path) } else { Self::File { path, within: None } }
    }
}

/// One call.
pub struct Question<'a> {
    pub spelling: &'a Spelling,
    /// Whether the arguments and the object are wanted too, as the call leaves them.
    pub inspect: bool,
    /// Starting up is not counted in it.
    pub time: Duration,
    /// Whether it is so easy that its time shows the solution's pace.
    pub is_easy: bool,
    /// Whether an earlier process's answer to the same question will do.
    pub may_reuse: bool,
    /// Tells a line that is an answer from one that is only talk, where nothing else marks it.
    pub answer_in: fn(&str) -> Option<Value>,
}

pub type CallResult = Result<Response, Failure>;

/// Dropping it ends whatever still runs.
pub struct Solution {
    // Declared first, so that the process ends before the driver's folder is removed.
    dialogue: Option<Dialogue>,
    driver: Option<Driver>,
    pub listing: Listing,
    pub hints: Hints,
    /// The command, or the file run as a script.
    program: Program,
    pace: Pace,
    has_been_called: bool,
    /// The time that the last call took, without starting up.
    last_call: Duration,
    /// By their arguments and standard input.
    finished_runs: HashMap<(Vec<String>, String), CallResult>,
}

impl Solution {
    pub fn open(location: &Location) -> Result<Self, Problem> {
        let (program, driver) = match location {
            Location::File { path, within } => {
                let driver = Driver::prepare_in(path, within.as_deref())?;
                (driver.script()?, Some(driver))
            }
            Location::Folder(path) => {
                return Err(Problem::new(format!("{} is a folder", path.display())));
            }
            Location::Command { words, folder, .. } => (command(words, folder.clone())?, None),
        };
        let mut solution = Self {
            dialogue: None,
            driver,
            listing: Listing::default(),
            hints: Hints::default(),
            program: program.memory(MEMORY_CAP),
            pace: Pace::default(),
            has_been_called: false,
            last_call: Duration::ZERO,
            finished_runs: HashMap::new(),
        };
        if let Some(driver) = &solution.driver {
            solution.dialogue = Some(Dialogue::start(&driver.server()?.memory(MEMORY_CAP))?);
        }
        Ok(solution)
    }

    /// Waits until the file is loaded. Whatever is done between `open` and this costs no time.
    pub fn await_listing(&mut self, location: &Location) -> Result<(), Problem> {
        if let (Location::File { path, .. }, Some(driver), Some(dialogue)) =
            (location, &self.driver, self.dialogue.take())
        {
            let tests = OwnTests::near(path, driver.language());
            let (outline, names) =
                (driver.outline(), Vocabulary::of(driver.language(), driver.source()));
            let (dialogue, listing) = dialogue.listing(&mut self.pace)?;
            self.hints = Hints::of(outline, names, tests, &listing);
            (self.dialogue, self.listing) = (Some(dialogue), listing);
        }
        Ok(())
    }

    /// `None` for a command.
    pub fn language(&self) -> Option<&'static Language> {
        self.driver.as_ref().map(Driver::language)
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.driver.as_ref()
    }

    /// Makes the next call the first of a fresh process.
    pub fn restart(&mut self) {
        self.dialogue.take_if(|dialogue| dialogue.has_been_asked());
    }

    /// Whether the next call follows others in one process.
    pub fn may_remember(&self) -> bool {
        self.dialogue.as_ref().is_some_and(Dialogue::has_been_asked)
    }

    /// What an easy call takes, with starting up if each call has to.
    pub fn usual_time(&self) -> Duration {
        self.pace.usual()
    }

    /// The outer error is bunkai's trouble, and the inner one is the solution's.
    pub fn call(&mut self, route: &Route, question: &Question) -> Result<CallResult, Problem> {
        let outcome = match route {
            Route::Process(feed) => self.run_once(*feed, question)?,
            _ => self.converse(route, question)?,
        };
        if interrupt::requested() {
            return Err(Problem::new("interrupted"));
        }
        Ok(outcome)
    }

    /// What the running process has used so far.
    fn processor_time(&self) -> Option<Duration> {
        self.dialogue.as_ref().map(Dialogue::processor_time)
    }

    fn converse(&mut self, route: &Route, question: &Question) -> Result<CallResult, Problem> {
        let dialogue = match (self.dialogue.take(), &self.driver) {
            (Some(dialogue), _) => dialogue,
            (None, None) => Dialogue::start(&self.program)?,
            (None, Some(driver)) => {
                Dialogue::start(&driver.server()?.memory(MEMORY_CAP))?.listing(&mut self.pace)?.0
            }
        };
        let is_starting = *route == Route::Lines && !dialogue.has_been_asked();
        let is_first_call = !std::mem::replace(&mut self.has_been_called, true);
        let warm_up = match () {
            () if is_starting => WARM_UP_FOR_LINES,
            () if is_first_call => WARM_UP_FOR_A_CALL,
            () => Duration::ZERO,
        };
        let (asked, time) = (Instant::now(), question.time + warm_up + self.pace.leeway());
        let (outcome, survivor) = if *route == Route::Lines {
            dialogue.ask(&Feed::json_line(&question.spelling.arguments), time, |line| {
                (question.answer_in)(line).map(response::from_plain_answer)
            })
        } else {
            let requests = route.requests(question);
            match route {
                Route::Shared { .. } => dialogue.ask_a_module(&requests, time),
                _ => dialogue.ask_each(&requests, time),
            }
        };
        self.dialogue = survivor;
        // The pace of a module that cannot take another case is the time that it takes to start.
        let is_spent = self.dialogue.is_none() && matches!(route, Route::Shared { .. });
        let question = Question { is_easy: question.is_easy && !is_spent, ..*question };
        self.note_time(asked.elapsed(), warm_up, &question, &outcome);
        Ok(outcome)
    }

    fn run_once(&mut self, feed: Feed, question: &Question) -> Result<CallResult, Problem> {
        let given = feed.words_and_input(&question.spelling.arguments);
        if let Some(outcome) = self.finished_runs.get(&given).filter(|_| question.may_reuse) {
            self.last_call = Duration::ZERO;
            return Ok(outcome.clone());
        }
        let is_first_run = self.driver.is_none() && self.finished_runs.is_empty();
        let start_up = if is_first_run { WARM_UP_FOR_A_COMMAND } else { self.pace.leeway() };
        let limits = Limits { time: question.time + start_up, output: OUTPUT_KEPT };
        let finished = self.program.clone().args(&given.0).run(given.1.clone().into(), limits)?;
        let outcome = if finished.ending == Ending::Exited(0) {
            let printed = finished.stdout.text();
            let is_json = |line: &&str| feed == Feed::JsonLine || line.starts_with(['[', '{', '"']);
            let answer = printed.lines().rev().filter(is_json).find_map(question.answer_in);
            let value = answer.map_or(Ok(Value::Null), response::from_plain_answer);
            value.map(|value| Response { value, printed })
        } else {
            Err(Failure::of_ending(finished.ending, &finished.stderr.text()))
        };
        self.note_time(finished.elapsed, start_up, question, &outcome);
        self.finished_runs.insert(given, outcome.clone());
        Ok(outcome)
    }

    fn note_time(&mut self, time: Duration, excused: Duration, asked: &Question, got: &CallResult) {
        self.last_call = time.saturating_sub(excused);
        if asked.is_easy && !matches!(got, Err(Failure::RanOut(_))) {
            self.pace.note(time);
        }
    }
}

/// A line as a driver's reply, a driver's listing and a command's answer.
#[cfg(any(test, fuzzing))]
pub fn responses_in(line: &str, answer_in: fn(&str) -> Option<Value>) -> Vec<Response> {
    let marked = format!("{}{line}", response::MARK);
    if let Some(Ok(listing)) = listing::from_driver(&marked) {
        drop(Route::all_in(&listing, &[]).iter().map(Route::to_string).collect::<String>());
    }
    drop(Failure::of_ending(Ending::Crashed, line));
    let values = [response::from_driver(&marked), answer_in(line).map(response::from_plain_answer)];
    let values = values.into_iter().flatten().flatten().chain([Value::Null]);
    values.map(|value| Response { value, printed: line.to_owned() }).collect()
}

fn command(words: &[OsString], folder: Option<PathBuf>) -> Result<Program, Problem> {
    let (name, arguments) =
        words.split_first().ok_or_else(|| Problem::new("no command follows `--`"))?;
    let program = Program::new(name)
        .args(arguments)
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .env("PYTHONUNBUFFERED", "1")
        .env("PYTHONUTF8", "1");
    Ok(folder.into_iter().fold(program, Program::in_folder))
}
