//! An entry that bunkai cannot call, and knows only from the results that tests got from it.

use std::rc::Rc;

use serde_json::Value;

use super::Entry;
use crate::judge::Check;
use crate::judge::examiner::Candidate;
use crate::judge::probe::Attempt;
use crate::judge::reading::Reading;
use crate::judge::solution::{Hints, Response, Route, Signature};
use crate::kata::{Form, Inputs};
use crate::language::Language;
use crate::problem::Problem;

impl<'a> Check<'a> {
    /// The forms of a solution whose source hints at nothing.
    pub fn plain_forms(self) -> Result<Vec<Form>, Problem> {
        self.kata.forms(Hints::default().as_json())
    }

    /// An entry for each way to read an answer from `state`, which is what a call to it left.
    pub fn entries_that_leave(
        self,
        state: &Value,
        (form, language): (&Rc<Form>, &Language),
        inputs: &Rc<Inputs>,
    ) -> Result<Vec<Entry<'a>>, Problem> {
        let (kata, (any_input, _)) = (self.kata, self.kata.first_example()?);
        let response = Response { value: state.clone(), ..Response::default() };
        let mut readings = Reading::all_of(kata, form, &[&response], self.options);
        readings.retain(|it| {
            it.can_be_swapped() && (kata.needs_inspection(form) || !it.is_of_an_argument())
        });
        let entry = |reading| {
            let route = Route::Function(Signature::default());
            let candidate = Candidate { route, form: form.clone(), reading, version: None };
            Entry {
                check: self,
                inputs: inputs.clone(),
                dialect: kata.manifest.dialect(language.name()),
                examiner: None,
                attempt: Attempt::taken_on_trust(candidate, (any_input.clone(), response.clone())),
                is_right: Some(false),
                field: None,
            }
        };
        Ok(readings.into_iter().map(entry).collect())
    }
}

impl Entry<'_> {
    pub fn is_watched(&self) -> bool {
        self.examiner.is_none()
    }

    /// Whether an answer that is written for one will do for the other.
    pub fn answers_like(&self, other: &Self) -> bool {
        self.reading() == other.reading() && !self.form().returns_differ_from(other.form())
    }
}
