//! Tells the tests apart by their calls, since a hook does not know which test is running.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::calls::Question;
use super::lab::{Answer, Lab};
use super::trial::Trial;
use crate::kata::{Input, Ruling};
use crate::problem::Problem;

pub struct InputsByTest {
    /// What each test asks, in order. It is empty if the tests cannot be told apart.
    inputs: Vec<Vec<Input>>,
    /// How many tests pass even when the entry gives no answer, if that is known.
    pub aside: Option<usize>,
}

impl InputsByTest {
    /// When every call is refused, each test gets only as far as its first.
    pub fn find(lab: &mut Lab, baseline: &Trial) -> Result<Self, Problem> {
        let (_, any_answer) = lab.reader.kata.first_example()?;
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
        let (mut tests, mut current) = (Vec::<Vec<Input>>::new(), HashMap::new());
        for (caller, Question { input, .. }) in &baseline.log.questions {
            if at_a_start.get(input) == in_all.get(input) || !current.contains_key(caller) {
                current.insert(caller, tests.len());
                tests.push(Vec::new());
            }
            tests[current[caller]].push(input.clone());
        }
        let is_a_test_each = tests.len() == refused.log.questions.len()
            && (refused.failures_beyond(baseline)..=refused.failures()).contains(&tests.len());
        // A test that ignores a refusal, as one in Go easily does, may still look at an answer.
        let is_heeded = refused.log.questions.len() <= refused.failures();
        let counts = refused.run.reading.counts;
        let counts = counts.filter(|_| is_heeded && refused.size() == baseline.size());
        Ok(Self {
            inputs: if is_a_test_each { tests } else { Vec::new() },
            aside: counts.map(|it| it.passed as usize),
        })
    }

    pub fn last_calls(&self) -> Option<Vec<Input>> {
        let mut seen = HashSet::new();
        let last = self.inputs.iter().filter_map(|it| it.last()).filter(|it| seen.insert(*it));
        (!self.inputs.is_empty()).then(|| last.cloned().collect())
    }

    /// How many tests ask one of these inputs.
    pub fn asking(&self, is_one: impl Fn(&Input) -> bool) -> usize {
        self.inputs.iter().filter(|inputs| inputs.iter().any(&is_one)).count()
    }

    /// Tests that share an input are one group. This gives the group of each question.
    pub fn groups(&self, questions: &IndexMap<Input, Question>) -> Vec<usize> {
        let mut groups = Vec::from_iter(
            (0..questions.len()).map(|at| if self.inputs.is_empty() { 0 } else { at }),
        );
        for test in &self.inputs {
            let joined = Vec::from_iter(
                test.iter().filter_map(|it| Some(groups[questions.get_index_of(it)?])),
            );
            groups.iter_mut().filter(|it| joined.contains(it)).for_each(|it| *it = joined[0]);
        }
        groups
    }
}
