//! Reads a test runner's output.

use super::{Light, Reading};

/// How the runner's process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By a signal, and not at the time limit.
    Killed,
    TimedOut,
}

/// The light for a run that printed `output`, on either stream.
pub fn read_run(_command: &str, _output: &str, ending: Ending) -> Reading {
    let light = match ending {
        Ending::Exited(0) => Light::Green,
        Ending::Exited(_) => Light::Red,
        Ending::Killed => Light::Amber,
        Ending::TimedOut => Light::Timeout,
    };
    Reading { light, counts: None, reason: Some("judged by the exit code alone".into()) }
}
