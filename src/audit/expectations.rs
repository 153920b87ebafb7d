//! Finds out what a test expects that fails with the right answers.
//!
//! A test is called invalid only on proof: it passes when one input gets a wrong answer, and fails
//! when that input gets the right one. Wrong answers to try come from the learner's own solution,
//! and from the literals in the runner's complaints and in the test.

use std::collections::HashSet;
use std::sync::LazyLock;

use indexmap::IndexSet;
use regex::Regex;
use serde_json::Value;

use super::baseline::questions_of;
use super::hearing::{Hearing, Question};
use super::lab::{Answer, Lab, Trial};
use super::line_up::Units;
use crate::kata::{Input, Ruling};
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::refactoring::Contents;

/// Each costs a run, which is wasted on a test that is red for another reason.
const MOST_GUESSES: usize = 12;
const PURPOSE: &str = "to see what a failing test expects";

pub struct Mistake {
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
pub fn explain(lab: &mut Lab, trial: &Trial) -> Result<Vec<Mistake>, Problem> {
    let mut red = Vec::from_iter(trial.failed_tests());
    let (questions, mut mistakes) = (questions_of(trial), Vec::new());
    let mut blame = |lab: &mut Lab, red: &mut Vec<&str>, guess: &Guess, inputs: &[Input]| {
        let tried = trial_of(lab, guess, inputs)?;
        for test in Vec::from_iter(red.extract_if(.., |it| tried.passes(it))) {
            // With other answers a test may get further, and ask what it did not before.
            let asked = questions_of(&tried);
            let Some(question) = culprit(lab, test, guess, inputs)?.and_then(|it| asked.get(&it))
            else {
                continue;
            };
            let accepted = match guess.answer(&lab.hearing, question)? {
                Answer::Raw(raw) => {
                    match lab.hearing.entry.read(&raw, &question.input)?.map(Ruling::Gives) {
                        Some(ruling)
                            if lab.hearing.settled(
                                ruling.clone(),
                                &question.right,
                                &question.input,
                            )? == question.right =>
                        {
                            lab.spellings.insert(question.input.clone(), raw);
                            continue;
                        }
                        ruling => ruling.unwrap_or(Ruling::Silent),
                    }
                }
                _ => question.own.clone(),
            };
            if accepted != Ruling::Silent && !question.is_beyond_the_kata {
                let (test, question, is_the_solutions_too) =
                    (test.to_owned(), question.clone(), *guess == Guess::Own);
                mistakes.push(Mistake { test, question, accepted, is_the_solutions_too });
            }
        }
        Ok::<(), Problem>(())
    };
    if !red.is_empty() && questions.values().any(Question::is_disputed) {
        let own = lab.trial("with the solution's own answers", &|_, _| Ok(Answer::Own))?;
        let disputed =
            questions_of(&own).into_values().filter(|it| it.is_disputed() && !it.is_open);
        let disputed = Vec::from_iter(disputed.map(|it| it.input));
        if red.iter().any(|it| own.passes(it)) && !disputed.is_empty() {
            blame(lab, &mut red, &Guess::Own, &disputed)?;
        }
        // A test that passes with the learner's code is not searched for a slip of the pen.
        red.retain(|it| !own.passes(it));
    }
    if red.is_empty() {
        return Ok(mistakes);
    }
    // A test stops at the call that it is unhappy with.
    let last_calls = Units::find(lab, trial)?.last_calls();
    let suspected = last_calls.unwrap_or_else(|| questions.keys().cloned().collect());
    for guess in guesses(lab, trial, &red, questions.values().next())? {
        if !red.is_empty() {
            blame(lab, &mut red, &guess, &suspected)?;
        }
    }
    Ok(mistakes)
}

fn trial_of(lab: &mut Lab, guess: &Guess, inputs: &[Input]) -> Result<Trial, Problem> {
    let inputs = HashSet::<&Input>::from_iter(inputs);
    lab.trial(PURPOSE, &|hearing, question| match inputs.contains(&question.input) {
        true => guess.answer(hearing, question),
        false => Ok(Answer::Right),
    })
}

/// `test` passes if all of `inputs` get the guessed answer, and fails if none does. This finds one
/// at which that turns, by halving.
fn culprit(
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
    fn answer(&self, hearing: &Hearing, question: &Question) -> Result<Answer, Problem> {
        Ok(match (self, &question.right) {
            (Self::Own, _) => Answer::Own,
            (Self::Whole(raw), _) => Answer::Raw(raw.clone()),
            (Self::Field(name, value), Ruling::Gives(right)) => {
                let mut raw = hearing.entry.write(right, &question.input)?.unwrap_or_default();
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
    let entry = &lab.hearing.entry;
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
    Ok(guesses.into_iter().take(MOST_GUESSES).collect())
}

/// The lines in which a runner compares two values, without places in files and durations.
fn complaints(output: &str) -> String {
    static COMPARES: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"(?i)expect|\bwant|assert.*:|asserting|!=|==|^\s*(left|right|got|E)\b").ok()
    });
    static NOISE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"\S*[a-zA-Z]:[0-9]+(:[0-9]+)?|^\s*at .*|^=+ .*|^[\s>]*[0-9]+ ?\|").ok()
    });
    let (Some(compares), Some(noise)) = (&*COMPARES, &*NOISE) else { return String::new() };
    let lines = output.lines().map(|line| noise.replace_all(line, " "));
    Vec::from_iter(lines.filter(|line| compares.is_match(line))).join("\n")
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

/// The numbers and strings in `text`, and what brackets gather of them, in any language's spelling.
fn literals(text: &str) -> Vec<Value> {
    static TOKEN: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(
            r#""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|[A-Za-z_]\w*|-?[0-9]+(\.[0-9]+)?|[\[({\])}]"#,
        )
        .ok()
    });
    let (mut found, mut open) = (Vec::new(), Vec::<Vec<Value>>::new());
    for token in TOKEN.iter().flat_map(|it| it.find_iter(text)).map(|it| it.as_str()) {
        let literal = match token {
            "[" | "(" | "{" => {
                open.push(Vec::new());
                continue;
            }
            "]" | ")" | "}" => {
                open.pop().filter(|it| !it.is_empty() || token == "]").map(Value::from)
            }
            _ if token.starts_with('\'') => {
                serde_json::from_str(&format!("\"{}\"", &token[1..token.len() - 1])).ok()
            }
            _ => serde_json::from_str(token).ok(),
        };
        open.last_mut().into_iter().for_each(|list| list.extend(literal.clone()));
        found.extend(literal);
    }
    found
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn literals_are_found_in_any_spelling() {
        let found = literals(r#"assert2(List.of(2, -3), 'a\n', "é", 51.6) ]"#);
        assert_eq!(
            found[..6],
            [json!(2), json!(-3), json!([2, -3]), json!("a\n"), json!("é"), json!(51.6)]
        );
    }

    #[test]
    fn a_complaint_has_its_values_and_not_its_place() {
        let output =
            "Ran 3 tests\n  potter_test.go:12: got 5120, want 5160\n  at Assert.equal (a.js:1)";
        assert_eq!(literals(&complaints(output)), [json!(5120), json!(5160)]);
    }
}
