//! What a command leaves for `main`.

use crate::audit;
use crate::judge::Verdict;

/// How a command ended. `main` turns it into the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Done, or the answer is yes.
    Yes,
    /// The answer is no: a wrong solution, an illegal move, a red test.
    No,
    /// Bad input or a bad set-up.
    Trouble,
    /// Not settled within the work allowed.
    Undecided,
    /// Stopped by Ctrl-C or another signal.
    Interrupted,
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right | Verdict::Slow => Self::Yes,
            Verdict::Wrong => Self::No,
            Verdict::Unusable => Self::Trouble,
            Verdict::Undecided => Self::Undecided,
        }
    }
}

impl From<audit::Verdict> for Outcome {
    fn from(verdict: audit::Verdict) -> Self {
        match verdict {
            audit::Verdict::Thorough => Self::Yes,
            audit::Verdict::Weak | audit::Verdict::Invalid => Self::No,
            audit::Verdict::Unusable => Self::Trouble,
        }
    }
}
