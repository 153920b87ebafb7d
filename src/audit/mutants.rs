//! The wrong solutions that the tests should fail, and the inputs that could show them up.

use std::collections::HashSet;

use super::baseline::Baseline;
use super::calls::CallReader;
use super::lab::Lab;
use crate::kata::{Evidence, Input, Model, Ruling};
use crate::problem::Problem;

/// A slip that none of the kata's listed inputs and so many random ones expose is taken for harmless.
const RANDOM_INPUTS_FOR_A_SLIP: usize = 300;

pub struct Mutant {
    pub model: Model,
    pub is_a_slip: bool,
    /// Whether it refuses all that it should. A fault's model may leave that out, but a solution
    /// with the fault need not.
    keeps_refusals: bool,
}

pub struct Mutants {
    pub all: Vec<Mutant>,
    /// What a further test could ask, with the right answers, smallest first.
    pool: Vec<Evidence>,
    /// The part of that which is tried on slips, since most that get this far are harmless.
    short_pool: Vec<Evidence>,
}

impl Mutants {
    pub fn of(lab: &mut Lab, baseline: &Baseline) -> Result<Self, Problem> {
        let stages = stages_begun(lab, baseline)?;
        let reader = &lab.reader;
        let (kata, inputs) = (reader.kata, reader.entry.inputs());
        let listed = HashSet::<&Input>::from_iter(inputs.examples.iter().chain(&inputs.sweep));
        let spacing = inputs.extras.len().div_ceil(RANDOM_INPUTS_FOR_A_SLIP).max(1);
        let sampled = HashSet::<&Input>::from_iter(inputs.extras.iter().step_by(spacing));
        let (mut pool, mut short_pool, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let edge_case = kata.edge_case()?;
        for input in
            edge_case.iter().cloned().chain(inputs.all()).filter(|it| seen.insert(it.clone()))
        {
            let right = reader.right(&input)?;
            let is_out_of_reach =
                right == Ruling::Silent || right == Ruling::Refuses && !reader.entry.can_refuse();
            if is_out_of_reach
                || !kata.optional_stages_of(&input)?.iter().all(|it| stages.contains(it))
            {
                continue;
            }
            if listed.contains(&input)
                || sampled.contains(&input)
                || edge_case.as_ref() == Some(&input)
            {
                short_pool.push((input.clone(), right.clone()));
            }
            pool.push((input, right));
        }

        let tested = tested(baseline);
        let (refused, legal): (Vec<_>, Vec<_>) =
            pool.iter().chain(&tested).partition(|it| it.1 == Ruling::Refuses);
        let mut all = Vec::new();
        for model in kata.models(reader.entry.form(), &tested)? {
            let mut fault = Mutant { model, is_a_slip: false, keeps_refusals: false };
            let shows = |(input, right): &&Evidence| {
                fault.wrong_answer(reader, input, right).is_ok_and(|it| it.is_some())
            };
            fault.keeps_refusals = !refused.is_empty() && legal.iter().any(shows);
            all.push(fault);
        }
        let examples = short_pool.iter().filter(|(input, _)| inputs.examples.contains(input));
        let usual = Vec::from_iter(tested.iter().chain(examples));
        for model in kata.slips() {
            // Any test at all notices a crash, even one that asserts nothing.
            let answers = |(input, right): &&Evidence| {
                let ruling = kata.predict_slip(reader.entry.form(), &model, input);
                ruling.is_some_and(|it| it != Ruling::Refuses || it == *right)
            };
            if usual.iter().all(answers) {
                all.push(Mutant { model, is_a_slip: true, keeps_refusals: false });
            }
        }
        Ok(Self { all, pool, short_pool })
    }

    /// The inputs on which a further test would catch `mutant`, smallest first.
    pub fn exposing<'s>(
        &'s self,
        reader: &'s CallReader,
        mutant: &'s Mutant,
    ) -> impl DoubleEndedIterator<Item = Result<&'s Evidence, Problem>> {
        let pool = if mutant.is_a_slip { &self.short_pool } else { &self.pool };
        pool.iter().filter_map(|case| {
            mutant.is_exposed_by(reader, case).map(|it| it.then_some(case)).transpose()
        })
    }
}

impl Mutant {
    /// What it answers, if that is not `right`. Mutants are modelled on the brief, and say nothing
    /// where the solution's version of the rules differs.
    pub fn wrong_answer(
        &self,
        reader: &CallReader,
        input: &Input,
        right: &Ruling,
    ) -> Result<Option<Ruling>, Problem> {
        let (kata, form) = (reader.kata, reader.entry.form());
        let ruling = match self.is_a_slip {
            _ if self.keeps_refusals && *right == Ruling::Refuses => None,
            true => kata.predict_slip(form, &self.model, input).filter(|it| *it != Ruling::Refuses),
            // A test may give a model what its author never thought of.
            false => kata.predict(form, &self.model, input).ok(),
        };
        let Some(ruling) = ruling.filter(|it| *it != Ruling::Silent && it != right) else {
            return Ok(None);
        };
        let is_by_the_brief =
            reader.entry.version().is_none() || kata.ruling(form, None, input)? == *right;
        Ok(Some(kata.settled(ruling, right, input)?).filter(|it| is_by_the_brief && it != right))
    }

    pub fn is_exposed_by(
        &self,
        reader: &CallReader,
        (input, right): &Evidence,
    ) -> Result<bool, Problem> {
        if self.wrong_answer(reader, input, right)?.is_none() || !reader.entry.takes(input)? {
            return Ok(false);
        }
        match reader.echo(input)? {
            Some(echo) => Ok(self.wrong_answer(reader, &echo, &reader.right(&echo)?)?.is_some()),
            None => Ok(true),
        }
    }
}

/// What the tests ask, with the right answers, smallest first.
pub fn tested(baseline: &Baseline) -> Vec<Evidence> {
    let mut tested =
        Vec::from_iter(baseline.questions.values().map(|it| (it.input.clone(), it.right.clone())));
    tested.sort_by_key(|(input, _)| input.weight);
    tested
}

/// The optional stages that a test asks about, or whose examples the solution gets right. Tests that
/// only pin down what a solution does without a stage have not begun it.
fn stages_begun(lab: &mut Lab, baseline: &Baseline) -> Result<HashSet<usize>, Problem> {
    let (kata, reader) = (lab.reader.kata, &mut lab.reader);
    let (mut passed, mut failed) = (HashSet::new(), HashSet::new());
    for input in kata.examples()? {
        if let Some(&stage) =
            kata.optional_stages_of(&input)?.last().filter(|_| reader.entry.is_convincing())
        {
            let is_right = reader.entry.ask(&input)? == reader.right(&input)?;
            if is_right { &mut passed } else { &mut failed }.insert(stage);
        }
    }
    let mut begun = &passed - &failed;
    for input in baseline.questions.keys() {
        begun.extend(kata.optional_stages_of(input)?);
    }
    Ok(if lab.allowances.is_lenient { &begun - &failed } else { begun })
}
