//! Runs the learner's tests once, and records the step.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;

use crate::language::{Light, STARTER_MEMORY, TestCommand, TestRun};
use crate::problem::Problem;
use crate::record::snapshot::{FilePath, Scan};
use crate::record::{Run, Settings, Step, Store};
use crate::system::atomic::Beside;
use crate::system::process::Ending;
use crate::system::text::size;

/// Of a runner's output, the bytes that the step keeps.
const OUTPUT_KEPT: usize = 32 << 10;

pub struct Tester {
    store: Store,
    command: TestCommand,
}

/// What the learner says about a run before it starts.
#[derive(Default)]
pub struct Remarks {
    pub note: Option<String>,
    pub prediction: Option<Light>,
    pub driver: Option<String>,
}

pub struct Tested {
    pub step: Step,
    /// The files that were written while the tests ran.
    pub written: BTreeSet<FilePath>,
}

impl Tester {
    /// Fails if the toolchain is missing. `time_limit` takes the place of the record's own.
    pub fn new(
        store: &Store,
        settings: &Settings,
        time_limit: Option<Duration>,
    ) -> Result<Self, Problem> {
        let mut command = match store.starter_command(settings)? {
            Some(command) => command,
            None => TestCommand::own(&settings.command, store.folder())?,
        };
        let chosen = time_limit.or(settings.timeout_millis.map(Duration::from_millis));
        command.time_limit = chosen.unwrap_or(command.time_limit);
        Ok(Self { store: store.clone(), command })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Tests the files of `before`, a scan just made. `None` if the user interrupted the run.
    pub fn test(&self, before: Scan, remarks: Remarks) -> Result<Option<Tested>, Problem> {
        let time = Timestamp::now();
        let (finished, kept) = thread::scope(|scope| {
            let keep = || self.store.writer()?.keep_bodies(before.snapshot.bodies());
            let keeping = Beside::start(scope, keep);
            (self.command.run(self.store.folder()), keeping.finish())
        });
        let Some(run) = recorded(finished?) else { return Ok(None) };
        // The step stands even if the tests have made the folder too large to scan.
        let written = before.written_since(self.store.folder()).unwrap_or_default();

        let Remarks { note, prediction, driver } = remarks;
        let light = run.light;
        let run = Some(Run { prediction, driver, overtaken: !written.is_empty(), ..run });
        let mut step = Step { run, note, ..Step::new(time, before.snapshot) };
        kept.and_then(|()| self.store.writer()?.append(&mut step)).map_err(|problem| {
            problem.help(format!(
                "the light was {light}, but this step is not recorded; the earlier ones are safe"
            ))
        })?;
        Ok(Some(Tested { step, written }))
    }
}

/// `None` if the user interrupted the run.
pub(super) fn recorded(
    TestRun { reading, tests, output, ending, elapsed }: TestRun,
) -> Option<Run> {
    let summary = match ending {
        Ending::Interrupted => return None,
        Ending::OutOfMemory => format!("stopped at {} of memory", size(STARTER_MEMORY)),
        _ => reading.to_string(),
    };
    let millis = u64::try_from(elapsed.as_millis()).unwrap_or(u64::MAX);
    Some(Run { millis, output: both_ends(output), tests, ..Run::new(reading.light, summary) })
}

/// A compiler's first error is at the start, and a runner's summary at the end.
fn both_ends(output: String) -> String {
    if output.len() <= OUTPUT_KEPT {
        return output;
    }
    let head = &output[..output.floor_char_boundary(OUTPUT_KEPT / 2)];
    let tail = &output[output.ceil_char_boundary(output.len() - OUTPUT_KEPT / 2)..];
    format!("{head}\n[the middle of the output is left out]\n{tail}")
}
