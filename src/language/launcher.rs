//! Tells a program with no toolchain behind it, such as a bare rustup, from a run of the tests.

use std::path::Path;
use std::time::Duration;

use super::runner::Transcript;
use super::{Ending, Language};
use crate::problem::Problem;
use crate::system::process::{Limits, Program};

const PROBE: Limits = Limits { time: Duration::from_secs(20), output: 1000 };
/// The exit code that shells, npm, Bundler and pyenv give to a program that they cannot find.
const NOT_FOUND: Ending = Ending::Exited(127);

/// Fails if `program` could not have run any test. Ask only after a run in `folder` that failed
/// and showed no sign of a runner, since this may start the program again.
pub fn check(program: &Path, folder: &Path, run: &Transcript) -> Result<(), Problem> {
    let name = program.file_stem().unwrap_or_default().to_string_lossy();
    // Nothing is known of a script of the user's own, not even that it is safe to ask its version.
    let Some(language) = Language::all().iter().find(|it| it.is_launched_by(&name)) else {
        return Ok(());
    };
    let has_no_version = || {
        let probe = Program::new(program).args([language.tests.probe()]).in_folder(folder);
        probe
            .run_merged(PROBE)
            .is_ok_and(|it| matches!(it.ending, Ending::Exited(code) if code != 0))
    };
    if run.ending == NOT_FOUND || lacks_its_module(run.output) || has_no_version() {
        let cause = format!("`{name}` could not start the tests: {}", complaint(run.output));
        let title = language.title();
        return Err(Problem::new(cause).help(format!(
            "install or choose the {title} tools that it needs; no step is recorded"
        )));
    }
    Ok(())
}

/// As `python -m pytest` says when there is no pytest. A failed `import` quotes the name.
fn lacks_its_module(output: &str) -> bool {
    let module = output.split_once(": No module named ").map(|(_, module)| module);
    output.lines().count() == 1 && module.is_some_and(|module| !module.starts_with('\''))
}

/// The first thing that was said, past the lines with which npm repeats its script.
fn complaint(output: &str) -> &str {
    let mut lines = output.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with("> "));
    first.map_or("it gave no reason", |line| line.trim_start_matches("error: "))
}

impl Language {
    fn is_launched_by(&self, name: &str) -> bool {
        self.tests.launchers.iter().any(|launcher| launcher == name)
            || self.tools.get(&self.tests.tool).is_some_and(|tool| tool.goes_by(name))
    }
}
