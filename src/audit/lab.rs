//! Runs the tests once, with a stand-in answering their calls.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::thread;

use serde_json::Value;

use super::command::Commands;
use super::copy::Copies;
use super::hearing::{Call, Heard, Hearing, Question};
use super::repeater::Repeater;
use super::{mailbox, reply};
use crate::judge::{Check, Entry};
use crate::kata::{Input, Ruling};
use crate::language::{Ending, Outcome, TestRun};
use crate::problem::Problem;

pub enum Answer {
    /// That of the learner's own code.
    Own,
    Right,
    Ruling(Ruling),
    /// Already in the solution's conventions.
    Raw(Value),
}

pub type StandIn<'s> = &'s dyn Fn(&Hearing, &Question) -> Result<Answer, Problem>;

pub struct Lab<'a> {
    pub hearing: Hearing<'a>,
    pub project: &'a Path,
    /// Whether the learner's code has the last word wherever a solution may fairly differ.
    pub is_lenient: bool,
    /// Right answers as the tests spell them, where that is not as bunkai would.
    pub spellings: HashMap<Input, Value>,
    pub runs: usize,
    commands: Commands,
    /// Started during the first run, and not yet trusted.
    offered: Option<Repeater>,
    /// Takes the place of the command.
    repeater: Option<Repeater>,
    copies: &'a Copies,
    progress: &'a dyn Fn(&dyn Fn() -> String),
}

pub struct Trial {
    pub run: TestRun,
    pub log: Log,
}

/// What the hooks reported in one trial.
#[derive(Default)]
pub struct Log {
    /// In order, each with the process or thread that asked it.
    pub questions: Vec<(String, Question)>,
    pub unsure: Vec<Input>,
    /// The calls that are no input of the kata, and that the solution answered all the same.
    pub foreign: BTreeSet<String>,
    /// Why an answer could not be given. A test that failed may then have failed of that.
    pub misfit: Option<String>,
    calls: usize,
}

impl<'a> Lab<'a> {
    pub fn new(check: Check<'a>, entry: Entry<'a>, commands: Commands, copies: &'a Copies) -> Self {
        Self {
            hearing: Hearing::new(check.kata, entry),
            project: &copies.untouched,
            is_lenient: false,
            spellings: HashMap::new(),
            runs: 0,
            commands,
            offered: None,
            repeater: None,
            copies,
            progress: check.progress,
        }
    }

    /// A repeater is kept only if it does just what the command did in the `baseline`. It names no
    /// test, so it is of no use where some are red.
    pub fn try_the_repeater(&mut self, baseline: &Trial) -> Result<(), Problem> {
        self.repeater = self.offered.take().filter(|_| baseline.failures() == 0);
        if self.repeater.is_some() {
            let again = self.trial("without their build tool", &|_, _| Ok(Answer::Right))?;
            self.repeater.take_if(|_| !again.repeats(baseline));
        }
        Ok(())
    }

    /// `purpose` follows the words "running the tests".
    pub fn trial(&mut self, purpose: &str, stand_in: StandIn) -> Result<Trial, Problem> {
        self.runs += 1;
        (self.progress)(&|| format!("run {}: running the tests {purpose}", self.runs));
        let command =
            if self.runs == 1 { &self.commands.first } else { &self.commands.again }.clone();
        let (folder, mailbox) = (&self.copies.hooked, &self.copies.mailbox());
        mailbox::empty(mailbox)?;
        let (mut log, mut trouble) = (Log::default(), None);
        let mut repeater = self.repeater.take();
        let (served, run) = thread::scope(|scope| {
            let running = scope.spawn(|| match &mut repeater {
                Some(repeater) => Ok(repeater.run(command.time_limit)),
                None => command.run(folder).map(Some),
            });
            let served = mailbox::serve(
                mailbox,
                || running.is_finished(),
                |caller, line| {
                    let call = serde_json::from_str(line).unwrap_or_default();
                    self.reply(caller, &call, stand_in, &mut log).unwrap_or_else(|problem| {
                        trouble.get_or_insert(problem);
                        reply::keep()
                    })
                },
            );
            (served, running.join())
        });
        served.and(trouble.map_or(Ok(()), Err))?;
        let Some(run) = run.map_err(|_| Problem::new("the tests could not be run"))?? else {
            drop(repeater);
            return self.trial(purpose, stand_in);
        };
        self.repeater = repeater;
        match run.ending {
            Ending::Interrupted => Err(Problem::new("interrupted")),
            Ending::TimedOut | Ending::OutOfMemory => Err(Problem::new(format!(
                "the tests ran out of time or memory {purpose}"
            ))
            .help("see that they end, and that the command does not wait or watch for changes")),
            _ => Ok(Trial { run, log }),
        }
    }

