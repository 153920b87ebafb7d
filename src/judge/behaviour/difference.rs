//! An input for which two versions give different answers.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::BothAnswers;
use super::revision::{GivenAnswer, Revision};
use crate::judge::examiner::Seen;
use crate::judge::paste;
use crate::judge::solution::Failure;
use crate::kata::{Ruling, Type};
use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub input: Value,
    /// An answer, or `{"error": ...}`.
    pub before: Value,
    pub after: Value,
    /// The input and what each version made of it, to follow the word "for".
    pub words: String,
    /// False if the later version differs only after other calls, or by chance.
    pub steady: bool,
    /// It passes with the earlier version, and fails with the later.
    pub test: Option<String>,
    /// Whether `before` and `after` are rows, to be drawn side by side.
    pub drawn: bool,
}

impl Difference {
    pub(super) fn of(
        later: &Revision,
        answers: &BothAnswers,
        steady: bool,
    ) -> Result<Self, Problem> {
        let (kata, BothAnswers { input, before, after }) = (later.examiner.kata, answers);
        let kind = kata.returns(&later.attempt.candidate.form);
        let reads_alike = before.seen.outcome.is_ok() && before.seen.outcome == after.seen.outcome;
        let shown = |answer: &GivenAnswer| match (&answer.seen.outcome, &answer.exactly) {
            (_, Some(exactly)) if reads_alike => exactly.clone(),
            (Ok(value), _) => kind.shown(value),
            (Err(failure), _) => json!({ "error": failure.to_string() }),
        };
        let deed =
            |answer: &GivenAnswer, other: &GivenAnswer| match (&answer.seen.outcome, shown(answer))
            {
                (Err(failure), _) => failure.to_string(),
                (_, value) => format!("gave {}", kind.in_words(&unlike(value, &shown(other)))),
            };
        let pinned = match &before.seen.outcome {
            _ if reads_alike || !steady => None,
            Ok(answer) => Some(Ruling::Gives(answer.clone())),
            Err(Failure::Raised(_)) => Some(Ruling::Refuses),
            Err(_) => None,
        };
        let test = pinned.map(|expected| {
            paste::test(
                &later.examiner,
                &later.attempt,
                &[],
                &Seen { expected, ..after.seen.clone() },
            )
        });
        let are_answers = before.seen.outcome.is_ok() && after.seen.outcome.is_ok();
        let drawn = *kind == Type::Lines && are_answers && !reads_alike;
        let contrast = match drawn {
            true => "it draws something else".to_owned(),
            false => {
                format!(
                    "the earlier code {}, and the later code {}",
                    deed(before, after),
                    deed(after, before)
                )
            }
        };
        let when = if steady { "" } else { ", though only after other calls or by chance" };
        Ok(Self {
            input: input.as_json(),
            before: shown(before),
            after: shown(after),
            words: format!("{} {contrast}{when}", kata.in_words(input)?),
            steady,
            test: test.transpose()?.flatten(),
            drawn,
        })
    }
}

/// Of a lone record, only the fields in which `other` differs.
fn unlike(value: Value, other: &Value) -> Value {
    match (value, other) {
        (Value::Array(mut own), Value::Array(others))
            if own.len() == 1 && others.len() == 1 && own[0].is_object() =>
        {
            unlike(own.remove(0), &others[0])
        }
        (Value::Object(mut own), Value::Object(others)) => {
            own.retain(|name, field| others.get(name) != Some(field));
            own.into()
        }
        (value, _) => value,
    }
}
