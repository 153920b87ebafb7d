//! How a kata's inputs and answers are written in Exercism's canonical data.

use heck::ToLowerCamelCase;
use serde::Deserialize;
use serde_json::Value;

use super::script::{Argument, Callback, Halt};
use super::{Input, Kata};
use crate::problem::Problem;

/// The export `canonical`, for a kata whose cases are not simply its parameters by name.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Canonical {
    read: Option<Callback>,
    input: Option<Callback>,
    expected: Option<Callback>,
}

impl Kata {
    pub fn canonical_input(&self, input: &Input) -> Result<Value, Problem> {
        let by_name = || self.canonical_names().zip(input.arguments.iter().cloned()).collect();
        Ok(self
            .consult(self.exports.canonical.input, &[], &input.arguments)?
            .unwrap_or_else(by_name))
    }

    /// Whether a case expects something made from the answer, and not the answer itself.
    pub fn has_canonical_answers(&self) -> bool {
        self.exports.canonical.expected.is_some()
    }

    /// `None` if that is not known for certain.
    pub fn canonical_answer(
        &self,
        answer: &Value,
        input: &Input,
    ) -> Result<Option<Value>, Problem> {
        match self.exports.canonical.expected {
            None => Ok(Some(answer.clone())),
            callback => self.consult(callback, std::slice::from_ref(answer), &input.arguments),
        }
    }

    /// The error says why `written` is no input, and has no place.
    pub fn input_from_canonical(&self, written: &Value) -> Result<Input, Problem> {
        let unreadable = |_| {
            let parameters = self.canonical_names().zip(&self.manifest.parameters);
            let wanted = parameters.map(|(name, it)| format!("\"{name}\" as {}", it.r#type));
            Problem::new(format!("\"input\" must have {}", crate::words::list(wanted, "and")))
        };
        let arguments = match self.exports.canonical.read {
            None => self.canonical_names().map(|name| written[name].clone()).collect(),
            Some(read) => {
                match self.script.call(read, &[Argument::Values(std::slice::from_ref(written))]) {
                    Ok(arguments) => arguments.unwrap_or_default(),
                    Err(Halt::Threw(message, _)) => return Err(Problem::new(message)),
                    Err(Halt::Broke(_)) => Value::Null,
                }
            }
        };
        self.input(arguments, unreadable)
    }

    fn canonical_names(&self) -> impl Iterator<Item = String> {
        self.manifest.parameters.iter().map(|it| it.name.as_str().to_lower_camel_case())
    }
}
