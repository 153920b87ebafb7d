//! How a project's tests are run, so that the result is never a remembered one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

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
    guard: Option<Guard>,
}

/// An option that keeps a runner from passing a run that ended early.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Guard {
    option: String,
    /// The option that starts the runner.
    after: String,
    /// An option that the guard would break.
    unless: String,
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
            args: tests.guarded(&tests.args),
            env: tests.env.clone(),
            time_limit: Duration::from_secs(tests.seconds),
            stale: &tests.stale,
        })
    }

    /// A command of the user's own, to be run in `folder`. It may reach any language's runner, so
    /// it gets the environment of each. Builds are forgotten only if it is plainly one of them.
    pub fn own(words: &[String], folder: &Path) -> Result<Self, Problem> {
        let (name, args) = words.split_first().ok_or(Problem::new("the test command is empty"))?;
        let program =
            which::which_in(name, env::var_os("PATH"), folder).map_err(|_| not_found(name))?;
        let mut languages = Language::all().iter();
        let known = languages.find(|language| language.is_tested_by(&program, args));
        let known = known.map(|language| &language.tests);
        Ok(Self {
            program,
            args: known.map_or_else(|| args.to_vec(), |tests| tests.guarded(args)),
            env: Language::all().iter().flat_map(|language| language.tests.env.clone()).collect(),
            time_limit: OWN_COMMAND_TIME_LIMIT,
            stale: known.map_or(&[], |tests| &tests.stale),
        })
    }

    /// Removes the build output in `folder` that a runner could mistake for up to date.
    pub fn forget_builds(&self, folder: &Path) {
        let patterns = self.stale.iter().filter_map(|pattern| with_package(pattern, folder));
        for stale in patterns.flat_map(|pattern| expand(folder, &pattern)) {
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

impl Language {
    /// As in `cargo test --lib` or `node --test`: the starter's tool, asked to run tests.
    fn is_tested_by(&self, program: &Path, args: &[String]) -> bool {
        let Tests { tool, args: own, guard, .. } = &self.tests;
        let is_a_subcommand = |arg: &String| !arg.starts_with('-') && own.contains(arg);
        let runs_tests = args.iter().any(is_a_subcommand)
            || guard.as_ref().is_some_and(|guard| guard.place_in(args).is_some());
        runs_tests && self.tool(tool).is_ok_and(|tool| tool == program)
    }
}

impl Tests {
    fn guarded(&self, args: &[String]) -> Vec<String> {
        let mut args = args.to_vec();
        if let Some(guard) = &self.guard
            && let Some(place) = guard.place_in(&args)
        {
            args.insert(place, guard.option.clone());
        }
        args
    }
}

impl Guard {
    fn place_in(&self, args: &[String]) -> Option<usize> {
        // In `node script.js --test`, the option is the script's.
        let is_for_the_tool = args.first()?.starts_with('-');
        let start = args.iter().position(|arg| *arg == self.after)?;
        (is_for_the_tool && !args.contains(&self.unless)).then_some(start + 1)
    }
}

fn not_found(name: &str) -> Problem {
    let help = if name.contains(' ') {
        "give the command without quotes, or for a shell to read it write `-- sh -c '...'`"
    } else {
        "install it, or put its folder on the PATH"
    };
    Problem::new(format!("cannot find the program `{name}` that runs the tests")).help(help)
}

/// Fills in the name of the folder's Cargo package, if the pattern asks for it.
fn with_package(pattern: &str, folder: &Path) -> Option<String> {
    let Some((before, after)) = pattern.split_once("{cargo-package}") else {
        return Some(pattern.to_owned());
    };
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).ok()?.parse().ok()?;
    let name = manifest.get("package")?.get("name")?.as_str()?;
    // Anything else could lead the removal out of the build folder.
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    is_plain.then(|| format!("{before}{name}{after}"))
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

    /// Which of two packages' builds are still there after `command` has forgotten its own.
    fn kept_builds(command: &TestCommand) -> [bool; 2] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Cargo.toml"), "package.name = 'bowling'").unwrap();
        let builds = ["bowling-12ab", "proptest-34cd"]
            .map(|name| folder.path().join("target/debug/.fingerprint").join(name));
        builds.iter().for_each(|build| fs::create_dir_all(build).unwrap());
        command.forget_builds(folder.path());
        builds.map(|build| build.exists())
    }

    #[test]
    fn only_the_learners_own_builds_are_forgotten() {
        let starter = TestCommand::of_starter(Language::named("rust").unwrap()).unwrap();
        assert_eq!(kept_builds(&starter), [false, true]);
    }

    #[test]
    fn a_command_of_ones_own_forgets_builds_only_if_it_is_a_known_runner() {
        let own = |words: [&str; 2]| TestCommand::own(&words.map(String::from), Path::new("."));
        assert_eq!(kept_builds(&own(["cargo", "test"]).unwrap()), [false, true]);
        assert_eq!(kept_builds(&own(["cargo", "run"]).unwrap()), [true, true]);
    }

    #[test]
    fn a_guard_follows_only_the_runners_own_option() {
        let place = |command: &str| {
            let args: Vec<String> = command.split(' ').map(String::from).collect();
            let guarded = Language::named("javascript").unwrap().tests.guarded(&args);
            guarded.iter().position(|arg| arg.contains("process.exit"))
        };
        assert_eq!(place("--test a.test.js"), Some(1));
        assert_eq!(place("--import tsx --test"), Some(3));
        assert_eq!(place("script.js --test"), None);
        assert_eq!(place("--test --test-force-exit"), None);
    }

    #[test]
    fn a_command_in_quotes_is_explained() {
        let problem = TestCommand::own(&["cargo test".into()], Path::new(".")).unwrap_err();
        assert!(problem.help.unwrap().contains("without quotes"));
    }

    #[test]
    fn a_missing_program_is_a_problem() {
        let problem = TestCommand::own(&["no-such-runner".into()], Path::new(".")).unwrap_err();
        assert_eq!(problem.cause, "cannot find the program `no-such-runner` that runs the tests");
    }
}
