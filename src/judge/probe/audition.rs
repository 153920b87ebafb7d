//! Tries one guess at a candidate on the probes.

use std::time::Duration;

use super::Standing;
use crate::judge::examiner::{Candidate, Examiner, Patience};
use crate::judge::solution::{Failure, Resource, Response};
use crate::judge::subject::{Case, FULL_CREDIT, Subject};
use crate::problem::Problem;

/// The probes on which a guess must earn something to be asked the rest.
const GATES: usize = 2;

type Responses = Vec<Result<Response, Failure>>;

#[derive(Clone)]
pub struct Audition<C> {
    /// With the reading that earned the most.
    pub candidate: Candidate<C>,
    /// Its place among those heard, which tells it from its rivals.
    pub number: usize,
    pub standing: Standing,
    pub percent: u32,
    /// Why the first probe got no answer, if no probe got one.
    pub failure: Option<Failure>,
    /// The time spent waiting in vain.
    pub wasted: Duration,
}

impl<C> Audition<C> {
    pub fn is_perfect(&self) -> bool {
        self.percent == 100
    }
}

pub fn hold<S: Subject>(
    examiner: &mut Examiner<S>,
    guess: &Candidate<S::Convention>,
    standing: Standing,
) -> Result<Audition<S::Convention>, Problem> {
    let probes = examiner.subject.probes();
    let (gates, others) = probes.split_at(GATES.min(probes.len()));
    let mut responses = respond(examiner, guess, gates, false)?;
    let remembers = remembers(examiner, guess, gates, &responses)?;
    if remembers {
        responses = respond(examiner, guess, gates, true)?;
    }
    let gated = mark(examiner.subject, guess, standing, &probes, &responses);
    if gated.percent > 0 && !responses.iter().any(is_silence) {
        responses.extend(respond(examiner, guess, others, remembers)?);
    }
    let mut audition = mark(examiner.subject, guess, standing, &probes, &responses);
    if responses.iter().any(is_silence) {
        audition.wasted = examiner.time_limit(guess, Patience::Short);
    }
    Ok(audition)
}

/// Stops at the first silence, since each is slow to hear.
fn respond<S: Subject>(
    examiner: &mut Examiner<S>,
    guess: &Candidate<S::Convention>,
    cases: &[S::Case],
    afresh: bool,
) -> Result<Responses, Problem> {
    let mut responses = Vec::new();
    for case in cases {
        if afresh {
            examiner.solution.restart();
        }
        responses.push(examiner.call(guess, case, Patience::Short)?);
        if responses.last().is_some_and(is_silence) {
            break;
        }
    }
    Ok(responses)
}

fn is_silence(response: &Result<Response, Failure>) -> bool {
    matches!(response, Err(Failure::RanOut(Resource::Time | Resource::Memory)))
}

/// A solution that keeps state shows its convention only in a fresh process.
fn remembers<S: Subject>(
    examiner: &mut Examiner<S>,
    guess: &Candidate<S::Convention>,
    gates: &[S::Case],
    responses: &Responses,
) -> Result<bool, Problem> {
    let (Some(case), Some(Ok(first))) = (gates.first(), responses.first()) else {
        return Ok(false);
    };
    if !examiner.solution.may_remember() {
        return Ok(false);
    }
    let again = examiner.call(guess, case, Patience::Short)?.unwrap_or_default();
    let subject = examiner.subject;
    let differs = |reading| {
        subject.read(reading, case, first).ok() != subject.read(reading, case, &again).ok()
    };
    Ok(subject.readings(&guess.convention, &[first]).first().is_some_and(differs))
}

fn mark<S: Subject>(
    subject: &S,
    guess: &Candidate<S::Convention>,
    standing: Standing,
    probes: &[S::Case],
    responses: &Responses,
) -> Audition<S::Convention> {
    let answers = |reading: &S::Convention| -> Vec<_> {
        let read = |(case, response): (_, &Result<_, Failure>)| {
            subject.read(reading, case, response.as_ref().map_err(Failure::clone)?)
        };
        probes.iter().zip(responses).map(read).collect()
    };
    let credit = |reading: &S::Convention| -> u32 {
        let earned = |(case, answer): (&S::Case, Result<_, _>)| match answer {
            Ok(answer) if case.accepts(&answer) => FULL_CREDIT,
            Ok(answer) => case.partial_credit(&answer),
            Err(_) => 0,
        };
        probes.iter().zip(answers(reading)).map(earned).sum()
    };
    let given: Vec<&Response> = responses.iter().flatten().collect();
    // Of equals `max_by_key` takes the last, and the first is the likeliest.
    let best = subject.readings(&guess.convention, &given).into_iter().rev().max_by_key(credit);
    let convention = best.unwrap_or_else(|| guess.convention.clone());
    let failures: Option<Vec<Failure>> =
        answers(&convention).into_iter().map(Result::err).collect();
    Audition {
        percent: credit(&convention) * 100 / (FULL_CREDIT * probes.len().max(1) as u32),
        failure: failures.and_then(|failures| failures.into_iter().next()),
        candidate: Candidate { route: guess.route.clone(), convention },
        standing,
        number: 0,
        wasted: Duration::ZERO,
    }
}
