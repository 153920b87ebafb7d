//! A program that stays, and runs the tests again for each line that it reads. A hook offers one
//! where starting the project's own command costs far more than its tests do.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::language::{Counts, Ending, Light, LightReading, Outcome, TestResult, TestRun};
use crate::problem::Problem;
use crate::system::process::{Conversation, Program, Reply};

const LONGEST_LINE: usize = 4 << 20;

#[derive(Deserialize)]
pub struct Offer {
    command: Vec<String>,
    folder: PathBuf,
}

#[derive(Deserialize)]
struct Summary {
    passed: u32,
    /// What each test that failed said, by its name.
    failures: BTreeMap<String, String>,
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

    pub fn run(&mut self, time: Duration) -> Result<TestRun, Problem> {
        let started = Instant::now();
        self.0.say("");
        let summary = match self.0.listen(time) {
            Reply::Line(line) => serde_json::from_str(&line).ok(),
            _ => None,
        };
        let Summary { passed, failures } = summary.ok_or_else(|| {
            Problem::new("the tests came to no end when they were given a wrong answer")
                .help("see that no test ends the program, or waits for the answer that it expects")
        })?;
        let counts = Counts { passed, failed: failures.len() as u32, skipped: 0 };
        let light = if failures.is_empty() { Light::Green } else { Light::Red };
        Ok(TestRun {
            reading: LightReading { light, counts: Some(counts), reason: None },
            output: failures.iter().flat_map(|(name, said)| [name, "\n", said, "\n"]).collect(),
            tests: failures.into_keys().map(|it| TestResult::new(it, Outcome::Failed)).collect(),
            ending: Ending::Exited((light == Light::Red).into()),
            elapsed: started.elapsed(),
        })
    }
}
