//! Reads a test runner's output, since an exit code cannot tell the four lights apart.
//!
//! Each runner turns its output into a [`RunnerReport`]. The rule that makes a report a light is written
//! once, here. A runner is described by patterns in its language's `runners.toml`, or coded in a file
//! here if patterns cannot say enough.

mod described;
mod dotnet;
mod go;
mod java;
mod javascript;
mod junit;
mod node;
mod php;
mod python;
mod results;
mod rust;
mod scan;
mod transcript;

use std::path::Path;
use std::time::SystemTime;

use super::{Counts, Ending, Language, Light, LightReading};
pub use results::read_results;
pub use scan::LinePattern;
pub use transcript::Transcript;

static CODED: [CodedRunner; 12] = [
    dotnet::DOTNET_TEST,
    dotnet::STARTER,
    go::GO_TEST,
    java::GRADLE,
    java::MAVEN,
    javascript::JEST,
    javascript::VITEST,
    node::NODE_TEST,
    php::PHPUNIT,
    python::PYTEST,
    python::UNITTEST,
    rust::CARGO_TEST,
];

const NOT_BUILT: &str = "did not build or load";
const ENDED_EARLY: &str = "the run ended early";

trait Runner {
    fn is_called(&self, run: &Transcript) -> bool;
    /// Whether a whole run may lack a summary, or have one in a form that is not read here.
    fn is_silenced(&self, run: &Transcript) -> bool;
    /// `None` when the output shows no sign of this runner.
    fn read(&self, run: &Transcript) -> Option<RunnerReport>;
}

struct CodedRunner {
    /// Words that a command has, side by side, when it starts this runner.
    called_by: &'static [&'static str],
    is_silenced: fn(&Transcript) -> bool,
    read: fn(&Transcript) -> Option<RunnerReport>,
}

impl Runner for CodedRunner {
    fn is_called(&self, run: &Transcript) -> bool {
        run.calls(self.called_by)
    }

    fn is_silenced(&self, run: &Transcript) -> bool {
        (self.is_silenced)(run)
    }

    fn read(&self, run: &Transcript) -> Option<RunnerReport> {
        (self.read)(run)
    }
}

fn runners() -> impl Iterator<Item = &'static dyn Runner> {
    CODED.iter().map(|it| it as &dyn Runner).chain(described::runners())
}

/// What a runner said.
#[derive(Clone, Copy, Debug)]
struct RunnerReport {
    counts: Counts,
    reached: Phase,
}

/// How far a run came, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Loading,
    Running,
    Summary,
}

/// The light for a run of `command` that printed `output`, on either stream.
pub fn read_run(command: &str, output: &str, ending: Ending) -> LightReading {
    if ending == Ending::TimedOut {
        return uncounted(Light::Timeout, "stopped at the time limit");
    }
    let run = Transcript { command, output: &as_plain_text(output), ending };
    let called = Vec::from_iter(runners().filter(|it| it.is_called(&run)));
    let summary_was_due = called.iter().any(|runner| !runner.is_silenced(&run));
    match report(called, &run).or_else(|| report(runners(), &run)) {
        Some(report) => report.reading(ending),
        None => without_report(&run, summary_was_due),
    }
}

/// The light by the report files that `run` has left in `folder` since it `started`, if any.
pub fn read_reports(run: &Transcript, folder: &Path, started: SystemTime) -> Option<LightReading> {
    Some(junit::read(run, folder, started)?.reading(run.ending))
}

/// What becomes of a reading once it is known that the tested code ended the run.
pub fn cut_short(reading: LightReading) -> LightReading {
    match reading.light {
        Light::Red | Light::Timeout => reading,
        Light::Green | Light::Amber => uncounted(Light::Amber, ENDED_EARLY),
    }
}

/// Whether a runner or an interpreter can be seen to have read the learner's code.
pub fn shows_a_toolchain(run: &Transcript) -> bool {
    did_not_load(run) || report(runners(), run).is_some()
}

/// A runner's output without its colours, and with `\n` for line ends.
pub fn as_plain_text(output: &str) -> String {
    anstream::adapter::strip_str(output).to_string().replace("\r\n", "\n").replace('\r', "\n")
}

/// A script may start several runners, and then each has its say.
fn report<'a>(
    runners: impl IntoIterator<Item = &'a dyn Runner>,
    run: &Transcript,
) -> Option<RunnerReport> {
    runners.into_iter().filter_map(|runner| runner.read(run)).reduce(|one, other| RunnerReport {
        counts: one.counts + other.counts,
        reached: one.reached.min(other.reached),
    })
}

fn without_report(run: &Transcript, summary_was_due: bool) -> LightReading {
    if !run.succeeded() && did_not_load(run) {
        return uncounted(Light::Amber, NOT_BUILT);
    }
    if run.lacks_a_program() {
        return uncounted(Light::Amber, "a program that the command needs was not found");
    }
    if summary_was_due || !matches!(run.ending, Ending::Exited(_)) {
        return uncounted(Light::Amber, ENDED_EARLY);
    }
    let light = if run.succeeded() { Light::Green } else { Light::Red };
    uncounted(light, "by the exit code alone: there is no summary that bunkai knows")
}

/// Whether an interpreter gave up before any runner had started.
fn did_not_load(run: &Transcript) -> bool {
    Language::all().iter().any(|language| language.tests.unloaded.is_in(run.output))
}

fn uncounted(light: Light, reason: &str) -> LightReading {
    LightReading { light, counts: None, reason: Some(reason.to_owned()) }
}

impl RunnerReport {
    /// A run that came this far and counted nothing.
    fn at(reached: Phase) -> Self {
        Self { counts: Counts::default(), reached }
    }

    fn at_if(reached: Phase, is_so: bool) -> Option<Self> {
        is_so.then(|| Self::at(reached))
    }

    /// A whole run, if there is at least one summary.
    fn of(summaries: impl Iterator<Item = Counts>) -> Option<Self> {
        let counts = summaries.reduce(|sum, counts| sum + counts)?;
        Some(Self { counts, reached: Phase::Summary })
    }

    /// The same, but it came no further than `phase` if `stopped`.
    fn stopped_if(self, stopped: bool, phase: Phase) -> Self {
        if stopped { Self { reached: self.reached.min(phase), ..self } } else { self }
    }

    /// The same, with a failure if `failed`: some runners leave a failing suite out of their counts.
    fn failed_if(self, failed: bool) -> Self {
        let failed = self.counts.failed.max(failed.into());
        Self { counts: Counts { failed, ..self.counts }, ..self }
    }

    fn reading(self, ending: Ending) -> LightReading {
        let Self { counts, reached } = self;
        let counted = |light, reason: Option<&str>| LightReading {
            light,
            counts: Some(counts),
            reason: reason.map(String::from),
        };
        let amber = |reason| counted(Light::Amber, Some(reason));
        match reached {
            Phase::Loading => uncounted(Light::Amber, NOT_BUILT),
            _ if counts.failed > 0 => counted(Light::Red, None),
            Phase::Running => uncounted(Light::Amber, ENDED_EARLY),
            _ if counts.passed == 0 && counts.skipped > 0 => amber("every test was skipped"),
            _ if counts.passed == 0 => amber("no test ran"),
            _ if ending != Ending::Exited(0) => amber("no test failed, but the command did"),
            Phase::Summary => counted(Light::Green, None),
        }
    }
}

#[cfg(test)]
mod tests;
