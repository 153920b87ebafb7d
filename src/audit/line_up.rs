//! Finds out which suspects the tests catch, in few runs.
//!
//! A suspect that answers every call rightly needs no run, and suspects that answer alike share one.
//! Beyond that, tests that ask different inputs can each face another suspect in the same run. If all
//! of those tests fail, or none does, the run settles each pairing. Otherwise it is split.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::baseline::Baseline;
use super::hearing::Question;
use super::lab::{Answer, Lab, Trial};
use super::suspects::{Suspect, Suspects};
use crate::kata::{Input, Ruling};
use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Caught,
    Missed,
    /// Its answers do not fit the solution's types, so no such solution could be written.
    Impossible,
}

/// The inputs that each test asks, in order. It is empty if the tests cannot be told apart.
pub struct Units(Vec<Vec<Input>>);

/// The wrong answers that a suspect gives to one group of tests, by the places of their questions.
type Answers = Vec<(usize, Ruling)>;

/// A group, and what it is told.
type Pairing = (usize, Answers);

struct LineUp<'a> {
    baseline: &'a Baseline,
    units: Units,
    /// Tests that share an input are one group. This has the group of each question.
    groups: Vec<usize>,
    settled: HashMap<Pairing, Outcome>,
}

/// The outcome for each suspect, in their order.
pub fn hold(
    lab: &mut Lab,
    baseline: &Baseline,
    suspects: &Suspects,
) -> Result<Vec<Outcome>, Problem> {
    let units = Units::find(lab, &baseline.trial)?;
    let mut line_up =
        LineUp { groups: units.groups(baseline), baseline, units, settled: HashMap::new() };
    let pairings = suspects.all.iter().map(|it| line_up.pairings_of(lab, it));
    let pairings = pairings.collect::<Result<Vec<_>, _>>()?;
    loop {
        let outcomes = Vec::from_iter(pairings.iter().map(|it| line_up.outcome(it)));
        let open = Vec::from_iter((0..outcomes.len()).filter(|&at| outcomes[at].is_none()));
        if open.is_empty() {
            return line_up.control(lab).map(|()| outcomes.into_iter().flatten().collect());
        }
        let batch = line_up.batch(open.iter().map(|&at| (&suspects.all[at], &pairings[at][..])));
        line_up.settle(
            lab,
            &batch,
            &format!("against wrong solutions, with {} to go", open.len()),
        )?;
    }
}

impl Units {
    /// When every call is refused, each test gets only as far as its first.
    pub fn find(lab: &mut Lab, baseline: &Trial) -> Result<Self, Problem> {
        let (_, any_answer) = lab.hearing.kata.first_example()?;
        let refused = lab.trial("to tell them apart", &|_, question| {
            let is_refused = question.right == Ruling::Refuses;
            Ok(Answer::Ruling(if is_refused {
                Ruling::Gives(any_answer.clone())
            } else {
                Ruling::Refuses
            }))
        })?;
        let times = |trial: &Trial| {
            let mut times = HashMap::<Input, usize>::new();
            trial
                .log
                .questions
                .iter()
                .for_each(|(_, it)| *times.entry(it.input.clone()).or_default() += 1);
            times
        };
        let (in_all, at_a_start) = (times(baseline), times(&refused));
        let (mut units, mut current) = (Vec::<Vec<Input>>::new(), HashMap::new());
        for (caller, Question { input, .. }) in &baseline.log.questions {
            if at_a_start.get(input) == in_all.get(input) || !current.contains_key(caller) {
                current.insert(caller, units.len());
                units.push(Vec::new());
            }
            units[current[caller]].push(input.clone());
        }
        let is_a_test_each = units.len() == refused.log.questions.len()
            && (refused.failures_beyond(baseline)..=refused.failures()).contains(&units.len());
        Ok(Self(if is_a_test_each { units } else { Vec::new() }))
    }

    pub fn last_calls(&self) -> Option<Vec<Input>> {
        let mut seen = HashSet::new();
        let last = self.0.iter().filter_map(|it| it.last()).filter(|it| seen.insert(*it));
        (!self.0.is_empty()).then(|| last.cloned().collect())
    }

    fn groups(&self, baseline: &Baseline) -> Vec<usize> {
        let questions = &baseline.questions;
        let mut groups =
            Vec::from_iter((0..questions.len()).map(|at| if self.0.is_empty() { 0 } else { at }));
        for unit in &self.0 {
            let joined = Vec::from_iter(
                unit.iter().filter_map(|it| Some(groups[questions.get_index_of(it)?])),
            );
            groups.iter_mut().filter(|it| joined.contains(it)).for_each(|it| *it = joined[0]);
        }
        groups
    }
}

