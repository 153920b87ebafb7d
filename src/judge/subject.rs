//! What the judge needs to know about a kata.

use std::hash::Hash;
use std::time::Duration;

use serde_json::Value;

use super::exam::Findings;
use super::paste::Expectation;
use super::report::{Comparison, Finding, Review};
use super::solution::{Failure, Response, Route};
use crate::language::driver::{Driver, Exercism};

/// The credit for a right answer to a probe.
pub const FULL_CREDIT: u32 = 10;

pub trait Case: Clone + Eq + Hash {
    type Answer: Clone + PartialEq;

    fn size(&self) -> usize;

    fn accepts(&self, answer: &Self::Answer) -> bool;

    /// What a wrong answer still earns, out of `FULL_CREDIT`, for showing that the call was right.
    fn partial_credit(&self, _answer: &Self::Answer) -> u32 {
        0
    }

    /// Whether any solution must answer it. To run out of time on a larger one is only slow.
    fn is_small(&self) -> bool {
        true
    }

    /// The cases that are one step simpler.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// To follow the word "for".
    fn in_words(&self) -> String;

    /// Its size, to follow the word "at".
    fn size_in_words(&self) -> String {
        self.in_words()
    }

    fn as_json(&self) -> Value;
}

pub type Answer<S> = <<S as Subject>::Case as Case>::Answer;

pub trait Subject: Sized {
    type Case: Case;
    type Convention: Clone;

    /// What a solution does, to follow the word "that".
    const TASK: &'static str;

    /// What entries tend to be called, in lower case and without underscores.
    const NAMES: Names = Names { usual: &[], parts: &[], helpers: &[] };

    fn exercism_name(_exercism: &Exercism) -> &str {
        ""
    }

    /// Easy cases. A guess that earns nothing on the first two is not asked the rest.
    fn probes(&self) -> Vec<Self::Case>;

    /// The ways to spell a case that `route` could take, the likeliest first.
    fn guesses(
        &self,
        route: &Route,
        driver: Option<&Driver>,
        classes: &[&str],
    ) -> Vec<Self::Convention>;

    /// Whether so many solutions take a case this way that a poor score is no reason to doubt it.
    fn is_usual(&self, _convention: &Self::Convention) -> bool {
        true
    }

    /// The score of a usual convention, in percent, that makes this one not worth trying. Code that
    /// happens to take a map as well as a list is not excused for what it does with a list.
    fn ruled_out_at(&self, _convention: &Self::Convention) -> Option<u32> {
        None
    }

    /// Whether these failures could all come from not having used the `rival` convention.
    fn explains(&self, _rival: &Self::Convention, _findings: &Findings<Self::Case>) -> bool {
        false
    }

    /// `guess` with each way to read these responses to the probes, the likeliest first.
    fn readings(&self, guess: &Self::Convention, responses: &[&Response]) -> Vec<Self::Convention>;

    fn arguments(&self, convention: &Self::Convention, case: &Self::Case) -> Vec<Value>;

    /// The answer in a line of a command's output, unless the line is only talk.
    fn answer_in(line: &str) -> Option<Value>;

    fn read(
        &self,
        convention: &Self::Convention,
        case: &Self::Case,
        response: &Response,
    ) -> Result<Answer<Self>, Failure>;

    /// How a right answer differs from the exact form that `--strict` asks for, to follow "it".
    fn departure(&self, _: &Self::Convention, _: &Self::Case, _: &Response) -> Option<String> {
        None
    }

    /// A case that is so often forgotten that failing it would hide every other fault.
    fn edge_case(&self) -> Option<Self::Case> {
        None
    }

    /// `sparing` asks for fewer cases, since each costs a process.
    fn rounds(&self, sparing: bool) -> Vec<Round<Self::Case>>;

    /// The cases that would say more about this counterexample.
    fn follow_ups(&self, _counterexample: &Self::Case) -> Vec<Self::Case> {
        Vec::new()
    }

    fn describe(&self, convention: &Self::Convention) -> Vec<Finding>;

    fn compare(&self, case: &Self::Case, got: Option<&Answer<Self>>) -> Comparison;

    /// The right answer, in the form that the solution gives its own.
    fn expectation(&self, convention: &Self::Convention, case: &Self::Case) -> Option<Expectation>;

    fn review(&self, findings: &Findings<Self::Case>) -> Review;
}

pub struct Names {
    pub usual: &'static [&'static str],
    pub parts: &'static [&'static str],
    /// Parts of names that suggest one step of a solution, and not the whole.
    pub helpers: &'static [&'static str],
}

/// Cases from small to large.
pub struct Round<C> {
    pub cases: Vec<C>,
    pub allowance: Duration,
    pub purpose: Purpose,
}

/// Decides what running out of time means, and whether a round goes on once a fault is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Every kind of small case. A solution that does not finish them is slow.
    Coverage,
    /// Small cases in other guises, for as long as there is time.
    Variety,
    /// A few cases that grow fast. A solution that does not finish them is slow.
    Reach,
    /// Large cases at random, for as long as there is time and no fault.
    Luck,
    /// Cases that say more about a known fault.
    Diagnosis,
}
