//! Tests of tests: a short suite that exposes every fault, and the faults that another lets through.

use super::{Diagnosis, Fault};

/// A kata, as far as a suite of tests is concerned.
pub trait Modelled {
    type Input: Clone + PartialEq;
    type Answer: PartialEq;

    /// Enough inputs to expose every fault, smallest first.
    fn inputs() -> impl Iterator<Item = Self::Input>;
    /// The inputs that any suite has, whatever they expose.
    fn essentials() -> Vec<Self::Input>;
    fn right(input: &Self::Input) -> Option<Self::Answer>;
    /// The faults that a solution might have whose author saw these tests.
    fn faults(tested: &[Self::Input]) -> Vec<Fault<Self::Input, Self::Answer>>;
}

pub struct Case<S: Modelled> {
    pub input: S::Input,
    pub expected: S::Answer,
}

/// A case of the suite, with the families of which it exposes some fault.
pub struct Telling<S: Modelled> {
    pub case: Case<S>,
    pub exposes: Vec<&'static str>,
}

pub struct Audit<S: Modelled> {
    pub cases: usize,
    pub mistakes: Vec<Mistake<S>>,
    /// The descriptions of the cases whose right answer could not be proven.
    pub undecided: Vec<String>,
    pub escapes: Vec<Escape<S>>,
}

/// A case that expects the wrong answer.
pub struct Mistake<S: Modelled> {
    pub description: String,
    pub written: S::Answer,
    pub right: Case<S>,
}

/// A fault that passes every case, and the smallest case that it would fail.
pub struct Escape<S: Modelled> {
    pub fault: Diagnosis,
    pub add: Case<S>,
}

impl<S: Modelled> Case<S> {
    fn right(input: S::Input) -> Option<Self> {
        Some(Self { expected: S::right(&input)?, input })
    }

    fn exposes(&self, fault: &Fault<S::Input, S::Answer>) -> bool {
        !fault.predicts(&self.input, &self.expected)
    }
}

impl<S: Modelled> Audit<S> {
    pub fn finds_fault(&self) -> bool {
        !self.mistakes.is_empty() || !self.escapes.is_empty()
    }
}

/// The essentials, and the smallest case for each fault that the cases before it let through.
pub fn suite<S: Modelled>() -> Vec<Telling<S>> {
    let essentials = S::essentials();
    let faults = S::faults(&essentials);
    let mut cases: Vec<Case<S>> = essentials.into_iter().filter_map(Case::right).collect();
    for fault in &faults {
        if !cases.iter().any(|case| case.exposes(fault)) {
            cases.extend(smallest_exposing(fault));
        }
    }
    cases.sort_by_cached_key(|case| S::inputs().position(|input| input == case.input));
    let telling = |case: Case<S>| {
        let mut exposes: Vec<_> = faults
            .iter()
            .filter(|fault| case.exposes(fault))
            .map(|fault| fault.diagnosis.id)
            .collect();
        exposes.dedup();
        Telling { case, exposes }
    };
    cases.into_iter().map(telling).collect()
}

/// Audits described cases. A fault passes one by giving the answer that it expects, right or wrong.
pub fn audit<S: Modelled>(cases: Vec<(String, Case<S>)>) -> Audit<S> {
    let tested: Vec<_> = cases.iter().map(|(_, case)| case.input.clone()).collect();
    let escapes = S::faults(&tested)
        .into_iter()
        .filter(|fault| !cases.iter().any(|(_, case)| case.exposes(fault)))
        .filter_map(|fault| {
            Some(Escape { add: smallest_exposing(&fault)?, fault: fault.diagnosis })
        })
        .collect();
    let mut audit =
        Audit { cases: cases.len(), mistakes: Vec::new(), undecided: Vec::new(), escapes };
    for (description, Case { input, expected: written }) in cases {
        match Case::<S>::right(input) {
            None => audit.undecided.push(description),
            Some(right) if right.expected != written => {
                audit.mistakes.push(Mistake { description, written, right })
            }
            Some(_) => {}
        }
    }
    audit
}

fn smallest_exposing<S: Modelled>(fault: &Fault<S::Input, S::Answer>) -> Option<Case<S>> {
    S::inputs().filter_map(Case::right).find(|case| case.exposes(fault))
}
