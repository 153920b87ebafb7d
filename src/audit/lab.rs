//! Answers the calls that the tests make, as a stand-in would.

use std::collections::HashMap;
use std::mem;

use serde_json::Value;

use super::calls::{CallReader, Meaning, Question, ReportedCall};
use super::reply;
use super::rig::Rig;
use super::trial::{Log, Trial};
use crate::kata::{Input, Ruling, Type};
use crate::problem::Problem;

const WITH_THE_RIGHT_ANSWERS: &str = "with the right answers";

pub enum Answer {
    /// That of the learner's own code.
    Own,
    Right,
    Ruling(Ruling),
    /// Already in the solution's conventions.
    Raw(Value),
}

pub type StandIn<'s> = &'s dyn Fn(&CallReader, &Question) -> Result<Answer, Problem>;

pub struct Lab<'a, 't> {
    pub rig: &'t mut Rig<'a>,
    pub reader: CallReader<'a>,
    pub allowances: Allowances,
}

/// What has been learnt of where the tests may differ from bunkai.
#[derive(Default)]
pub struct Allowances {
    /// Whether the learner's code has the last word wherever a solution may fairly differ.
    pub is_lenient: bool,
    /// Right answers as the tests spell them, where that is not as bunkai would.
    pub spellings: HashMap<Input, Value>,
    /// Whether the entry's type holds only whole numbers, as it often does before the first discount.
    pub is_whole: bool,
}

struct Replier<'a, 'r> {
    reader: &'r mut CallReader<'a>,
    allowances: &'r Allowances,
    stand_in: StandIn<'r>,
}

impl Lab<'_, '_> {
    pub fn first_trial(&mut self) -> Result<Trial, Problem> {
        let Self { rig, reader, allowances } = self;
        let mut replier = Replier { reader, allowances, stand_in: &|_, _| Ok(Answer::Right) };
        let mut rightly = |caller: &str, call, log: &mut Log| replier.reply(caller, &call, log);
        let trial = rig.first_trial(WITH_THE_RIGHT_ANSWERS, &mut rightly)?;
        let trial = rig.repeated(trial, &mut rightly);
        let trial = if self.learns_to_round(&trial) { self.right_trial()? } else { trial };
        let is_disputed = trial.log.questions.iter().any(|(_, it)| it.is_disputed());
        if !is_disputed || self.reader.entry.is_right.is_some() {
            return Ok(trial);
        }
        // What a disputed question means depends on whether the solution is right elsewhere.
        self.reader.entry.examine()?;
        self.right_trial()
    }

    pub fn right_trial(&mut self) -> Result<Trial, Problem> {
        self.trial(WITH_THE_RIGHT_ANSWERS, &|_, _| Ok(Answer::Right))
    }

    /// `purpose` follows the words "running the tests".
    pub fn trial(&mut self, purpose: &str, stand_in: StandIn) -> Result<Trial, Problem> {
        let Self { rig, reader, allowances } = self;
        let mut replier = Replier { reader, allowances, stand_in };
        let trial =
            rig.trial(purpose, &mut |caller, call, log| replier.reply(caller, &call, log))?;
        if self.learns_to_round(&trial) { self.trial(purpose, stand_in) } else { Ok(trial) }
    }

    /// Whether this is the first trial in which a sum of money did not fit the entry's type.
    fn learns_to_round(&mut self, trial: &Trial) -> bool {
        let is_money = *self.reader.kata.returns(self.reader.entry.form()) == Type::Money;
        is_money && trial.log.misfit.is_some() && !mem::replace(&mut self.allowances.is_whole, true)
    }
}

impl Replier<'_, '_> {
    fn reply(
        &mut self,
        caller: &str,
        call: &ReportedCall,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        let given = self.reader.entry.is_watched().then(|| log.recent.note(caller, call)).flatten();
        if given.as_ref().is_some_and(|it| self.reader.recipe_for(it).is_none()) {
            return Ok(reply::keep());
        }
        log.calls += 1;
        if call.misfit.is_some() {
            log.misfit.clone_from(&call.misfit);
            return Ok(reply::keep());
        } else if !call.answers {
            return Ok(if self.reader.entry.is_mute() { reply::carry_on() } else { reply::keep() });
        }
        match self.reader.read(call, given.as_ref())? {
            Meaning::Question(question) if !self.leaves_alone(&question) => {
                let reply = self.reply_with(
                    (self.stand_in)(self.reader, &question)?,
                    &question,
                    call,
                    log,
                )?;
                log.questions.push((caller.to_owned(), *question));
                return Ok(reply);
            }
            Meaning::Question(question) if !call.failed => {
                log.illegal.extend((question.right == Ruling::Refuses).then_some(question.input));
                log.resembled.extend(question.resembles);
            }
            Meaning::Unsure(input) if !call.failed => {
                log.unsure.insert(input);
            }
            Meaning::Foreign(call_in_words) if !self.reader.is_turned_away(call)? => {
                log.foreign.insert(call_in_words);
            }
            _ => {}
        }
        Ok(reply::keep())
    }

    fn leaves_alone(&self, question: &Question) -> bool {
        self.allowances.is_lenient && question.is_open && question.is_disputed()
            || question.right == Ruling::Refuses && !self.reader.entry.can_refuse()
    }

    /// An answer that the learner's code gives too is left to it, which knows best how to spell it.
    fn reply_with(
        &self,
        answer: Answer,
        question: &Question,
        call: &ReportedCall,
        log: &mut Log,
    ) -> Result<Value, Problem> {
        let give = |raw: &Value| reply::give(self.reader, call, &question.place, raw);
        let ruling = match answer {
            Answer::Own => return Ok(reply::keep()),
            Answer::Raw(raw) => return Ok(give(&raw)),
            Answer::Right => question.right.clone(),
            Answer::Ruling(ruling) => ruling,
        };
        let spelling =
            self.allowances.spellings.get(&question.input).filter(|_| ruling == question.right);
        let answer = match (spelling, &ruling) {
            (Some(raw), _) => return Ok(give(raw)),
            _ if ruling == question.own => return Ok(reply::keep()),
            (_, Ruling::Gives(answer)) => answer,
            _ => return Ok(reply::refuse()),
        };
        let Some(raw) = self.reader.entry.write(answer, &question.input)? else {
            log.misfit = Some("bunkai cannot write an answer in this solution's form".to_owned());
            return Ok(reply::keep());
        };
        Ok(match raw.as_f64().filter(|_| self.allowances.is_whole) {
            // The right answer cannot be given, and no other will do in its place.
            Some(sum) if sum.fract() != 0.0 && ruling == question.right => reply::refuse(),
            Some(sum) => give(&Value::from(sum as i64)),
            None => give(&raw),
        })
    }
}

pub fn cannot_answer(why: &str) -> Problem {
    Problem::new(format!("bunkai cannot answer in the solution's place: {why}"))
        .help("let the entry return a plain number, text or list")
}
