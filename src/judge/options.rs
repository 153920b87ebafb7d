//! What a user may settle about a check.

use std::time::Duration;

use clap::ValueEnum;
use serde::Serialize;

use super::potter::{Shape, Titles};
use crate::grid::RuleSet;
use crate::language::driver::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Kata {
    Diamond,
    #[value(alias = "book-store")]
    Potter,
    Grid,
}

impl Kata {
    pub fn name(self) -> &'static str {
        match self {
            Self::Diamond => "diamond",
            Self::Potter => "potter",
            Self::Grid => "grid",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum AnswerSource {
    Returned,
    Printed,
}

impl AnswerSource {
    /// An answer is read through a pointer into the result, or else from what is printed.
    pub(super) fn of(pointer: Option<&str>) -> Self {
        if pointer.is_some() { Self::Returned } else { Self::Printed }
    }

    pub(super) fn in_words(self) -> &'static str {
        if self == Self::Returned { "returned" } else { "printed" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum LetterCase {
    Upper,
    Lower,
}

/// A convention that is `None` is found by probing.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub seed: u64,
    /// For one case.
    pub timeout: Option<Duration>,
    /// Asks for Exercism's exact form.
    pub strict: bool,
    pub call: Option<String>,
    pub answer: Option<AnswerSource>,
    pub shape: Option<Shape>,
    pub titles: Option<Titles>,
    pub unit: Option<Unit>,
    pub letter_case: Option<LetterCase>,
    pub fill: Option<char>,
    pub rules: RuleSet,
}

impl Options {
    pub(super) fn allows_answer(&self, source: AnswerSource) -> bool {
        self.answer.is_none_or(|wanted| wanted == source)
    }
}
