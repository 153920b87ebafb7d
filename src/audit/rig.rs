//! Runs the tests in the hooked copy, and has each call that a hook reports answered.

use std::thread;

use serde_json::Value;

use super::calls::ReportedCall;
use super::command::Commands;
use super::copy::Copies;
use super::repeater::Repeater;
use super::trial::{Log, Trial};
use super::ways::Way;
use super::{mailbox, reply};
use crate::language::Ending;
use crate::problem::Problem;
use crate::system::interrupt;

/// Is given the process or thread that called, and the call. It gives the reply.
pub type Answerer<'a> = &'a mut dyn FnMut(&str, ReportedCall, &mut Log) -> Result<Value, Problem>;

pub struct Rig<'a> {
    pub runs: usize,
    /// Whether the first trial was built, and came to an end.
    pub has_run: bool,
    pub commands: Commands,
    pub copies: &'a Copies,
    /// Started during the first run, and not yet trusted.
    offered: Option<Repeater>,
    /// Takes the place of the command.
    repeater: Option<Repeater>,
    progress: &'a dyn Fn(&dyn Fn() -> String),
}

impl<'a> Rig<'a> {
    pub fn new(
        commands: Commands,
        copies: &'a Copies,
        progress: &'a dyn Fn(&dyn Fn() -> String),
    ) -> Self {
        Self { runs: 0, has_run: false, commands, copies, offered: None, repeater: None, progress }
    }

    /// A trial by the first way of running the tests that works. If none does, the first that got as
    /// far as counting tests is the most use, or else the project's own.
    pub fn first_trial(&mut self, purpose: &str, answerer: Answerer) -> Result<Trial, Problem> {
        let progress = |trial: &Result<Trial, Problem>| {
            let ran = trial.as_ref().ok().filter(|it| it.ran());
            (ran.is_some_and(Trial::reached_the_entry), ran.is_some_and(|it| it.size().is_some()))
        };
        let (guess, mut best) = (self.commands.note(), self.trial(purpose, answerer));
        while !progress(&best).0 && !interrupt::requested() && self.commands.turn_to_a_spare() {
            let next = self.trial(purpose, answerer);
            best = if progress(&next) > progress(&best) { next } else { best };
        }
        self.has_run = best.as_ref().is_ok_and(Trial::ran);
        if let (Some(guess), Ok(trial)) = (guess, &best) {
            trial.vet().map_err(|it| Problem { cause: format!("{}\n{guess}", it.cause), ..it })?;
        }
        best
    }

    /// A repeater is kept only if it does just what the command did. Its trial then counts, since
    /// it has its own names for the tests.
    pub fn repeated(&mut self, first: Trial, answerer: Answerer) -> Trial {
        self.repeater = self.offered.take();
        if self.repeater.is_none() {
            return first;
        }
        let again = self.trial("without their build tool", answerer);
        let again = again.ok().filter(|it| it.repeats(&first));
        self.repeater.take_if(|_| again.is_none());
        again.unwrap_or(first)
    }

    /// `purpose` follows the words "running the tests".
    pub fn trial(&mut self, purpose: &str, answerer: Answerer) -> Result<Trial, Problem> {
        self.runs += 1;
        (self.progress)(&|| format!("run {}: running the tests {purpose}", self.runs));
        let (Way { command, folder, .. }, is_the_first) = self.commands.take()?;
        let mailbox = &self.copies.mailbox();
        mailbox::empty(mailbox)?;
        self.offered.take_if(|_| is_the_first);
        let (mut log, mut trouble) = (Log::default(), None);
        let mut repeater = self.repeater.take();
        let (served, run) = thread::scope(|scope| {
            let running = scope.spawn(|| match &mut repeater {
                Some(repeater) => repeater.run(command.time_limit),
                None => command.run(&folder),
            });
            let served = mailbox::serve(
                mailbox,
                || running.is_finished(),
                |caller, line| {
                    let call: ReportedCall = serde_json::from_str(line).unwrap_or_default();
                    if is_the_first && self.offered.is_none() {
                        self.offered = call.repeater.as_ref().and_then(Repeater::start);
                    }
                    answerer(caller, call, &mut log).unwrap_or_else(|problem| {
                        trouble.get_or_insert(problem);
                        reply::keep()
                    })
                },
            );
            (served, running.join())
        });
        served.and(trouble.map_or(Ok(()), Err))?;
        let run = run.map_err(|_| Problem::new("the tests could not be run"))??;
        self.repeater = repeater;
        match run.ending {
            Ending::Interrupted => Err(Problem::new("interrupted")),
            Ending::TimedOut | Ending::OutOfMemory => Err(Problem::new(format!(
                "the tests ran out of time or memory {purpose}"
            ))
            .help("see that they end, and that the command does not wait or watch for changes")),
            _ => Ok(Trial::new(run, log)),
        }
    }
}
