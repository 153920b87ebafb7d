//! What a hand-in says about its work: whose it is, its rules, and the help that was taken.

use serde::{Deserialize, Serialize};

use crate::grid::RuleSet;

#[derive(Clone, Default)]
pub struct Heading {
    pub student: Option<String>,
    /// The first line, if it is only words: most likely a name.
    pub first_words: Option<String>,
    pub rules: Option<RuleSet>,
    pub help: Option<Help>,
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Hint,
    Solution,
}

impl Heading {
    /// Takes on what later lines say.
    pub fn add(&mut self, later: Self) {
        self.student = later.student.or(self.student.take());
        self.rules = later.rules.or(self.rules);
        self.help = self.help.max(later.help);
    }
}

impl Help {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "hint" | "hints" => Some(Self::Hint),
            "solution" => Some(Self::Solution),
            _ => None,
        }
    }

    pub fn phrase(self) -> &'static str {
        match self {
            Self::Hint => "took a hint",
            Self::Solution => "saw the solution",
        }
    }
}