impl LineUp<'_> {
    fn pairings_of(&self, lab: &Lab, suspect: &Suspect) -> Result<Vec<Pairing>, Problem> {
        let mut pairings = IndexMap::<usize, Answers>::new();
        for (at, Question { input, right, .. }) in self.baseline.questions.values().enumerate() {
            if let Some(wrong) = suspect.wrong_answer(&lab.hearing, input, right)? {
                pairings.entry(self.groups[at]).or_default().push((at, wrong));
            }
        }
        Ok(pairings.into_iter().collect())
    }

    /// Tests that failed in every later run may have failed only because it was not the first.
    fn control(&self, lab: &mut Lab) -> Result<(), Problem> {
        if self.settled.is_empty() || self.settled.values().any(|it| *it == Outcome::Missed) {
            return Ok(());
        }
        let again = lab.trial("with the right answers again", &|_, _| Ok(Answer::Right))?;
        if again.failures_beyond(&self.baseline.trial) == 0 {
            return Ok(());
        }
        Err(Problem::new("the tests passed with the right answers once, but not a second time")
            .help("see that no test depends on chance, or on a file that an earlier run left"))
    }

    fn outcome(&self, pairings: &[Pairing]) -> Option<Outcome> {
        let known = Vec::from_iter(pairings.iter().filter_map(|it| self.settled.get(it).copied()));
        let decisive =
            [Outcome::Caught, Outcome::Impossible].into_iter().find(|it| known.contains(it));
        decisive.or((known.len() == pairings.len()).then_some(Outcome::Missed))
    }

    /// At most one pairing for each group. Suspects with the fewest chances left choose first.
    fn batch<'s>(
        &self,
        open: impl Iterator<Item = (&'s Suspect, &'s [Pairing])>,
    ) -> Vec<(&'s Suspect, &'s Pairing)> {
        let untried = |all: &'s [Pairing]| {
            Vec::from_iter(all.iter().filter(|it| !self.settled.contains_key(it)))
        };
        let mut open = Vec::from_iter(open.map(|(suspect, pairings)| (suspect, untried(pairings))));
        open.sort_by_key(|(_, pairings)| pairings.len());
        let mut shares = HashMap::<&Pairing, usize>::new();
        open.iter().flat_map(|(_, it)| it).for_each(|it| *shares.entry(it).or_default() += 1);
        let mut batch = Vec::<(&Suspect, &Pairing)>::new();
        for (suspect, pairings) in &open {
            let is_free = |it: &&&Pairing| batch.iter().all(|(_, taken)| taken.0 != it.0);
            if !batch.iter().any(|(_, taken)| pairings.contains(taken)) {
                let best = pairings.iter().filter(is_free).max_by_key(|it| shares[*it]);
                batch.extend(best.map(|it| (*suspect, *it)));
            }
        }
        batch
    }

    fn settle(
        &mut self,
        lab: &mut Lab,
        batch: &[(&Suspect, &Pairing)],
        purpose: &str,
    ) -> Result<(), Problem> {
        let questions = &self.baseline.questions;
        let answers = batch.iter().flat_map(|(_, (_, answers))| answers);
        let answers = HashMap::<&Input, &Ruling>::from_iter(
            answers.map(|(at, it)| (&questions[*at].input, it)),
        );
        let trial = lab.trial(purpose, &|hearing, Question { input, right, .. }| {
            // A property test asks other inputs each time, and a wrong answer may lead to a new question.
            let wrong = match batch {
                [(suspect, _)] if !questions.contains_key(input) => {
                    suspect.wrong_answer(hearing, input, right)?
                }
                _ => answers.get(input).copied().cloned(),
            };
            Ok(wrong.map_or(Answer::Right, Answer::Ruling))
        })?;
        if !trial.reached_the_entry() {
            return Err(Problem::new(format!(
                "a second run of the tests did not call the solution: {}",
                trial.run.reading
            ))
            .help(
                "give a command after `--` that runs them all each time, and remembers no result",
            ));
        }
        let misled = self
            .units
            .0
            .iter()
            .filter(|unit| unit.iter().any(|it| answers.contains_key(it)))
            .count();
        let outcome = match (trial.failures_beyond(&self.baseline.trial), &trial.log.misfit, batch)
        {
            (_, Some(_), [(suspect, _)]) if suspect.is_a_slip => Outcome::Impossible,
            (_, Some(why), [_]) => return Err(super::baseline::cannot_answer(why)),
            (0, None, _) => Outcome::Missed,
            (failed, None, _) if batch.len() == 1 || failed == misled => Outcome::Caught,
            _ => {
                return batch
                    .chunks(batch.len().div_ceil(2))
                    .try_for_each(|half| self.settle(lab, half, purpose));
            }
        };
        self.settled.extend(batch.iter().map(|(_, pairing)| ((*pairing).clone(), outcome)));
        Ok(())
    }
}