    fn reply(
        &mut self,
        caller: &str,
        call: &Call,
        stand_in: StandIn,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        log.calls += 1;
        if self.runs == 1 && self.offered.is_none() {
            self.offered = call.repeater.as_ref().and_then(Repeater::start);
        }
        if call.misfit.is_some() {
            log.misfit.clone_from(&call.misfit);
            return Ok(reply::keep());
        } else if !call.answers {
            return Ok(if self.hearing.entry.is_mute() {
                reply::carry_on()
            } else {
                reply::keep()
            });
        }
        match self.hearing.hear(call)? {
            Heard::Question(question) if !self.leaves_alone(&question) => {
                let reply = self.say(stand_in(&self.hearing, &question)?, &question, call, log)?;
                log.questions.push((caller.to_owned(), question));
                return Ok(reply);
            }
            Heard::Unsure(input) if !call.failed => log.unsure.push(input),
            Heard::Foreign(call_in_words) if !call.failed => {
                log.foreign.insert(call_in_words);
            }
            _ => {}
        }
        Ok(reply::keep())
    }

    /// In a series, the call that should refuse comes before the one that a stand-in answers.
    fn leaves_alone(&self, question: &Question) -> bool {
        self.is_lenient && question.is_open && question.is_disputed()
            || question.right == Ruling::Refuses && self.hearing.entry.is_a_series()
    }

    /// An answer that the learner's code gives too is left to it, which knows best how to spell it.
    fn say(
        &self,
        answer: Answer,
        question: &Question,
        call: &Call,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        let give = |raw: &Value| reply::give(&self.hearing, call, &question.place, raw);
        let ruling = match answer {
            Answer::Own => return Ok(reply::keep()),
            Answer::Raw(raw) => return Ok(give(&raw)),
            Answer::Right => question.right.clone(),
            Answer::Ruling(ruling) => ruling,
        };
        let spelling = self.spellings.get(&question.input).filter(|_| ruling == question.right);
        Ok(match (spelling, &ruling) {
            (Some(raw), _) => give(raw),
            _ if ruling == question.own => reply::keep(),
            (_, Ruling::Gives(answer)) => {
                match self.hearing.entry.write(answer, &question.input)? {
                    Some(raw) => give(&raw),
                    None => {
                        log.misfit = Some(
                            "bunkai cannot write an answer in this solution's form".to_owned(),
                        );
                        reply::keep()
                    }
                }
            }
            _ => reply::refuse(),
        })
    }
}

impl Trial {
    pub fn reached_the_entry(&self) -> bool {
        self.log.calls > 0
    }

    /// Whether as many tests passed as in the `other` trial, none failed, and they asked the same.
    fn repeats(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| {
            let inputs =
                HashSet::<&Input>::from_iter(it.log.questions.iter().map(|it| &it.1.input));
            (it.run.reading.counts.map(|it| it.passed), it.failures(), it.log.calls, inputs)
        });
        own == others
    }

    pub fn failed_tests(&self) -> BTreeSet<&str> {
        let failed = self.run.tests.iter().filter(|it| it.result == Outcome::Failed);
        failed.map(|it| it.name.as_str()).collect()
    }

    /// A runner that gives no count has at least its exit code.
    pub fn failures(&self) -> usize {
        let counted = self.run.reading.counts.map_or(0, |it| it.failed as usize);
        counted.max(usize::from(self.run.ending != Ending::Exited(0)))
    }

    /// How many tests fail that did not in the `other` trial.
    pub fn failures_beyond(&self, other: &Self) -> usize {
        let by_count = self.failures().saturating_sub(other.failures());
        by_count
            .max(self.failed_tests().difference(&other.failed_tests()).count().min(self.failures()))
    }

    /// Whether the test passed, where a runner may name only those that fail.
    pub fn passes(&self, test: &str) -> bool {
        let names_passes = self.run.tests.iter().any(|it| it.result == Outcome::Passed);
        let ran = self.run.tests.iter().any(|it| it.name == test)
            || !names_passes && self.run.reading.counts.is_some();
        ran && self.reached_the_entry() && !self.failed_tests().contains(test)
    }
}
