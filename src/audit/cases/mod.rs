//! Tests of tests: a short suite that exposes every fault, and the faults that another lets through.

pub mod canonical_data;
pub mod file;
pub mod text;

use serde_json::Value;

use crate::kata::{Form, Input, Kata, Model, Ruling, tidy};
use crate::problem::Problem;

/// A test: an input, and what canonical data would expect of it.
#[derive(Clone)]
pub struct Case {
    pub input: Input,
    pub expected: Ruling,
}

/// A case of the suite, with the faults that it exposes.
pub struct Exposure {
    pub case: Case,
    pub faults: Vec<String>,
}

#[derive(Default)]
pub struct Critique {
    pub cases: usize,
    pub wrong: Vec<WrongCase>,
    /// The descriptions of the cases that could not be worked out.
    pub undecided: Vec<String>,
    pub escapes: Vec<Escape>,
}

/// A case that expects the wrong answer.
pub struct WrongCase {
    pub description: String,
    pub written: Ruling,
    pub right: Case,
}

/// A fault that passes every case, and the smallest case that it would fail.
pub struct Escape {
    pub model: Model,
    pub add: Case,
}

/// The essentials, and the smallest case for each fault that the cases before it let through.
pub fn suite(kata: &Kata) -> Result<Vec<Exposure>, Problem> {
    let inputs = all_inputs(kata)?;
    let mut chosen = kata.with_answers(kata.essentials()?)?;
    let (essentials, models) = (chosen.len(), kata.models(&Form::default(), &chosen)?);
    for model in &models {
        let tested = Vec::from_iter(chosen.iter().map(|(input, _)| input.clone()));
        if kata.first_exposing(&Form::default(), model, &tested)?.is_none() {
            let smallest = kata.first_exposing(&Form::default(), model, &inputs)?;
            chosen.extend(kata.with_answers(Vec::from_iter(smallest.cloned()))?);
        }
    }
    if chosen.len() > essentials {
        chosen.sort_by_cached_key(|(input, _)| inputs.iter().position(|it| it == input));
    }
    let mut suite = Vec::new();
    for seen in chosen {
        let mut faults = Vec::new();
        for model in &models {
            faults.extend(kata.refutes(&Form::default(), model, &seen)?.then(|| model.id.clone()));
        }
        faults.dedup();
        suite.push(Exposure { case: Case::right(kata, seen.0)?, faults });
    }
    Ok(suite)
}

/// Each case has its description. A fault passes one by giving the answer that it expects, right or wrong.
pub fn critique(kata: &Kata, cases: &[(String, Case)]) -> Result<Critique, Problem> {
    let mut critique = Critique { cases: cases.len(), ..Critique::default() };
    for (description, written) in cases {
        let right = Case::right(kata, written.input.clone())?;
        if right.expected == Ruling::Silent {
            critique.undecided.push(description.clone());
        } else if !right.agrees_with(kata, &written.expected)? {
            let (description, written) = (description.clone(), written.expected.clone());
            critique.wrong.push(WrongCase { description, written, right });
        }
    }
    let inputs = all_inputs(kata)?;
    let mut tested =
        kata.with_answers(cases.iter().map(|(_, case)| case.input.clone()).collect())?;
    tested.sort_by_key(|(input, _)| input.weight);
    'models: for model in kata.models(&Form::default(), &tested)? {
        let mut unknown = None;
        for (description, Case { input, expected }) in cases {
            let predicted =
                Case::of(kata, input.clone(), kata.predict(&Form::default(), &model, input)?)?;
            if predicted.expected == Ruling::Silent {
                unknown = Some(description.clone());
            } else if !predicted.agrees_with(kata, expected)? {
                continue 'models;
            }
        }
        match (unknown, kata.first_exposing(&Form::default(), &model, &inputs)?.cloned()) {
            (Some(case), _) if !critique.undecided.contains(&case) => critique.undecided.push(case),
            (None, Some(input)) => {
                critique.escapes.push(Escape { model, add: Case::right(kata, input)? })
            }
            _ => {}
        }
    }
    Ok(critique)
}

impl Case {
    fn right(kata: &Kata, input: Input) -> Result<Self, Problem> {
        let ruling = kata.answer(&input)?;
        Self::of(kata, input, ruling)
    }

    fn of(kata: &Kata, input: Input, ruling: Ruling) -> Result<Self, Problem> {
        let expected = match ruling {
            Ruling::Gives(answer) => {
                kata.canonical_answer(&answer, &input)?.map_or(Ruling::Silent, Ruling::Gives)
            }
            other => other,
        };
        Ok(Self { input, expected })
    }

    fn agrees_with(&self, kata: &Kata, written: &Ruling) -> Result<bool, Problem> {
        let (Ruling::Gives(own), Ruling::Gives(written)) = (&self.expected, written) else {
            return Ok(self.expected == *written);
        };
        let [own, written] =
            [own, written].map(|it: &Value| tidy(&kata.manifest.returns, it.clone()));
        let is_one_of_several = self.expected == kata.answer(&self.input)?
            && kata.accepts(&written, &own, &self.input)? == Some(true);
        Ok(own == written || is_one_of_several)
    }
}

fn all_inputs(kata: &Kata) -> Result<Vec<Input>, Problem> {
    Ok(kata.edge_case()?.into_iter().chain(kata.inputs(0)?.all()).collect())
}
