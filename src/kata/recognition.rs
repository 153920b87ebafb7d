//! The way back from a call that a test made to the input that it stands for.

use serde_json::{Value, json};

use super::script::{Argument, Callback};
use super::{Form, Input, Kata, Spelling};
use crate::problem::Problem;

impl Kata {
    /// The inputs that the kata takes `call` for, likeliest first. They are guesses, and a call may
    /// hold anything, so a `recognise` that fails has only recognised nothing.
    pub fn recognise(&self, form: &Form, call: &Spelling) -> Result<Vec<Input>, Problem> {
        let Some(callback) = self.script.export::<Callback>("recognise")? else {
            return Ok(Vec::new());
        };
        let Spelling { start, calls, arguments } = call;
        let call =
            [json!({ "form": form.id, "start": start, "calls": calls, "arguments": arguments })];
        let mut given = vec![Argument::Values(&call)];
        given.extend(form.spell.map(Argument::Callback));
        let guesses = self.script.briefly(|| self.script.call::<Vec<Value>>(callback, &given));
        let guesses = guesses.ok().flatten().into_iter().flatten();
        Ok(guesses.filter_map(|it| self.input(it, Problem::new).ok()).collect())
    }
}
