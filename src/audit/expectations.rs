//! Finds out what a test expects that fails with the right answers.
//!
//! A test is called invalid only on proof: it passes when one input gets a wrong answer, and fails
//! when that input gets the right one, or none.

use std::collections::HashSet;

use super::calls::Question;
use super::guesses::{self, Guess};
use super::inputs_by_test::InputsByTest;
use super::lab::{Answer, Lab};
use super::trial::Trial;
use crate::kata::{Input, Ruling};
use crate::problem::Problem;

/// Each shows one more of the wrong values in a test, which stops at the first.
const MAX_ROUNDS_OF_COMPLAINTS: usize = 8;
const PURPOSE: &str = "to see what a failing test expects";

pub struct InvalidTest {
    pub test: String,
    pub question: Question,
    /// The wrong answer with which the test passes.
    pub accepted: Ruling,
    /// Whether the learner's solution gives that answer.
    pub is_the_solutions_too: bool,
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
            invalid_tests = blame(lab, &mut red, &Guess::Own, Some(&disputed))?;
        }
        // A test that passes with the learner's code is not searched for a slip of the pen.
        red.retain(|it| !own.passes(it));
    }
    for expects_first in [true, false] {
        if !red.is_empty()
            && let Some(guess) = from_complaints(lab, trial, expects_first)?
        {
            invalid_tests.extend(blame(lab, &mut red, &guess, None)?);
        }
    }
    if red.is_empty() {
        return Ok(invalid_tests);
    }
    // A test stops at the call that it is unhappy with.
    let last_calls = InputsByTest::find(lab, trial)?.last_calls();
    for guess in guesses::from_literals(lab, trial, &red)? {
        if !red.is_empty() {
            invalid_tests.extend(blame(lab, &mut red, &guess, last_calls.as_deref())?);
        }
    }
    Ok(invalid_tests)
}

/// Gives the tests what they ask for, until they ask for nothing more. `None` if they never did.
fn from_complaints(
    lab: &mut Lab,
    trial: &Trial,
    expects_first: bool,
) -> Result<Option<Guess>, Problem> {
    let (mut wanted, mut last) = (guesses::Wanted::new(), None);
    for _ in 0..MAX_ROUNDS_OF_COMPLAINTS {
        if !guesses::heed(&lab.reader, last.as_ref().unwrap_or(trial), expects_first, &mut wanted) {
            break;
        }
        last = Some(trial_of(lab, &Guess::Each(wanted.clone()), None)?);
    }
    Ok(last.map(|_| Guess::Each(wanted)))
}

/// Takes out of `red` the tests that pass when the `suspected` inputs, or else all, get the guessed
/// answer. Gives the invalid ones.
fn blame(
    lab: &mut Lab,
    red: &mut Vec<&str>,
    guess: &Guess,
    suspected: Option<&[Input]>,
) -> Result<Vec<InvalidTest>, Problem> {
    let tried = trial_of(lab, guess, suspected)?;
    // With other answers a test may get further, and ask what it did not before.
    let (asked, mut invalid_tests) = (tried.questions(), Vec::new());
    let all = Vec::from_iter(asked.keys().filter(|it| guess.concerns(it)).cloned());
    for test in red.extract_if(.., |it| tried.passes(it)) {
        let input = deciding_input(lab, test, guess, suspected.unwrap_or(&all))?;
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
            let (test, is_the_solutions_too) = (test.to_owned(), matches!(guess, Guess::Own));
            invalid_tests.push(InvalidTest { test, question, accepted, is_the_solutions_too });
        }
    }
    without_expected_failures(lab, invalid_tests)
}

/// A test that is marked as expected to fail passes with any wrong answer, and so with none at all.
fn without_expected_failures(
    lab: &mut Lab,
    mut tests: Vec<InvalidTest>,
) -> Result<Vec<InvalidTest>, Problem> {
    if !tests.is_empty() {
        let refused = lab.trial(PURPOSE, &|_, _| Ok(Answer::Ruling(Ruling::Refuses)))?;
        tests.retain(|it| !refused.passes(&it.test));
    }
    Ok(tests)
}

fn trial_of(lab: &mut Lab, guess: &Guess, inputs: Option<&[Input]>) -> Result<Trial, Problem> {
    let inputs = inputs.map(HashSet::<&Input>::from_iter);
    lab.trial(PURPOSE, &|reader, question| match inputs
        .as_ref()
        .is_none_or(|it| it.contains(&question.input))
    {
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
        match trial_of(lab, guess, Some(&inputs[..middle]))?.passes(test) {
            true => passing = middle,
            false => failing = middle,
        }
    }
    Ok(inputs.get(failing).cloned())
}
