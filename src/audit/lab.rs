//! Runs the tests once, with a stand-in answering their calls.

use std::collections::HashMap;
use std::path::Path;
use std::thread;

use serde_json::Value;

use super::calls::{CallReader, Meaning, Question, ReportedCall};
use super::command::Commands;
use super::copy::Copies;
use super::repeater::Repeater;
use super::trial::{Log, Trial};
use super::ways::Way;
use super::{mailbox, reply};
use crate::judge::{Check, Entry};
use crate::kata::{Input, Ruling};
use crate::language::Ending;
use crate::problem::Problem;
use crate::system::interrupt;

pub enum Answer {
    /// That of the learner's own code.
    Own,
    Right,
    Ruling(Ruling),
    /// Already in the solution's conventions.
    Raw(Value),
}

pub type StandIn<'s> = &'s dyn Fn(&CallReader, &Question) -> Result<Answer, Problem>;

pub struct Lab<'a> {
    pub reader: CallReader<'a>,
    pub project: &'a Path,
    /// Whether the learner's code has the last word wherever a solution may fairly differ.
    pub is_lenient: bool,
    /// Right answers as the tests spell them, where that is not as bunkai would.
    pub spellings: HashMap<Input, Value>,
    pub runs: usize,
    pub commands: Commands,
    /// Started during the first run, and not yet trusted.
    offered: Option<Repeater>,
    /// Takes the place of the command.
    repeater: Option<Repeater>,
    copies: &'a Copies,
    progress: &'a dyn Fn(&dyn Fn() -> String),
}

impl<'a> Lab<'a> {
    pub fn new(check: Check<'a>, entry: Entry<'a>, commands: Commands, copies: &'a Copies) -> Self {
        Self {
            reader: CallReader::new(check.kata, entry),
            project: &copies.untouched,
            is_lenient: false,
            spellings: HashMap::new(),
            runs: 0,
            offered: None,
            repeater: None,
            commands,
            copies,
            progress: check.progress,
        }
    }

    /// The trial with the right answers, by the first way of running the tests that works. If none
    /// does, what the project's own command said is the most use.
    pub fn first_trial(&mut self) -> Result<Trial, Problem> {
        let ran = |trial: &Result<Trial, Problem>| {
            trial.as_ref().is_ok_and(|it| it.ran() && it.reached_the_entry())
        };
        let mut trial = self.right_trial();
        while !ran(&trial) && !interrupt::requested() && self.commands.turn_to_a_spare() {
            trial = Some(self.right_trial()).filter(ran).unwrap_or(trial);
        }
        let trial = self.repeated(trial?);
        let is_disputed = trial.log.questions.iter().any(|(_, it)| it.is_disputed());
        if !is_disputed || self.reader.entry.is_right.is_some() {
            return Ok(trial);
        }
        // What a disputed question means depends on whether the solution is right elsewhere.
        self.reader.entry.examine()?;
        self.right_trial()
    }

    pub fn right_trial(&mut self) -> Result<Trial, Problem> {
        self.trial("with the right answers", &|_, _| Ok(Answer::Right))
    }

    /// A repeater is kept only if it does just what the command did. Its trial then counts, since
    /// it has its own names for the tests.
    fn repeated(&mut self, first: Trial) -> Trial {
        self.repeater = self.offered.take();
        if self.repeater.is_none() {
            return first;
        }
        let again = self.trial("without their build tool", &|_, _| Ok(Answer::Right));
        let again = again.ok().filter(|it| it.repeats(&first));
        self.repeater.take_if(|_| again.is_none());
        again.unwrap_or(first)
    }

    /// `purpose` follows the words "running the tests".
    pub fn trial(&mut self, purpose: &str, stand_in: StandIn) -> Result<Trial, Problem> {
        self.runs += 1;
        (self.progress)(&|| format!("run {}: running the tests {purpose}", self.runs));
        let (Way { command, folder, .. }, is_the_first) = self.commands.take();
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
                    self.reply(caller, &call, stand_in, &mut log).unwrap_or_else(|problem| {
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

    fn reply(
        &mut self,
        caller: &str,
        call: &ReportedCall,
        stand_in: StandIn,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        log.calls += 1;
        if call.misfit.is_some() {
            log.misfit.clone_from(&call.misfit);
            return Ok(reply::keep());
        } else if !call.answers {
            return Ok(if self.reader.entry.is_mute() { reply::carry_on() } else { reply::keep() });
        }
        match self.reader.read(call)? {
            Meaning::Question(question) if !self.leaves_alone(&question) => {
                let reply =
                    self.reply_with(stand_in(&self.reader, &question)?, &question, call, log)?;
                log.questions.push((caller.to_owned(), question));
                return Ok(reply);
            }
            Meaning::Question(question) if question.right == Ruling::Refuses && !call.failed => {
                log.illegal.insert(question.input);
            }
            Meaning::Unsure(input) if !call.failed => {
                log.unsure.insert(input);
            }
            Meaning::Foreign(call_in_words) if !call.failed => {
                log.foreign.insert(call_in_words);
            }
            _ => {}
        }
        Ok(reply::keep())
    }

    /// In a series, the call that should refuse comes before the one that a stand-in answers.
    fn leaves_alone(&self, question: &Question) -> bool {
        self.is_lenient && question.is_open && question.is_disputed()
            || question.right == Ruling::Refuses && self.reader.entry.is_a_series()
    }

    /// An answer that the learner's code gives too is left to it, which knows best how to spell it.
    fn reply_with(
        &self,
        answer: Answer,
        question: &Question,
        call: &ReportedCall,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        let give = |raw: &Value| reply::give(&self.reader, call, &question.place, raw);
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
                match self.reader.entry.write(answer, &question.input)? {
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

pub fn cannot_answer(why: &str) -> Problem {
    Problem::new(format!("bunkai cannot answer in the solution's place: {why}"))
        .help("let the entry return a plain number, text or list")
}
