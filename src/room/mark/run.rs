//! Has another bunkai check or audit one hand-in.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use super::Row;
use super::hand_in::HandIn;
use crate::kata::Folder;
use crate::problem::Problem;
use crate::system::files::{absolute, temporary_folder};
use crate::system::process::{Ending, Limits, Program};

const LIMITS: Limits = Limits { time: Duration::from_secs(600), output: 16 << 20 };
/// In a wrapping command, the folder that the run must be free to write in.
const SCRATCH: &str = "{tmp}";

pub struct Marker {
    pub kata: Folder,
    pub audits_tests: bool,
    /// The words of a command that runs the command after it.
    pub wrapper: Vec<String>,
}

impl Marker {
    /// A sandbox that does not work would otherwise make every hand-in look unusable.
    pub fn try_the_wrapper(&self) -> Result<(), Problem> {
        let help = "it must run the command that follows it, as `nice` does";
        let tried = (!self.wrapper.is_empty()).then(|| self.bunkai(vec!["katas".into()]));
        tried
            .transpose()
            .map(drop)
            .map_err(|it| Problem::new(format!("`--wrap` does not work: {it}")).help(help))
    }

    pub(super) fn row(&self, hand_in: &HandIn) -> Row {
        let name = hand_in.name.clone();
        let work = match hand_in.open() {
            Ok(work) => work,
            Err(problem) => return Row::unusable(name, &problem),
        };
        let mut row = match self.ask("check", &work.path) {
            Ok(report) => Row::checked(name, &work.path, &report),
            Err(problem) => Row::unusable(name, &problem),
        };
        work.history.iter().for_each(|record| row.add_history(record));
        if self.audits_tests {
            let has_tests = work
                .path
                .is_dir()
                .then_some(())
                .ok_or(Problem::new("it is a single file, with no tests"));
            row.add_audit(has_tests.and_then(|()| self.ask("audit", &work.path)));
        }
        row
    }

    fn ask(&self, command: &str, work: &Path) -> Result<Value, Problem> {
        let kata = self.kata.path.as_deref().map_or(Ok(self.kata.name.clone().into()), absolute)?;
        let work = absolute(work)?;
        let report =
            self.bunkai(vec![command.into(), kata.into(), work.clone().into(), "--hint".into()])?;
        // An unpacked hand-in has another place each time, which means nothing to the reader.
        let folder = if work.is_dir() { &work } else { work.parent().unwrap_or(&work) };
        let [inside, itself] =
            [&folder.join(""), folder].map(|it| Value::from(it.to_string_lossy()).to_string());
        let text = report
            .replace(inside.trim_matches('"'), "")
            .replace(itself.trim_matches('"'), "the hand-in");
        serde_json::from_str(&text).map_err(Problem::new)
    }

    /// What it printed as JSON.
    fn bunkai(&self, args: Vec<OsString>) -> Result<String, Problem> {
        let unavailable = |error| Problem::io("start", Path::new("bunkai"), &error);
        let bunkai = std::env::current_exe().map_err(unavailable)?;
        let scratch = temporary_folder("mark")?;
        let wrapper = self
            .wrapper
            .iter()
            .map(|it| it.replace(SCRATCH, &scratch.path().to_string_lossy()).into());
        let mut words =
            wrapper.chain([bunkai.into_os_string()]).chain(args).chain(["--json".into()]);
        let program = Program::new(words.next().unwrap_or_default()).args(words);
        let finished = program.env("TMPDIR", scratch.path()).run(Vec::new(), LIMITS)?;
        match (finished.stdout.text(), finished.ending) {
            (report, _) if report.starts_with(['{', '[']) => Ok(report),
            (_, Ending::TimedOut) => Err(Problem::new("its check did not end within 10 minutes")),
            _ => {
                let said = finished.stderr.text();
                let said = said.lines().next().unwrap_or("it said nothing");
                Err(Problem::new(format!("its check ended without a result: {said}")))
            }
        }
    }
}
