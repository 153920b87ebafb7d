//! What a command leaves for `main`.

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
