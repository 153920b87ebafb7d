//! Finds out what a test expects that fails with the right answers.
//!
//! A test is called invalid only on proof: it passes when one input gets a wrong answer, and fails
//! when that input gets the right one. Wrong answers to try come from the learner's own solution,
//! and from the literals in the runner's complaints and in the test.

use std::collections::HashSet;

use indexmap::IndexSet;
use serde_json::Value;

use super::calls::{CallReader, Question};
use super::inputs_by_test::InputsByTest;
use super::lab::{Answer, Lab};
use super::literals::{complaints, literals};
use super::trial::Trial;
use crate::kata::{Input, Ruling};
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::refactoring::Contents;

/// Each costs a run, which is wasted on a test that is red for another reason.
const MAX_GUESSES: usize = 12;
const PURPOSE: &str = "to see what a failing test expects";

pub struct InvalidTest {
    pub test: String,
    pub question: Question,
    /// The wrong answer with which the test passes.
    pub accepted: Ruling,
    /// Whether the learner's solution gives that answer.
    pub is_the_solutions_too: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Guess {
    Own,
    Whole(Value),
    /// The right answer, but with this value in this field of each record.
    Field(String, Value),
}

/// A test that only spells a right answer in another way is no mistake, and the `lab` learns that way.
pub fn explain(lab: &mut Lab, trial: &Trial) -> Result<Vec<InvalidTest>, Problem> {
    let mut red = Vec::from_iter(trial.failed_tests());
    let (questions, mut invalid_tests) = (trial.questions(), Vec::new());
    if !red.is_empty() && questions.values().any(Question::is_disputed) {
        let own = lab.trial("with the solution's own answers", &|_, _| Ok(Answer::Own))?;
        let disputed = own.questions().into_values().filter(|it| it.is_disputed() && !it.is_open);
        let disputed = Vec::from_iter(disputed.map(|it| it.input));
        if red.iter().any(|it| own.passes(it)) && !disputed.is_empty() {
            invalid_tests = blame(lab, &mut red, &Guess::Own, &disputed)?;
        }
        // A test that passes with the learner's code is not searched for a slip of the pen.
        red.retain(|it| !own.passes(it));
    }
    if red.is_empty() {
        return Ok(invalid_tests);
    }
    // A test stops at the call that it is unhappy with.
    let last_calls = InputsByTest::find(lab, trial)?.last_calls();
    let suspected = last_calls.unwrap_or_else(|| questions.keys().cloned().collect());
    for guess in guesses(lab, trial, &red, questions.values().next())? {
        if !red.is_empty() {
            invalid_tests.extend(blame(lab, &mut red, &guess, &suspected)?);
        }
    }
    Ok(invalid_tests)
}

/// Takes out of `red` the tests that pass when `inputs` get the guessed answer, and gives the invalid ones.
fn blame(
    lab: &mut Lab,
    red: &mut Vec<&str>,
    guess: &Guess,
    inputs: &[Input],
) -> Result<Vec<InvalidTest>, Problem> {
    let tried = trial_of(lab, guess, inputs)?;
    // With other answers a test may get further, and ask what it did not before.
    let (asked, mut invalid_tests) = (tried.questions(), Vec::new());
    for test in red.extract_if(.., |it| tried.passes(it)) {
        let input = deciding_input(lab, test, guess, inputs)?;
        let Some(question) = input.and_then(|it| asked.get(&it)).cloned() else { continue };
        let accepted = match guess.answer(&lab.reader, &question)? {
            Answer::Raw(raw) => {
                let read = lab.reader.ruling_in(&raw, &question.right, &question.input)?;
                if read == question.right {
                    lab.spellings.insert(question.input, raw);
                    continue;
                }
                read
            }
            _ => question.own.clone(),
        };
        if accepted != Ruling::Silent && !question.is_beyond_the_kata {
            let (test, is_the_solutions_too) = (test.to_owned(), *guess == Guess::Own);
            invalid_tests.push(InvalidTest { test, question, accepted, is_the_solutions_too });
        }
    }
    Ok(invalid_tests)
}

fn trial_of(lab: &mut Lab, guess: &Guess, inputs: &[Input]) -> Result<Trial, Problem> {
    let inputs = HashSet::<&Input>::from_iter(inputs);
    lab.trial(PURPOSE, &|reader, question| match inputs.contains(&question.input) {
        true => guess.answer(reader, question),
        false => Ok(Answer::Right),
    })
}

/// `test` passes if all of `inputs` get the guessed answer, and fails if none does. This finds one
/// at which that turns, by halving.
fn deciding_input(
    lab: &mut Lab,
    test: &str,
    guess: &Guess,
    inputs: &[Input],
) -> Result<Option<Input>, Problem> {
    let (mut failing, mut passing) = (0, inputs.len());
    while passing - failing > 1 {
        let middle = usize::midpoint(failing, passing);
        match trial_of(lab, guess, &inputs[..middle])?.passes(test) {
            true => passing = middle,
            false => failing = middle,
        }
    }
    Ok(inputs.get(failing).cloned())
}

impl Guess {
    fn answer(&self, reader: &CallReader, question: &Question) -> Result<Answer, Problem> {
        Ok(match (self, &question.right) {
            (Self::Own, _) => Answer::Own,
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

fn guesses(
    lab: &Lab,
    trial: &Trial,
    red: &[&str],
    sample: Option<&Question>,
) -> Result<Vec<Guess>, Problem> {
    let Some(Question { input, right: Ruling::Gives(right), .. }) = sample else {
        return Ok(Vec::new());
    };
    let entry = &lab.reader.entry;
    let model = entry.write(right, input)?.unwrap_or_default();
    let fields =
        Vec::from_iter(model.get(0).unwrap_or(&model).as_object().into_iter().flatten().rev());
    let texts = [complaints(&trial.run.output), sources_of(red, lab)?];
    let mut guesses = IndexSet::new();
    for literal in texts.iter().flat_map(|text| literals(text)).chain([true.into(), false.into()]) {
        let is_of_its_kind =
            |it: &Value| std::mem::discriminant(it) == std::mem::discriminant(&literal);
        let numbers = fields.iter().filter(|(_, it)| it.is_number() && literal.is_i64());
        guesses.extend(numbers.map(|(name, _)| Guess::Field((*name).clone(), literal.clone())));
        let is_an_answer =
            fields.is_empty() && entry.read(&literal, input).is_ok_and(|it| it.is_some());
        if is_an_answer && is_of_its_kind(&model) {
            guesses.insert(Guess::Whole(literal));
        }
    }
    Ok(guesses.into_iter().take(MAX_GUESSES).collect())
}

/// The code of these tests, as far as their names lead to it.
fn sources_of(tests: &[&str], lab: &Lab) -> Result<String, Problem> {
    let mut sources = String::new();
    for file in SourceFile::all_in(lab.project)? {
        let contents = Contents::of(&file.path.to_string_lossy(), &file.text).unwrap_or_default();
        let red = contents
            .tests
            .into_iter()
            .filter(|it| !it.name.is_empty() && tests.iter().any(|name| name.contains(&it.name)));
        sources.extend(red.filter_map(|it| file.text.get(it.range)).flat_map(|it| [it, "\n"]));
    }
    Ok(sources)
}
