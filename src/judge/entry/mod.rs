//! A solution's entry and its conventions, for an audit, which answers in the solution's place.

mod probed;
mod watched;
mod writer;

use std::path::Path;
use std::rc::Rc;

use serde_json::{Value, json};

use super::examiner::{Examiner, Patience};
use super::probe::{Attempt, CONVINCING};
use super::reading::{Reading, Written};
use super::solution::{Failure, Response, Route, Signature};
use super::{Check, Location, exam};
use crate::kata::{Dialect, Form, Input, Inputs, Ruling, Type, Version};
use crate::language::driver::Driver;
use crate::problem::Problem;

pub struct Entry<'a> {
    check: Check<'a>,
    inputs: Rc<Inputs>,
    dialect: Dialect,
    /// `None` if bunkai cannot call it.
    examiner: Option<Examiner<'a>>,
    attempt: Attempt,
    /// Whether a check finds nothing wrong with the solution. `None` until it has been examined.
    pub is_right: Option<bool>,
    /// Where an answer was found in an object's own text, which no hook can change: the field
    /// that says the same.
    field: Option<Reading>,
}

/// A function or a method that tests call on the way to an answer.
pub struct Part {
    pub signature: Signature,
    /// The role in which it takes a piece of the input, if it does.
    pub role: Option<String>,
    pub answers: bool,
}

/// What is assumed of an entry at one time.
pub struct Conventions(Attempt);

