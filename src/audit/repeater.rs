//! A program that stays, and runs the tests again for each line that it reads. A hook offers one
//! where starting the project's own command costs far more than its tests do.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::language::{Counts, Ending, Light, LightReading, TestRun};
use crate::system::process::{Conversation, Program, Reply};

const LONGEST_LINE: usize = 4096;

#[derive(Deserialize)]
pub struct Offer {
    command: Vec<String>,
    folder: PathBuf,
}

pub struct Repeater(Conversation);

impl Repeater {
    pub fn start(Offer { command, folder }: &Offer) -> Option<Self> {
        let (program, arguments) = command.split_first()?;
        Program::new(program)
            .args(arguments)
            .in_folder(folder)
            .converse(LONGEST_LINE)
            .ok()
            .map(Self)
    }

    /// `None` if it gave no counts in that `time`. It names no test.
    pub fn run(&mut self, time: Duration) -> Option<TestRun> {
        let started = Instant::now();
        self.0.say("");
        let Reply::Line(line) = self.0.listen(time) else { return None };
        let counts: Counts = serde_json::from_str(&line).ok()?;
        let light = if counts.failed == 0 { Light::Green } else { Light::Red };
        Some(TestRun {
            reading: LightReading { light, counts: Some(counts), reason: None },
            tests: Vec::new(),
            output: String::new(),
            ending: Ending::Exited((light == Light::Red).into()),
            elapsed: started.elapsed(),
        })
    }
}
