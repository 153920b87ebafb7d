//! Tries one route and one form on the probes, and finds the reading and the rules that suit them.

use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::Likelihood;
use crate::judge::examiner::{Candidate, Examiner, Mark, Patience};
use crate::judge::reading::Reading;
use crate::judge::solution::{CallResult, Failure, Resource, Response, Route};
use crate::kata::{Form, Input, Spelling, Version};
use crate::problem::Problem;

/// The probes on which a guess must earn something to be asked the rest.
const GATES: usize = 2;

#[derive(Clone)]
pub struct Attempt {
    /// With the reading and the rules that earned the most.
    pub candidate: Candidate,
    /// Its place among the attempts, which tells it from its rivals.
    pub number: usize,
    pub likelihood: Likelihood,
    pub percent: u32,
    /// What an easy input takes, with starting up if each call has to.
    pub pace: Duration,
    /// Whether a constructor was given the input too, for want of anything better.
    pub gives_the_input_twice: bool,
    /// Whether each answer is only an argument again.
    pub echoes: bool,
    /// What it answered, as far as it was asked.
    pub answers: Vec<Result<Value, Failure>>,
    /// Its last answer that can be read. A test to paste follows its form.
    pub sample: Option<(Input, Response)>,
}

impl Attempt {
    /// For a candidate that has proved itself without being probed.
    pub fn taken_on_trust(candidate: Candidate, sample: (Input, Response)) -> Self {
        Self {
            candidate,
            number: 0,
            likelihood: Likelihood::Named,
            percent: 100,
            pace: Duration::ZERO,
            gives_the_input_twice: false,
            echoes: false,
            answers: Vec::new(),
            sample: Some(sample),
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.percent == 100
    }

    /// Why the first probe got no answer, if no probe got one.
    pub fn failure(&self) -> Option<&Failure> {
        self.answers.first()?.as_ref().err().filter(|_| self.answers.iter().all(Result::is_err))
    }

    /// The answer, if every probe that got one got the same.
    pub fn constant_answer(&self) -> Option<&Value> {
        let mut answers = self.answers.iter().flatten();
        answers.next().filter(|&first| answers.all(|other| other == first))
    }

    pub fn fell_silent(&self) -> bool {
        self.answers.iter().any(is_silence)
    }
}

pub struct Hypothesis<'a> {
    pub route: &'a Route,
    pub form: &'a Rc<Form>,
    pub likelihood: Likelihood,
    pub probes: &'a [(Input, Spelling)],
}

