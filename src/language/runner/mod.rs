//! Reads a test runner's output, since an exit code cannot tell the four lights apart.
//!
//! Each runner turns its output into a [`Report`]. The rule that makes a report a light is written
//! once, here.

mod go;
mod java;
mod javascript;
mod python;
mod ruby;
mod rust;
mod scan;

use super::{Counts, Ending, Light, Reading};
use scan::Pattern;

const RUNNERS: [Runner; 11] = [
    go::GO_TEST,
    java::MAVEN,
    javascript::JEST,
    javascript::MOCHA,
    javascript::NODE_TEST,
    javascript::VITEST,
    python::PYTEST,
    python::UNITTEST,
    ruby::MINITEST,
    ruby::RSPEC,
    rust::CARGO_TEST,
];

/// An interpreter giving up before any runner has started.
static LOAD_FAILURE: Pattern = Pattern::new(concat!(
    r"^(Syntax|Indentation|Import|ModuleNotFound)Error: |^ Exception during run: ",
    r"|\.rb:[0-9]+:.*(syntax error|\((Syntax|Load|Name)Error\)$)",
));

const NOT_BUILT: &str = "did not build or load";
const ENDED_EARLY: &str = "the run ended early";

struct Runner {
    /// Words that a command has, side by side, when it starts this runner.
    called_by: &'static [&'static str],
    /// The starts of options that hide its summary, or give it a form that is not read here.
    silenced_by: &'static [&'static str],
    /// `None` when the output shows no sign of this runner.
    read: fn(&str) -> Option<Report>,
}

/// What a runner said.
#[derive(Clone, Copy, Debug)]
struct Report {
    counts: Counts,
    reached: Stage,
}

/// How far a run came, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Loading,
    Running,
    Summary,
}

/// The light for a run of `command` that printed `output`, on either stream.
pub fn read_run(command: &str, output: &str, ending: Ending) -> Reading {
    if ending == Ending::TimedOut {
        return uncounted(Light::Timeout, "stopped at the time limit");
    }
    let output = as_plain_text(output);
    let called: Vec<&Runner> = RUNNERS.iter().filter(|it| it.is_called_by(command)).collect();
    let summary_was_due = called.iter().any(|runner| !runner.is_silenced_in(command));
    match report(called, &output).or_else(|| report(&RUNNERS, &output)) {
        Some(report) => report.reading(ending),
        None => without_report(&output, ending, summary_was_due),
    }
}

/// A runner's output without its colours, and with `\n` for line ends.
pub fn as_plain_text(output: &str) -> String {
    anstream::adapter::strip_str(output).to_string().replace("\r\n", "\n")
}

/// A script may start several runners, and then each has its say.
fn report<'a>(runners: impl IntoIterator<Item = &'a Runner>, output: &str) -> Option<Report> {
    runners.into_iter().filter_map(|runner| (runner.read)(output)).reduce(|one, other| Report {
        counts: one.counts + other.counts,
        reached: one.reached.min(other.reached),
    })
}

fn without_report(output: &str, ending: Ending, summary_was_due: bool) -> Reading {
    let succeeded = ending == Ending::Exited(0);
    if !succeeded && LOAD_FAILURE.is_in(output) {
        return uncounted(Light::Amber, NOT_BUILT);
    }
    if summary_was_due || !matches!(ending, Ending::Exited(_)) {
        return uncounted(Light::Amber, ENDED_EARLY);
    }
    let light = if succeeded { Light::Green } else { Light::Red };
    uncounted(light, "by the exit code alone: there is no summary that bunkai knows")
}

fn uncounted(light: Light, reason: &str) -> Reading {
    Reading { light, counts: None, reason: Some(reason.to_owned()) }
}

impl Runner {
    fn is_called_by(&self, command: &str) -> bool {
        let words: Vec<&str> = command.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        let spaced = format!(" {} ", words.join(" "));
        self.called_by.iter().any(|name| spaced.contains(&format!(" {name} ")))
    }

    fn is_silenced_in(&self, command: &str) -> bool {
        command.split(' ').any(|word| self.silenced_by.iter().any(|it| word.starts_with(it)))
    }
}

impl Report {
    /// A run that came this far and counted nothing.
    fn at(reached: Stage) -> Self {
        Self { counts: Counts::default(), reached }
    }

    /// A whole run, if there is at least one summary.
    fn of(summaries: impl Iterator<Item = Counts>) -> Option<Self> {
        let counts = summaries.reduce(|sum, counts| sum + counts)?;
        Some(Self { counts, reached: Stage::Summary })
    }

    /// The same, but it came no further than `stage` if `stopped`.
    fn stopped_if(self, stopped: bool, stage: Stage) -> Self {
        if stopped { Self { reached: self.reached.min(stage), ..self } } else { self }
    }

    fn reading(self, ending: Ending) -> Reading {
        let Self { counts, reached } = self;
        let counted = |light, reason: Option<&str>| Reading {
            light,
            counts: Some(counts),
            reason: reason.map(String::from),
        };
        let amber = |reason| counted(Light::Amber, Some(reason));
        match reached {
            Stage::Loading => uncounted(Light::Amber, NOT_BUILT),
            _ if counts.failed > 0 => counted(Light::Red, None),
            Stage::Running => uncounted(Light::Amber, ENDED_EARLY),
            _ if counts.passed == 0 && counts.skipped > 0 => amber("every test was skipped"),
            _ if counts.passed == 0 => amber("no test ran"),
            _ if ending != Ending::Exited(0) => amber("no test failed, but the command did"),
            Stage::Summary => counted(Light::Green, None),
        }
    }
}

#[cfg(test)]
mod tests;
