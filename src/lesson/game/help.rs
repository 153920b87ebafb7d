//! The help that a player has taken, which a hand-in owns up to.

use std::fmt;

/// From the least help to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Hint,
    Solution,
}

impl Help {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Hint, Self::Solution].into_iter().find(|help| help.to_string() == name)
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
