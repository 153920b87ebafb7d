//! Wrong answers that a failing test may expect. They come from the learner's own solution, from
//! the runner's complaints, and from the literals in the test.

use std::mem::discriminant;

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::calls::{CallReader, Question};
use super::lab::{Answer, Lab};
use super::literals::{complaints, literals};
use super::trial::Trial;
use crate::kata::{Input, Ruling};
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::refactoring::Contents;

/// Each costs a run, which is wasted on a test that is red for another reason.
const MAX_GUESSES: usize = 12;
/// Each is compared with as many inputs, and a property test has thousands of both.
const MAX_LITERALS: usize = 100;

/// What the tests want for some inputs, in the solution's conventions.
pub type Wanted = IndexMap<Input, Value>;

pub enum Guess {
    Own,
    Each(Wanted),
    Whole(Value),
    /// The right answer, but with this value in this field of each record.
    Field(String, Value),
}

impl Guess {
    pub fn concerns(&self, input: &Input) -> bool {
        !matches!(self, Self::Each(wanted) if !wanted.contains_key(input))
    }

    pub fn answer(&self, reader: &CallReader, question: &Question) -> Result<Answer, Problem> {
        Ok(match (self, &question.right) {
            (Self::Own, _) => Answer::Own,
            (Self::Each(wanted), _) => {
                wanted.get(&question.input).cloned().map_or(Answer::Right, Answer::Raw)
            }
            (Self::Whole(raw), _) => Answer::Raw(raw.clone()),
            (Self::Field(name, value), Ruling::Gives(right)) => {
                let mut raw = reader.entry.write(right, &question.input)?.unwrap_or_default();
                let records = match &mut raw {
                    Value::Array(records) => records.as_mut_slice(),
                    record => std::slice::from_mut(record),
                };
                records
                    .iter_mut()
                    .filter_map(|it| it.get_mut(name))
                    .for_each(|it| *it = value.clone());
                Answer::Raw(raw)
            }
            (Self::Field(..), _) => Answer::Right,
        })
    }
}

/// A complaint has the right answer, which the test was given, beside the one that it wanted.
/// Says whether `wanted` has grown.
pub fn heed(reader: &CallReader, trial: &Trial, expects_first: bool, wanted: &mut Wanted) -> bool {
    let (known, questions) = (wanted.len(), trial.questions());
    let mut said = literals(&complaints(&trial.run.output));
    said.truncate(MAX_LITERALS);
    for pair in said.windows(2).filter(|it| discriminant(&it[0]) == discriminant(&it[1])) {
        let (expected, given) =
            if expects_first { (&pair[0], &pair[1]) } else { (&pair[1], &pair[0]) };
        // A test stops at the call that it is unhappy with.
        for Question { input, right, .. } in questions.values().rev().take(MAX_LITERALS) {
            let is_right = |raw| reader.ruling_in(raw, right, input).is_ok_and(|it| it == *right);
            if !wanted.contains_key(input) && is_right(given) && !is_right(expected) {
                wanted.insert(input.clone(), expected.clone());
                break;
            }
        }
    }
    wanted.len() > known
}

pub fn from_literals(lab: &Lab, trial: &Trial, red: &[&str]) -> Result<Vec<Guess>, Problem> {
    let Some((_, Question { input, right: Ruling::Gives(right), .. })) =
        trial.log.questions.first()
    else {
        return Ok(Vec::new());
    };
    let entry = &lab.reader.entry;
    let model = entry.write(right, input)?.unwrap_or_default();
    let fields =
        Vec::from_iter(model.get(0).unwrap_or(&model).as_object().into_iter().flatten().rev());
    let texts = [complaints(&trial.run.output), sources_of(red, lab)?];
    let found = texts.iter().flat_map(|text| literals(text)).chain([true.into(), false.into()]);
    let mut guesses = Vec::new();
    for literal in IndexSet::<Value>::from_iter(found) {
        let numbers = fields.iter().filter(|(_, it)| it.is_number() && literal.is_i64());
        guesses.extend(numbers.map(|(name, _)| Guess::Field((*name).clone(), literal.clone())));
        let is_an_answer =
            fields.is_empty() && entry.read(&literal, input).is_ok_and(|it| it.is_some());
        if is_an_answer && discriminant(&model) == discriminant(&literal) {
            guesses.push(Guess::Whole(literal));
        }
    }
    guesses.truncate(MAX_GUESSES);
    Ok(guesses)
}

/// The code of these tests, as far as their names lead to it.
fn sources_of(tests: &[&str], lab: &Lab) -> Result<String, Problem> {
    let mut sources = String::new();
    for file in SourceFile::all_in(&lab.rig.copies.untouched)? {
        let contents = Contents::of(&file.path.to_string_lossy(), &file.text).unwrap_or_default();
        let red = contents
            .tests
            .into_iter()
            .filter(|it| !it.name.is_empty() && tests.iter().any(|name| name.contains(&it.name)));
        sources.extend(red.filter_map(|it| file.text.get(it.range)).flat_map(|it| [it, "\n"]));
    }
    Ok(sources)
}
