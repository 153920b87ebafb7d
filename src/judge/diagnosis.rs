//! What lies behind a wrong solution's answers: a known fault, kept state, or chance.

use std::collections::HashSet;

use super::exam::Findings;
use super::examiner::{Candidate, Examiner, Mark, Patience, Seen};
use crate::kata::{Evidence, Input, Kata, Model, Observation, Ruling};
use crate::problem::Problem;

/// The wrong answers that are asked for again, and how often each piece of an observation is.
const RECHECKED: usize = 30;
const RECHECKS_OF_EVIDENCE: usize = 10;
const FEWER_IF_COSTLY: usize = 5;
const EXAMPLES_ASKED_AFRESH: usize = 40;

#[derive(Default)]
pub struct Analysis {
    pub diagnosis: Option<Diagnosis>,
    pub observations: Vec<Observation>,
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub model: Model,
    /// How many answers the model predicted.
    pub predictions: usize,
    /// Which those were, to follow "all 30 inputs".
    pub scope: &'static str,
    /// Whether the solution also fails with errors that the model does not predict.
    pub leaves_crashes: bool,
}

#[derive(PartialEq)]
enum Steadiness {
    Steady,
    Remembers,
    Varies,
}

pub fn analyse(examiner: &mut Examiner, findings: &Findings) -> Result<Analysis, Problem> {
    let (kata, candidate) = (examiner.kata, &findings.attempt.candidate);
    let Some(counterexample) = &findings.counterexample else { return Ok(Analysis::default()) };
    let mut observations = Vec::new();
    let steadiness = if counterexample.varies {
        Steadiness::Varies
    } else if !counterexample.earlier.is_empty() {
        Steadiness::Remembers
    } else if let Some(diagnosis) = diagnose(kata, candidate, None, &findings.seen)? {
        return Ok(Analysis { diagnosis: Some(diagnosis), observations });
    } else {
        if candidate.form.has_the_katas_answers() {
            observations = kata.observe(&evidence(findings.seen.iter()))?;
        }
        steadiness(examiner, findings, &observations)?
    };
    let (diagnosis, id, words) = match steadiness {
        Steadiness::Steady => return Ok(Analysis { diagnosis: None, observations }),
        Steadiness::Varies => {
            (None, "varies", "It does not always give the same answer to the same input.")
        }
        Steadiness::Remembers => (
            beneath_its_memory(examiner, candidate)?,
            "remembers",
            "It remembers earlier calls: its answers depend on what it was asked before.",
        ),
    };
    let observation = Observation { id: id.into(), words: words.into(), inputs: Vec::new() };
    Ok(Analysis { diagnosis, observations: vec![observation] })
}

/// The one fault that predicts every answer, or else every answer that was no crash.
pub fn diagnose(
    kata: &Kata,
    candidate: &Candidate,
    stage: Option<&str>,
    seen: &[Seen],
) -> Result<Option<Diagnosis>, Problem> {
    for (scope, with_crashes) in [("that we tried", true), ("that it answered", false)] {
        let seen = || seen.iter().filter(|it| with_crashes || it.outcome.is_ok());
        let wrong = evidence(seen().filter(|it| it.is_wrong()));
        // With crashes set aside, a single wrong answer could be one of them in disguise.
        if wrong.len() > usize::from(!with_crashes)
            && let Some((model, predictions)) =
                kata.diagnose(&candidate.form, stage, &evidence(seen()), &wrong)?
        {
            return Ok(Some(Diagnosis {
                model,
                predictions,
                scope,
                leaves_crashes: !with_crashes,
            }));
        }
    }
    Ok(None)
}

/// Each input once, smallest first.
pub fn evidence<'a>(seen: impl Iterator<Item = &'a Seen>) -> Vec<Evidence> {
    let mut known = HashSet::new();
    let new = seen.filter(|it| known.insert((&it.input, it.outcome.as_ref().ok())));
    let mut evidence =
        Vec::from_iter(new.map(Seen::as_evidence).filter(|it| it.1 != Ruling::Silent));
    evidence.sort_by_key(|(input, _)| input.weight);
    evidence
}

/// Asks one series of inputs twice, each time in a new process. Kept state gives the same series of
/// answers again, and chance does not.
fn steadiness(
    examiner: &mut Examiner,
    findings: &Findings,
    observations: &[Observation],
) -> Result<Steadiness, Problem> {
    let thrift = if findings.is_costly { FEWER_IF_COSTLY } else { 1 };
    let answered = || findings.seen.iter().filter(|it| it.outcome.is_ok());
    let wrong = Vec::from_iter(answered().filter(|it| it.is_wrong()));
    let spread = wrong.iter().step_by(wrong.len().div_ceil(RECHECKED / thrift).max(1)).copied();
    let cited = observations.iter().flat_map(|it| &it.inputs);
    let cited =
        cited.filter_map(|arguments| answered().find(|it| *it.input.arguments == **arguments));
    let cited = Vec::from_iter(cited).repeat(RECHECKS_OF_EVIDENCE / thrift);
    let series = [cited, spread.collect()].concat();

    let mut run = || -> Result<Vec<_>, Problem> {
        examiner.solution.restart();
        let ask = |it: &&Seen| examiner.ask(&findings.attempt.candidate, &it.input, Patience::Long);
        series.iter().map(ask).map(|seen| Ok(seen?.outcome.ok())).collect()
    };
    let first = run()?;
    if first.iter().map(Option::as_ref).eq(series.iter().map(|it| it.outcome.as_ref().ok())) {
        return Ok(Steadiness::Steady);
    }
    Ok(if run()? == first && run()? == first { Steadiness::Remembers } else { Steadiness::Varies })
}

/// A fresh process for each example shows the method that kept state hides.
fn beneath_its_memory(
    examiner: &mut Examiner,
    candidate: &Candidate,
) -> Result<Option<Diagnosis>, Problem> {
    let mut seen = Vec::new();
    let examples: Vec<Input> = examiner.inputs.examples.clone();
    for input in examples.iter().take(EXAMPLES_ASKED_AFRESH) {
        if examiner.kata.optional_stages_of(input)?.is_empty() && !seen.iter().any(Seen::ran_out) {
            seen.push(examiner.ask_afresh(candidate, &[], input)?);
        }
    }
    let diagnosis = diagnose(examiner.kata, candidate, None, &seen)?;
    Ok(diagnosis.map(|it| Diagnosis { scope: "that we tried, each in a fresh process", ..it }))
}

/// The right answers as the solution gave them, where a kata accepts several.
pub fn evidence_as_given(seen: &[Seen]) -> Vec<Evidence> {
    let mut known = HashSet::new();
    let right = seen.iter().filter(|it| it.mark == Mark::Right && known.insert(&it.input));
    right
        .filter_map(|it| Some((it.input.clone(), Ruling::Gives(it.outcome.clone().ok()?))))
        .collect()
}