impl Entry<'_> {
    /// The exam takes long, and so is put off until something depends on it.
    pub fn examine(&mut self) -> Result<(), Problem> {
        if let Some(examiner) = &mut self.examiner {
            self.is_right = Some(exam::run(examiner, &self.attempt)?.are_good());
        }
        Ok(())
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.examiner.as_ref()?.solution.driver()
    }

    pub fn form(&self) -> &Form {
        &self.attempt.candidate.form
    }

    pub fn version(&self) -> Option<&Version> {
        self.attempt.candidate.version.as_ref()
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// How it is called, in words.
    pub fn route(&self) -> String {
        self.attempt.candidate.route.to_string()
    }

    pub fn owner(&self) -> Option<&str> {
        self.attempt.candidate.route.owner()
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.examiner.as_ref()?.location {
            Location::File { path, .. } => Some(path),
            _ => None,
        }
    }

    /// Whether it gets so many easy inputs right that its conventions are beyond doubt.
    pub fn is_convincing(&self) -> bool {
        self.attempt.percent >= CONVINCING
    }

    /// Whether it fails on every input, as many stubs do.
    pub fn is_mute(&self) -> bool {
        self.attempt.failure().is_some()
    }

    /// Whether a refusal would come from the call that answers, and not from an earlier one.
    pub fn can_refuse(&self) -> bool {
        !self.is_a_series() && !self.is_watched()
    }

    /// Whether the input comes in several calls to one object.
    pub fn is_a_series(&self) -> bool {
        matches!(self.attempt.candidate.route, Route::Series { .. })
    }

    /// Empty where no function gives the answer, as in a script.
    pub fn parts(&self) -> Vec<Part> {
        let answering = |it: &Signature| Part { signature: it.clone(), role: None, answers: true };
        let (roles, cast, query) = match &self.attempt.candidate.route {
            Route::Function(it)
            | Route::Method { method: it, .. }
            | Route::Constructor { method: Some(it), .. } => return vec![answering(it)],
            Route::Series { roles, cast, method, .. } => (roles, cast, method.as_ref()),
            Route::Choice { roles, cast } => (roles, cast, None),
            _ => return Vec::new(),
        };
        let players = roles.keys().zip(cast).map(|(role, it)| Part {
            role: Some(role.clone()),
            answers: query.is_none(),
            ..answering(it)
        });
        players.chain(query.map(answering)).collect()
    }

    /// Where its answer lies in the reply to a `(state)` step. `None` if it is printed.
    pub fn place(&self) -> Option<String> {
        let pointer = self.reading().pointer.as_ref()?;
        let is_in_a_state = self.is_watched()
            || !pointer.is_empty() && self.check.kata.needs_inspection(self.form());
        Some(if is_in_a_state { pointer.clone() } else { format!("/(value){pointer}") })
    }

    /// Whether what it returns is also an argument or a field, so that a test may look at either.
    pub fn returns_what_it_changed(&self) -> bool {
        let state = self.sample().value;
        let arguments = state["(arguments)"].as_array().into_iter().flatten();
        let fields = state["(object)"].as_object().into_iter().flat_map(|it| it.values());
        arguments
            .chain(fields)
            .chain([&state["(object)"]])
            .any(|it| !it.is_null() && *it == state["(value)"])
    }

    /// Whether a test can give it this input.
    pub fn takes(&self, input: &Input) -> Result<bool, Problem> {
        let spelling = self.check.kata.spell(self.form(), input)?;
        Ok(spelling.is_some_and(|it| self.is_watched() || self.attempt.candidate.route.takes(&it)))
    }

    /// What the solution itself answers.
    pub fn ask(&mut self, input: &Input) -> Result<Ruling, Problem> {
        let Some(examiner) = &mut self.examiner else { return Ok(Ruling::Silent) };
        let seen = examiner.ask(&self.attempt.candidate, input, Patience::Usual)?;
        Ok(match seen.outcome {
            Ok(answer) => Ruling::Gives(answer),
            Err(Failure::Raised(_) | Failure::Mismatch(_) | Failure::Ended(_)) => Ruling::Refuses,
            Err(_) => Ruling::Silent,
        })
    }

    /// The answer that `raw` stands for in its conventions.
    pub fn read(&self, raw: &Value, input: &Input) -> Result<Option<Value>, Problem> {
        let mut reading = self.reading().clone();
        reading.pointer = Some(String::new());
        let response = Response { value: raw.clone(), ..Response::default() };
        Ok(reading.answer(self.check.kata, self.form(), input, &response)?.ok())
    }

    /// `answer` in its conventions. `None` if its form has no way to say that.
    pub fn write(&self, answer: &Value, input: &Input) -> Result<Option<Value>, Problem> {
        let (kata, reading, sample) = (self.check.kata, self.reading(), self.sample());
        if let Some(written) = kata.write(self.form(), answer, input, &reading.raw(&sample))? {
            return Ok(written);
        }
        Ok(match reading.as_written(answer, &sample, &self.dialect) {
            Some(Written::Decimal(number)) => serde_json::from_str(&number).ok(),
            Some(Written::Exactly(value)) => Some(value),
            // The solution gives a formula, and a bare sum is the simplest one.
            None => Some(Type::Money.shown(answer)),
        })
    }

    /// A stub does not show how it would give an answer. These are the usual ways to give one.
    pub fn usual_results(&self) -> Result<Vec<(Input, Value)>, Problem> {
        let kata = self.check.kata;
        let Some(input) = kata.probes()?.pop() else { return Ok(Vec::new()) };
        let results = match (kata.returns(self.form()), kata.ruling(self.form(), None, &input)?) {
            _ if self.is_convincing() || self.place().as_deref() != Some("/(value)") => Vec::new(),
            (Type::Money, Ruling::Gives(cents)) => {
                vec![json!(cents.as_f64().map(|it| it / 100.0)), cents]
            }
            (Type::Lines, Ruling::Gives(Value::Array(rows))) => layouts(&rows),
            _ => Vec::new(),
        };
        Ok(results.into_iter().map(|result| (input.clone(), result)).collect())
    }

    /// Goes on as if the solution had given `result`, which is right for `input`.
    pub fn assume(&mut self, (input, result): &(Input, Value)) -> Result<(), Problem> {
        let response = Response { value: result.clone(), ..Response::default() };
        let right = self.check.kata.ruling(self.form(), None, input)?;
        if let Some(reading) = self.readings_that_give(&right, input, &response)?.into_iter().next()
        {
            self.attempt.candidate.reading = reading;
            self.attempt.sample = Some((input.clone(), response));
        }
        Ok(())
    }

    pub fn conventions(&self) -> Conventions {
        Conventions(self.attempt.clone())
    }

    pub fn restore(&mut self, conventions: Conventions) {
        self.attempt = conventions.0;
    }

    fn readings_that_give(
        &self,
        wanted: &Ruling,
        input: &Input,
        response: &Response,
    ) -> Result<Vec<Reading>, Problem> {
        let (Check { kata, options, .. }, mut found) = (self.check, Vec::new());
        for reading in Reading::all_of(kata, self.form(), &[response], options) {
            let answer = reading.answer(kata, self.form(), input, response)?;
            found.extend(answer.is_ok_and(|it| Ruling::Gives(it) == *wanted).then_some(reading));
        }
        Ok(found)
    }

    fn reading(&self) -> &Reading {
        self.field.as_ref().unwrap_or(&self.attempt.candidate.reading)
    }

    fn sample(&self) -> Response {
        self.attempt.sample.as_ref().map(|(_, response)| response.clone()).unwrap_or_default()
    }
}

/// Rows as a list or as a text, padded or not.
fn layouts(rows: &[Value]) -> Vec<Value> {
    let bare = Vec::from_iter(rows.iter().filter_map(Value::as_str).map(String::from));
    let width = bare.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let padded = Vec::from_iter(bare.iter().map(|row| format!("{row:width$}")));
    let each =
        |rows: Vec<String>| [json!(rows), json!(rows.join("\n")), json!(rows.join("\n") + "\n")];
    [padded, bare].into_iter().flat_map(each).collect()
}
