//! Finds out which mutants the tests catch, in few runs.
//!
//! A mutant that answers every call rightly needs no run, and mutants that answer alike share one.
//! Beyond that, tests that ask different inputs can each face another mutant in the same run. If all
//! of those tests fail, or none does, the run settles each pairing. Otherwise it is split.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::baseline::Baseline;
use super::calls::Question;
use super::inputs_by_test::InputsByTest;
use super::lab::{Answer, Lab, cannot_answer};
use super::mutants::{Mutant, Mutants};
use crate::kata::{Input, Ruling};
use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Caught,
    Missed,
    /// Its answers do not fit the solution's types, so no such solution could be written.
    Impossible,
}

/// The wrong answers that a mutant gives to one group of tests, by the places of their questions.
type Answers = Vec<(usize, Ruling)>;

/// A group, and what it is told.
type Pairing = (usize, Answers);

struct Elimination<'a> {
    baseline: &'a Baseline,
    tests: &'a InputsByTest,
    /// The group of tests that asks each question.
    groups: Vec<usize>,
    settled: HashMap<Pairing, Fate>,
}

/// The fate for each mutant, in their order.
pub fn fates(
    lab: &mut Lab,
    baseline: &Baseline,
    tests: &InputsByTest,
    mutants: &Mutants,
) -> Result<Vec<Fate>, Problem> {
    let mut elimination = Elimination {
        groups: tests.groups(&baseline.questions),
        baseline,
        tests,
        settled: HashMap::new(),
    };
    let pairings = mutants.all.iter().map(|it| elimination.pairings_of(lab, it));
    let pairings = pairings.collect::<Result<Vec<_>, _>>()?;
    loop {
        let fates = Vec::from_iter(pairings.iter().map(|it| elimination.fate(it)));
        let open = Vec::from_iter((0..fates.len()).filter(|&at| fates[at].is_none()));
        if open.is_empty() {
            return elimination.control(lab).map(|()| fates.into_iter().flatten().collect());
        }
        let batch = elimination.batch(open.iter().map(|&at| (&mutants.all[at], &pairings[at][..])));
        elimination.settle(
            lab,
            &batch,
            &format!("against wrong solutions, with {} to go", open.len()),
        )?;
    }
}

impl Elimination<'_> {
    fn pairings_of(&self, lab: &Lab, mutant: &Mutant) -> Result<Vec<Pairing>, Problem> {
        let mut pairings = IndexMap::<usize, Answers>::new();
        for (at, Question { input, right, .. }) in self.baseline.questions.values().enumerate() {
            if let Some(wrong) = mutant.wrong_answer(&lab.reader, input, right)? {
                pairings.entry(self.groups[at]).or_default().push((at, wrong));
            }
        }
        Ok(pairings.into_iter().collect())
    }

    /// Tests that failed in every later run may have failed only because it was not the first.
    fn control(&self, lab: &mut Lab) -> Result<(), Problem> {
        if self.settled.is_empty() || self.settled.values().any(|it| *it == Fate::Missed) {
            return Ok(());
        }
        let again = lab.trial("with the right answers again", &|_, _| Ok(Answer::Right))?;
        if again.failures_beyond(&self.baseline.trial) == 0 {
            return Ok(());
        }
        Err(Problem::new("the tests passed with the right answers once, but not a second time")
            .help("see that no test depends on chance, or on a file that an earlier run left"))
    }

    fn fate(&self, pairings: &[Pairing]) -> Option<Fate> {
        let known = Vec::from_iter(pairings.iter().filter_map(|it| self.settled.get(it).copied()));
        let decisive = [Fate::Caught, Fate::Impossible].into_iter().find(|it| known.contains(it));
        decisive.or((known.len() == pairings.len()).then_some(Fate::Missed))
    }

    /// At most one pairing for each group. Mutants with the fewest chances left choose first.
    fn batch<'s>(
        &self,
        open: impl Iterator<Item = (&'s Mutant, &'s [Pairing])>,
    ) -> Vec<(&'s Mutant, &'s Pairing)> {
        let untried = |all: &'s [Pairing]| {
            Vec::from_iter(all.iter().filter(|it| !self.settled.contains_key(it)))
        };
        let mut open = Vec::from_iter(open.map(|(mutant, pairings)| (mutant, untried(pairings))));
        open.sort_by_key(|(_, pairings)| pairings.len());
        let mut shares = HashMap::<&Pairing, usize>::new();
        open.iter().flat_map(|(_, it)| it).for_each(|it| *shares.entry(it).or_default() += 1);
        let mut batch = Vec::<(&Mutant, &Pairing)>::new();
        for (mutant, pairings) in &open {
            let is_free = |it: &&&Pairing| batch.iter().all(|(_, taken)| taken.0 != it.0);
            if !batch.iter().any(|(_, taken)| pairings.contains(taken)) {
                let best = pairings.iter().filter(is_free).max_by_key(|it| shares[*it]);
                batch.extend(best.map(|it| (*mutant, *it)));
            }
        }
        batch
    }

    fn settle(
        &mut self,
        lab: &mut Lab,
        batch: &[(&Mutant, &Pairing)],
        purpose: &str,
    ) -> Result<(), Problem> {
        let questions = &self.baseline.questions;
        let answers = batch.iter().flat_map(|(_, (_, answers))| answers);
        let answers = HashMap::<&Input, &Ruling>::from_iter(
            answers.map(|(at, it)| (&questions[*at].input, it)),
        );
        let trial = lab.trial(purpose, &|reader, Question { input, right, .. }| {
            // A property test asks other inputs each time, and a wrong answer may lead to a new question.
            let wrong = match batch {
                [(mutant, _)] if !questions.contains_key(input) => {
                    mutant.wrong_answer(reader, input, right)?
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
        let misled = self.tests.asking(|input| answers.contains_key(input));
        let fate = match (trial.failures_beyond(&self.baseline.trial), &trial.log.misfit, batch) {
            (_, Some(_), [(mutant, _)]) if mutant.is_a_slip => Fate::Impossible,
            (_, Some(why), [_]) => return Err(cannot_answer(why)),
            (0, None, _) => Fate::Missed,
            (failed, None, _) if batch.len() == 1 || failed == misled => Fate::Caught,
            _ => {
                return batch
                    .chunks(batch.len().div_ceil(2))
                    .try_for_each(|half| self.settle(lab, half, purpose));
            }
        };
        self.settled.extend(batch.iter().map(|(_, pairing)| ((*pairing).clone(), fate)));
        Ok(())
    }
}