impl Hypothesis<'_> {
    pub fn attempt(&self, examiner: &mut Examiner) -> Result<Attempt, Problem> {
        let (gates, others) = self.probes.split_at(GATES.min(self.probes.len()));
        let mut outcomes = self.ask(examiner, gates, false)?;
        let mut gated = self.score(examiner, &outcomes)?;
        let remembers = self.remembers(examiner, &gated)?;
        if remembers {
            outcomes = self.ask(examiner, gates, true)?;
            gated = self.score(examiner, &outcomes)?;
        }
        let is_the_entry = self.likelihood <= Likelihood::Named && gated.failure().is_none();
        if gated.fell_silent() || gated.percent == 0 && !(is_the_entry && self.form.is_own_shape())
        {
            return Ok(gated);
        }
        outcomes.extend(self.ask(examiner, others, remembers)?);
        self.score(examiner, &outcomes)
    }

    /// Stops at the first silence, since each is slow to hear.
    fn ask(
        &self,
        examiner: &mut Examiner,
        probes: &[(Input, Spelling)],
        afresh: bool,
    ) -> Result<Vec<CallResult>, Problem> {
        let mut outcomes = Vec::new();
        for (input, spelling) in probes {
            if afresh {
                examiner.solution.restart();
            }
            outcomes.push(examiner.call(
                (self.route, self.form),
                (input, spelling),
                Patience::Short,
            )?);
            if outcomes.last().is_some_and(is_silence) {
                break;
            }
        }
        Ok(outcomes)
    }

    /// A solution that keeps state shows its convention only in a fresh process.
    fn remembers(&self, examiner: &mut Examiner, gated: &Attempt) -> Result<bool, Problem> {
        let (Some((input, _)), Some(Ok(first))) = (self.probes.first(), gated.answers.first())
        else {
            return Ok(false);
        };
        Ok(examiner.solution.may_remember() && {
            let again = self.ask(examiner, &self.probes[..1], false)?.into_iter().flatten().next();
            let (kata, reading) = (examiner.kata, &gated.candidate.reading);
            reading.answer(kata, self.form, input, &again.unwrap_or_default())?.as_ref()
                != Ok(first)
        })
    }

    /// The attempt under the reading that earns the most. Of equals, the first is the likeliest.
    fn score(&self, examiner: &Examiner, outcomes: &[CallResult]) -> Result<Attempt, Problem> {
        let (kata, form) = (examiner.kata, &**self.form);
        let responses = Vec::from_iter(outcomes.iter().flatten());
        let mut readings = Reading::all_of(kata, form, &responses, examiner.options).into_iter();
        let first = readings.next().filter(|_| !responses.is_empty());
        let first = first.unwrap_or_else(|| Reading::unknown(kata, form, &examiner.dialect));
        let merit = |attempt: &Attempt| (attempt.percent, attempt.failure().is_none());
        let mut best = self.read_as(first, examiner, outcomes)?;
        for reading in readings {
            let attempt = self.read_as(reading, examiner, outcomes)?;
            // An argument that is never changed holds no answer, even where nothing should change.
            let is_always_the_same = attempt.constant_answer().is_some()
                && (outcomes.len() > GATES || attempt.percent == 0);
            let is_unchanged = (attempt.echoes || is_always_the_same)
                && attempt.candidate.reading.is_of_an_argument();
            if merit(&attempt) > merit(&best) && !is_unchanged {
                best = attempt;
            }
        }
        Ok(best)
    }

    fn are_echoes(&self, answers: &[Result<Value, Failure>]) -> bool {
        self.probes.iter().zip(answers).all(|((input, _), answer)| {
            let Ok(answer) = answer else { return false };
            input
                .arguments
                .iter()
                .any(|it| it == answer || answer.as_str() == Some(&it.to_string()))
        })
    }

    fn read_as(
        &self,
        reading: Reading,
        examiner: &Examiner,
        outcomes: &[CallResult],
    ) -> Result<Attempt, Problem> {
        let read = |((input, _), outcome): (&(Input, _), &CallResult)| match outcome {
            Ok(response) => reading.answer(examiner.kata, self.form, input, response),
            Err(failure) => Ok(Err(failure.clone())),
        };
        let answers = self.probes.iter().zip(outcomes).map(read).collect::<Result<Vec<_>, _>>()?;
        let last_read = answers.iter().rposition(Result::is_ok);
        let sample =
            last_read.and_then(|at| Some((self.probes[at].0.clone(), outcomes[at].clone().ok()?)));
        let (mut percent, mut version) = (0, None);
        for rules in [None].into_iter().chain(examiner.kata.versions().iter().map(Some)) {
            if sample.is_none() || percent == 100 {
                break;
            }
            let earned = self.percent(examiner, &answers, rules)?;
            if earned > percent {
                (percent, version) = (earned, rules.cloned());
            }
        }
        let candidate =
            Candidate { route: self.route.clone(), form: self.form.clone(), reading, version };
        let (likelihood, pace) = (self.likelihood, examiner.solution.usual_time());
        let gives_the_input_twice = self.probes.iter().any(|(_, it)| self.route.gives_twice(it));
        Ok(Attempt {
            candidate,
            number: 0,
            likelihood,
            percent,
            pace,
            gives_the_input_twice,
            echoes: self.are_echoes(&answers),
            answers,
            sample,
        })
    }

    fn percent(
        &self,
        examiner: &Examiner,
        answers: &[Result<Value, Failure>],
        version: Option<&Version>,
    ) -> Result<u32, Problem> {
        let (mut earned, mut asked) = (0, self.probes.len() as u32);
        for ((input, _), answer) in self.probes.iter().zip(answers) {
            let ruling = examiner.kata.ruling(self.form, version, input)?;
            match (examiner.mark(answer, &ruling, input)?, answer) {
                (Mark::Right, _) => earned += 100,
                (Mark::Irrelevant, _) => asked -= 1,
                (_, Ok(answer)) => earned += examiner.kata.likeness(answer, input)?,
                (_, Err(_)) => {}
            }
        }
        Ok(earned / asked.max(1))
    }
}

fn is_silence<T>(outcome: &Result<T, Failure>) -> bool {
    matches!(outcome, Err(Failure::RanOut(Resource::Time | Resource::Memory)))
}
