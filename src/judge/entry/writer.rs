//! The tests that an audit suggests, in the conventions of an entry.

use std::collections::HashMap;

use serde_json::Value;

use super::Entry;
use crate::judge::examiner::{Mark, Seen};
use crate::judge::paste;
use crate::kata::Input;
use crate::problem::Problem;

/// Writes tests that can all be pasted into one project, since no two have the same name.
pub struct TestWriter<'a> {
    entry: &'a Entry<'a>,
    /// The letters and digits of the project's code, and of the names given so far.
    taken: String,
    written: HashMap<Input, Option<String>>,
}

impl Entry<'_> {
    /// `sources` are those of the project that the tests will be pasted into.
    pub fn writer<'s>(&self, sources: impl IntoIterator<Item = &'s String>) -> TestWriter<'_> {
        let taken = sources.into_iter().map(|it| bare(it)).collect();
        TestWriter { entry: self, taken, written: HashMap::new() }
    }
}

impl TestWriter<'_> {
    /// An input gets the same test each time.
    pub fn test(&mut self, input: &Input) -> Result<Option<String>, Problem> {
        if let Some(test) = self.written.get(input) {
            return Ok(test.clone());
        }
        let Entry { examiner: Some(examiner), attempt, .. } = self.entry else { return Ok(None) };
        let expected = examiner.kata.ruling(self.entry.form(), self.entry.version(), input)?;
        let seen =
            Seen { input: input.clone(), outcome: Ok(Value::Null), expected, mark: Mark::Wrong };
        let usual = paste::name(examiner, input)?;
        let mut names =
            [usual.clone()].into_iter().chain((2..).map(|it| format!("{usual} case {it}")));
        let name = names.find(|it| !self.taken.contains(&bare(it))).unwrap_or_default();
        self.taken += &bare(&name);
        let test = paste::named(&name, examiner, attempt, &[], &seen)?;
        self.written.insert(input.clone(), test.clone());
        Ok(test)
    }
}

fn bare(text: &str) -> String {
    text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}
