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

struct Inquiry<'t> {
    /// The trial with the right answers.
    baseline: &'t Trial,
    /// Its failures that have not been explained.
    red: Vec<&'t str>,
    invalid_tests: Vec<InvalidTest>,
}

/// A test that only spells a right answer in another way is no mistake, and the `lab` learns that way.
pub fn explain(lab: &mut Lab, baseline: &Trial) -> Result<Vec<InvalidTest>, Problem> {
    let red = Vec::from_iter(baseline.failed_tests());
    let mut inquiry = Inquiry { baseline, red, invalid_tests: Vec::new() };
    for step in [Inquiry::try_own_answers, Inquiry::try_complaints, Inquiry::try_literals] {
        if !inquiry.red.is_empty() {
            step(&mut inquiry, lab)?;
        }
    }
    inquiry.without_expected_failures(lab)
}

impl Inquiry<'_> {
    fn try_own_answers(&mut self, lab: &mut Lab) -> Result<(), Problem> {
        if !self.baseline.questions().values().any(Question::is_disputed) {
            return Ok(());
        }
        let own = lab.trial("with the solution's own answers", &|_, _| Ok(Answer::Own))?;
        let disputed = own.questions().into_values().filter(|it| it.is_disputed() && !it.is_open);
        let disputed = Vec::from_iter(disputed.map(|it| it.input));
        if self.red.iter().any(|it| own.mends(it, self.baseline)) && !disputed.is_empty() {
            self.blame(lab, &Guess::Own, Some(&disputed))?;
        }
        // A test that passes with the learner's code is not searched for a slip of the pen.
        self.red.retain(|it| !own.mends(it, self.baseline));
        Ok(())
    }

    /// Gives the tests what they ask for, until they ask for nothing more.
    fn try_complaints(&mut self, lab: &mut Lab) -> Result<(), Problem> {
        for expects_first in [true, false] {
            let (mut wanted, mut last) = (guesses::Wanted::new(), None);
            for _ in 0..MAX_ROUNDS_OF_COMPLAINTS {
                let trial = last.as_ref().unwrap_or(self.baseline);
                if self.red.is_empty()
                    || !guesses::heed(&lab.reader, trial, expects_first, &mut wanted)
                {
                    break;
                }
                last = Some(self.blame(lab, &Guess::Each(wanted.clone()), None)?);
            }
        }
        Ok(())
    }

    fn try_literals(&mut self, lab: &mut Lab) -> Result<(), Problem> {
        // A test stops at the call that it is unhappy with.
        let last_calls = InputsByTest::find(lab, self.baseline)?.last_calls();
        for guess in guesses::from_literals(lab, self.baseline, &self.red)? {
            if !self.red.is_empty() {
                self.blame(lab, &guess, last_calls.as_deref())?;
            }
        }
        Ok(())
    }

    /// Explains the tests that pass when the `suspected` inputs, or else all, get the guessed answer.
    /// Gives that trial.
    fn blame(
        &mut self,
        lab: &mut Lab,
        guess: &Guess,
        suspected: Option<&[Input]>,
    ) -> Result<Trial, Problem> {
        let tried = trial_of(lab, guess, suspected)?;
        // With other answers a test may get further, and ask what it did not before.
        let asked = tried.questions();
        let all = Vec::from_iter(asked.keys().filter(|it| guess.concerns(it)).cloned());
        let mended = Vec::from_iter(self.red.extract_if(.., |it| tried.mends(it, self.baseline)));
        for test in mended {
            let input = self.deciding_input(lab, test, guess, suspected.unwrap_or(&all))?;
            let Some(question) = input.and_then(|it| asked.get(&it)).cloned() else { continue };
            let accepted = match guess.answer(&lab.reader, &question)? {
                Answer::Raw(raw) => {
                    let read = lab.reader.ruling_in(&raw, &question.right, &question.input)?;
                    if read == question.right {
                        lab.allowances.spellings.insert(question.input, raw);
                        continue;
                    }
                    read
                }
                _ => question.own.clone(),
            };
            if accepted != Ruling::Silent && !question.allows(&accepted) {
                let (test, is_the_solutions_too) = (test.to_owned(), matches!(guess, Guess::Own));
                self.invalid_tests.push(InvalidTest {
                    test,
                    question,
                    accepted,
                    is_the_solutions_too,
                });
            }
        }
        Ok(tried)
    }

    /// `test` passes if all of `inputs` get the guessed answer, and fails if none does. This finds one
    /// at which that turns, by halving.
    fn deciding_input(
        &self,
        lab: &mut Lab,
        test: &str,
        guess: &Guess,
        inputs: &[Input],
    ) -> Result<Option<Input>, Problem> {
        let (mut failing, mut passing) = (0, inputs.len());
        while passing - failing > 1 {
            let middle = usize::midpoint(failing, passing);
            match trial_of(lab, guess, Some(&inputs[..middle]))?.mends(test, self.baseline) {
                true => passing = middle,
                false => failing = middle,
            }
        }
        Ok(inputs.get(failing).cloned())
    }

    /// A test that is marked as expected to fail passes with any wrong answer, and so with none at all.
    fn without_expected_failures(mut self, lab: &mut Lab) -> Result<Vec<InvalidTest>, Problem> {
        if !self.invalid_tests.is_empty() {
            let refused = lab.trial(PURPOSE, &|_, _| Ok(Answer::Ruling(Ruling::Refuses)))?;
            self.invalid_tests.retain(|it| !refused.mends(&it.test, self.baseline));
        }
        Ok(self.invalid_tests)
    }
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
