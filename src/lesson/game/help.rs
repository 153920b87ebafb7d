//! The help that a player has taken, which a hand-in owns up to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// From the least help to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Hint,
    Solution,
}

impl Help {
    pub fn named(word: &str) -> Option<Self> {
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

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hint => "hint",
            Self::Solution => "solution",
        })
    }
}
