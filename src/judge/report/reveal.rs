//! The rungs of help.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How much help a report gives. Each rung shows all that the lower ones do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reveal {
    Verdict,
    Example,
    #[default]
    Diagnosis,
    Nudge,
    Cure,
}

impl Reveal {
    pub const ALL: [Self; 5] =
        [Self::Verdict, Self::Example, Self::Diagnosis, Self::Nudge, Self::Cure];

    pub fn word(self) -> &'static str {
        ["verdict", "example", "diagnosis", "nudge", "cure"][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&rung| rung > self)
    }
}

impl fmt::Display for Reveal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
