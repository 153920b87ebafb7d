//! What comes back from a call.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::kata::shortened;
use crate::system::process::Ending;

/// Starts each line that is a driver's own, and not the solution's.
pub const MARK: &str = "\x1ebunkai ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// What was returned; null for nothing.
    pub value: Value,
    pub printed: String,
}

impl Response {
    /// What was returned, or else what was printed, as the JSON that it is or as a string.
    pub fn as_json(&self) -> Value {
        match &self.value {
            Value::Null => {
                serde_json::from_str(&self.printed).unwrap_or_else(|_| self.printed.as_str().into())
            }
            value => value.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Resource {
    Time,
    Stack,
    Memory,
}

/// Why a call gave no answer. It is displayed as what the solution did, to follow the word "it".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Raised(String),
    /// An error that suggests the wrong kind of argument.
    Mismatch(String),
    /// The argument does not fit the parameter's type, so nothing was run.
    Unfit(String),
    /// Something that the solution needs is not installed, which is no fault of its logic.
    Missing(String),
    /// The process ended.
    Ended(String),
    RanOut(Resource),
    /// It answered, but not as asked.
    Unreadable(String),
    /// It answered in words that bunkai does not know, which may well be right.
    Unclear(String),
}

impl Failure {
    pub fn of_ending(ending: Ending, stderr: &str) -> Self {
        let lower = stderr.to_lowercase();
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        let how = match ending {
            Ending::TimedOut | Ending::Interrupted => return Self::RanOut(Resource::Time),
            Ending::OutOfMemory => return Self::RanOut(Resource::Memory),
            _ if mentions(STACK_PHRASES) => return Self::RanOut(Resource::Stack),
            _ if mentions(MEMORY_PHRASES) => return Self::RanOut(Resource::Memory),
            Ending::Exited(code) => format!("exited with code {code}"),
            Ending::Crashed => "crashed".to_owned(),
        };
        Self::Ended(match last_words(stderr) {
            Some(words) => format!("{how}: {}", shortened(words)),
            None => how,
        })
    }
}

const STACK_PHRASES: &[&str] = &[
    "stack overflow",
    "stackoverflow",
    "recursionerror",
    "stack level too deep",
    "call stack size",
];
const MEMORY_PHRASES: &[&str] = &["out of memory", "memoryerror", "memory allocation of"];

/// Runtimes put the error before, after or amid a stack trace, so it is known by its words.
fn last_words(stderr: &str) -> Option<&str> {
    let mut lines = stderr.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_error =
        |line: &&str| ["Error", "Exception", "panic"].iter().any(|it| line.contains(it));
    lines.clone().rfind(names_error).or_else(|| lines.next_back())
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Raised(error) | Self::Mismatch(error) | Self::Missing(error) => {
                write!(f, "failed with {error}")
            }
            Self::Unfit(error) => write!(f, "could not be given the input: {error}"),
            Self::Ended(what) | Self::Unreadable(what) | Self::Unclear(what) => f.write_str(what),
            Self::RanOut(resource) => write!(f, "ran out of {resource}"),
        }
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "time",
            Self::Stack => "stack",
            Self::Memory => "memory",
        })
    }
}

#[derive(Deserialize)]
struct DriverReply {
    #[serde(default)]
    value: Value,
    error: Option<String>,
    #[serde(default)]
    kind: String,
}

/// `None` for a line that the solution printed.
pub fn from_driver(line: &str) -> Option<Result<Value, Failure>> {
    let Ok(reply) = serde_json::from_str::<DriverReply>(line.strip_prefix(MARK)?) else {
        return Some(Err(Failure::Unreadable("gave a result too large to read".to_owned())));
    };
    let Some(error) = reply.error.as_deref().map(shortened) else { return Some(Ok(reply.value)) };
    Some(Err(match reply.kind.as_str() {
        "stack" => Failure::RanOut(Resource::Stack),
        "memory" => Failure::RanOut(Resource::Memory),
        "mismatch" => Failure::Mismatch(error),
        "unfit" => Failure::Unfit(error),
        "missing" => Failure::Missing(error),
        _ => Failure::Raised(error),
    }))
}

/// A command's answer, where `{"error": ...}` is a refusal.
pub fn from_plain_answer(answer: Value) -> Result<Value, Failure> {
    match answer.get("error").filter(|error| !error.is_null()) {
        Some(error) => Err(Failure::Raised(shortened(&error.to_string()))),
        None => Ok(answer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_marked_line_is_a_reply() {
        assert_eq!(from_driver(r#"{"value":8}"#), None);
        assert_eq!(from_driver("\x1ebunkai {\"value\":8}"), Some(Ok(8.into())));
        assert_eq!(
            from_driver("\x1ebunkai {\"error\":\"deep\",\"kind\":\"stack\"}"),
            Some(Err(Failure::RanOut(Resource::Stack)))
        );
    }

    #[test]
    fn an_ending_is_told_with_the_error_and_not_the_trace() {
        let stderr = "x.js:1\nTypeError: no\n    at main (x.js:1)\n\nNode.js v20\n";
        let failure = Failure::of_ending(Ending::Exited(1), stderr);
        assert_eq!(failure.to_string(), "exited with code 1: TypeError: no");
        let overflow = Failure::of_ending(Ending::Crashed, "fatal runtime error: stack overflow");
        assert_eq!(overflow, Failure::RanOut(Resource::Stack));
    }
}
