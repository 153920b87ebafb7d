//! Picks lines and numbers out of a runner's output.

use std::borrow::Cow;
use std::sync::OnceLock;

use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use crate::language::Counts;

/// A regular expression over lines, compiled when it is first needed.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct LinePattern {
    source: Cow<'static, str>,
    /// An unsound pattern matches nothing, which the captured runs would show.
    compiled: OnceLock<Option<Regex>>,
}

impl LinePattern {
    pub const fn new(source: &'static str) -> Self {
        Self { source: Cow::Borrowed(source), compiled: OnceLock::new() }
    }

    pub fn all<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.regex().flat_map(move |regex| regex.find_iter(text)).map(|found| found.as_str())
    }

    /// For each match, the text of its groups, joined by dots.
    pub fn groups<'a>(&'a self, text: &'a str) -> impl Iterator<Item = String> {
        self.regex().flat_map(move |regex| regex.captures_iter(text)).map(|found| {
            Vec::from_iter(found.iter().skip(1).flatten().map(|group| group.as_str())).join(".")
        })
    }

    /// Of the numbers that it captures.
    pub fn sum(&self, text: &str) -> u32 {
        self.groups(text).filter_map(|number| number.parse().ok()).fold(0, u32::saturating_add)
    }

    /// The text as far as the end of the last match.
    pub fn up_to_last<'a>(&self, text: &'a str) -> Option<&'a str> {
        text.get(..self.regex().flat_map(|regex| regex.find_iter(text)).last()?.end())
    }

    fn regex(&self) -> impl Iterator<Item = &Regex> {
        let compile = || RegexBuilder::new(&self.source).multi_line(true).build().ok();
        self.compiled.get_or_init(compile).iter()
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.all(text).next().is_some()
    }

    pub fn count(&self, text: &str) -> u32 {
        self.all(text).count().try_into().unwrap_or(u32::MAX)
    }
}

impl From<String> for LinePattern {
    fn from(source: String) -> Self {
        Self { source: source.into(), compiled: OnceLock::new() }
    }
}

/// It matches nothing.
impl Default for LinePattern {
    fn default() -> Self {
        Self { source: Cow::Borrowed(""), compiled: OnceLock::from(None) }
    }
}

/// The sum of the numbers that stand before any of `labels`, as in `2 failed`.
pub fn before(labels: &[&str], text: &str) -> u32 {
    sum(words(text).zip(words(text).skip(1)), labels)
}

/// The sum of the numbers that stand after any of `labels`, as in `failures=2`.
pub fn after(labels: &[&str], text: &str) -> u32 {
    sum(words(text).skip(1).zip(words(text)), labels)
}

/// How many characters of a line of progress, such as `..F.`, are among `wanted`.
pub fn marks(wanted: &str, line: &str) -> u32 {
    line.chars().filter(|&mark| wanted.contains(mark)).count().try_into().unwrap_or(u32::MAX)
}

/// For a runner that does not count its passes.
pub fn out_of(total: u32, failed: u32, skipped: u32) -> Counts {
    Counts { passed: total.saturating_sub(failed).saturating_sub(skipped), failed, skipped }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn sum<'a>(labelled: impl Iterator<Item = (&'a str, &'a str)>, labels: &[&str]) -> u32 {
    labelled
        .filter(|(_, label)| labels.contains(label))
        .filter_map(|(number, _)| number.parse().ok())
        .fold(0, u32::saturating_add)
}
