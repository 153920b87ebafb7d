//! How a project's tests are run, so that the result is never a remembered one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::{Ending, Language, Reading, read_run};
use crate::problem::Problem;

/// For a command of the user's own, which may start with a slow build.
const OWN_COMMAND_TIME_LIMIT: Duration = Duration::from_secs(120);

/// The `[tests]` of a manifest.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tests {
    pub tool: String,
    args: Vec<String>,
    seconds: u64,
    #[serde(default)]
    env: BTreeMap<String, String>,
    #[serde(default)]
    stale: Vec<String>,
}

/// A command that runs tests. Call [`Self::forget_builds`] before each run.
#[derive(Clone, Debug)]
pub struct TestCommand {
    pub program: PathBuf,
    pub args: Vec<String>,
    /// To add to the environment.
    pub env: BTreeMap<String, String>,
    pub time_limit: Duration,
    stale: &'static [String],
}

impl TestCommand {
    /// The command of a starter in `language`.
    pub fn of_starter(language: &'static Language) -> Result<Self, Problem> {
        let tests = &language.tests;
        Ok(Self {
            program: language.tool(&tests.tool)?,
            args: tests.args.clone(),
            env: tests.env.clone(),
            time_limit: Duration::from_secs(tests.seconds),
            stale: &tests.stale,
        })
    }

    /// A command of the user's own, to be run in `folder`. It may reach any language's runner, so
    /// it gets the environment of each.
    pub fn own(words: &[String], folder: &Path) -> Result<Self, Problem> {
        let (name, args) = words.split_first().ok_or(Problem::new("the test command is empty"))?;
        let program = which::which_in(name, std::env::var_os("PATH"), folder).map_err(|_| {
            Problem::new(format!("cannot find the program `{name}` that runs the tests"))
                .help("install it, or put its folder on the PATH")
        })?;
        Ok(Self {
            program,
            args: args.to_vec(),
            env: Language::all().iter().flat_map(|language| language.tests.env.clone()).collect(),
            time_limit: OWN_COMMAND_TIME_LIMIT,
            stale: &[],
        })
    }

    /// Removes the build output in `folder` that a runner could mistake for up to date.
    pub fn forget_builds(&self, folder: &Path) {
        for stale in self.stale.iter().flat_map(|pattern| expand(folder, pattern)) {
            // Usually it is not there; if it is stuck, the run is still worth having.
            fs::remove_dir_all(stale).ok();
        }
    }

    /// The light for a run of this command that printed `output`, on either stream.
    pub fn read(&self, output: &str, ending: Ending) -> Reading {
        let program = self.program.file_stem().unwrap_or_default().to_string_lossy();
        read_run(&format!("{program} {}", self.args.join(" ")), output, ending)
    }
}

/// The paths in `folder` that match `pattern`, whose last name may end in `*`.
fn expand(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let Some(start) = pattern.strip_suffix('*') else { return vec![folder.join(pattern)] };
    let (parent, prefix) = start.rsplit_once('/').unwrap_or((".", start));
    let entries = fs::read_dir(folder.join(parent)).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_learners_own_builds_are_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let build = |name: &str| folder.path().join("target/debug/.fingerprint").join(name);
        for name in ["diamond-12ab", "proptest-34cd"] {
            fs::create_dir_all(build(name)).unwrap();
        }
        let command = TestCommand::of_starter(Language::named("rust").unwrap()).unwrap();
        command.forget_builds(folder.path());
        assert!(!build("diamond-12ab").exists());
        assert!(build("proptest-34cd").exists());
    }

    #[test]
    fn a_missing_program_is_a_problem() {
        let problem = TestCommand::own(&["no-such-runner".into()], Path::new(".")).unwrap_err();
        assert_eq!(problem.cause, "cannot find the program `no-such-runner` that runs the tests");
    }
}
