//! How a project's tests are run, so that the result is never a remembered one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use serde::Deserialize;

use super::guard::{Guard, Guards};
use super::runner::{
    LinePattern, Transcript, cut_short, read_reports, read_results, shows_a_toolchain,
};
use super::{
    Ending, Framework, Language, LightReading, TestResult, as_plain_text, launcher, read_run,
    scripts,
};
use crate::problem::Problem;
use crate::system::process::{Limits, Program};

/// For a command of the user's own, which may start with a slow build.
const OWN_COMMAND_TIME_LIMIT: Duration = Duration::from_secs(120);

/// Of a runner's output, the bytes that decide the light.
const OUTPUT_READ: usize = 4 << 20;

/// In a command, a folder for the runner's `report.xml`, `report.json` or `report.trx`.
const REPORTS: &str = "{reports}";

/// No kata needs this much, and a loop that appends for ever would soon freeze a laptop.
pub const STARTER_MEMORY: u64 = 2 << 30;

/// The `[tests]` of a manifest.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestSettings {
    pub tool: String,
    args: Vec<String>,
    seconds: u64,
    #[serde(default)]
    env: BTreeMap<String, String>,
    #[serde(default)]
    stale: Vec<String>,
    pub(super) guard: Option<Guard>,
    /// What its interpreter says when it gives up before any runner has started.
    #[serde(default)]
    pub(super) unloaded: LinePattern,
    /// Texts by which a script plainly starts one of its runners.
    #[serde(default)]
    pub(super) started_by: Vec<String>,
    /// The programs beside `tool` that start this language's tests.
    #[serde(default)]
    pub(super) launchers: Vec<String>,
    /// The argument that asks any of them for its version, if that is not `--version`.
    probe: Option<String>,
    /// Arguments by which to know the servers that a build tool keeps between runs.
    #[serde(default)]
    daemons: Vec<String>,
}

/// A command that runs tests.
#[derive(Clone, Debug)]
pub struct TestCommand {
    program: PathBuf,
    args: Vec<String>,
    /// To add to the environment.
    env: BTreeMap<String, String>,
    pub time_limit: Duration,
    memory_cap: Option<u64>,
    stale: &'static [String],
    spares_daemons: bool,
}

/// One run of a [`TestCommand`].
pub struct TestRun {
    pub reading: LightReading,
    pub tests: Vec<TestResult>,
    /// Both streams, as plain text.
    pub output: String,
    pub ending: Ending,
    pub elapsed: Duration,
}

impl TestCommand {
    /// The command of a starter in `language`, written for `framework`.
    pub fn of_starter(language: &'static Language, framework: &Framework) -> Result<Self, Problem> {
        let tests = &language.tests;
        Ok(Self {
            program: language.tool(framework.tool.as_ref().unwrap_or(&tests.tool))?,
            args: framework.args.as_ref().unwrap_or(&tests.args).clone(),
            env: tests.env.clone(),
            time_limit: Duration::from_secs(framework.seconds.unwrap_or(tests.seconds)),
            memory_cap: Some(STARTER_MEMORY),
            stale: &tests.stale,
            spares_daemons: true,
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
            args: args.to_vec(),
            env: Language::all().iter().flat_map(|language| language.tests.env.clone()).collect(),
            time_limit: OWN_COMMAND_TIME_LIMIT,
            memory_cap: None,
            stale: known.map_or(&[], |tests| &tests.stale),
            spares_daemons: true,
        })
    }

    /// The same for a throwaway copy of a project, in which no build is stale and no daemon is worth
    /// keeping.
    #[must_use]
    pub fn for_a_copy(mut self, env: &BTreeMap<String, String>) -> Self {
        self.env.extend(env.clone());
        Self { stale: &[], spares_daemons: false, ..self }
    }

    /// Does nothing unless the program is one of these `programs`, and has the `old` argument.
    pub fn replace_argument(&mut self, programs: &[String], old: &str, new: &[String]) {
        let applies = programs.iter().any(|name| self.program.file_stem() == Some(name.as_ref()));
        if let Some(at) = self.args.iter().position(|it| applies && it == old) {
            self.args.splice(at..=at, new.to_vec());
        }
    }

    /// Runs the tests in `folder`. Fails if the program has no toolchain behind it.
    pub fn run(&self, folder: &Path) -> Result<TestRun, Problem> {
        self.forget_builds(folder);
        let guards = Guards::post();
        let limits = Limits { time: self.time_limit, output: OUTPUT_READ };
        let started = SystemTime::now();
        let finished = self.program_in(folder, guards.as_ref()).run_merged(limits)?;
        let (output, ending) = (as_plain_text(&finished.stdout.text()), finished.ending);
        let reports = guards.as_ref().map(Guards::folder);
        let output = without_word_of(reports, &output);
        let name = self.program.file_stem().unwrap_or_default().to_string_lossy();
        let command = &format!("{name} {}", self.args.join(" "));
        let run = Transcript { command, output: &output, ending };
        let reading = self.read(&run, folder, started)?;
        let tests = read_results(&run, folder, started, reports);
        let exited = guards.is_some_and(|guards| guards.saw_an_exit());
        let reading = if exited { cut_short(reading) } else { reading };
        Ok(TestRun { reading, tests, output, ending, elapsed: finished.elapsed })
    }

    fn read(
        &self,
        run: &Transcript,
        folder: &Path,
        started: SystemTime,
    ) -> Result<LightReading, Problem> {
        let reading = read_run(run.command, run.output, run.ending);
        match run.ending {
            Ending::Exited(0) if reading.counts.is_none() => {
                let command = format!("{} {}", self.own_script(folder), self.args.join(" "));
                let was_cut_short = scripts::start_a_runner(&command, folder);
                let reading = if was_cut_short { cut_short(reading) } else { reading };
                Ok(read_reports(run, folder, started).unwrap_or(reading))
            }
            Ending::Exited(code) if code != 0 && !shows_a_toolchain(run) => {
                launcher::check(&self.program, folder, run).map(|()| reading)
            }
            _ => Ok(reading),
        }
    }

    /// The program's path in `folder`, if it lies there.
    fn own_script(&self, folder: &Path) -> String {
        self.program.strip_prefix(folder).map(|it| it.display().to_string()).unwrap_or_default()
    }

    fn program_in(&self, folder: &Path, guards: Option<&Guards>) -> Program {
        let daemons = Language::all().iter().flat_map(|language| &language.tests.daemons);
        let daemons = daemons.filter(|_| self.spares_daemons);
        let reports = guards.map(|it| it.folder().to_string_lossy());
        let args = self.args.iter().filter_map(|arg| match &reports {
            Some(reports) => Some(arg.replace(REPORTS, reports)),
            None => (!arg.contains(REPORTS)).then(|| arg.clone()),
        });
        let program = Program::new(&self.program).args(args).in_folder(folder).sparing(daemons);
        let own = self.env.iter().map(|(name, value)| (name.as_str(), value));
        let guarding = guards.iter().flat_map(|it| &it.env).map(|(name, value)| (*name, value));
        let program = own.chain(guarding).fold(program, |it, (name, value)| it.env(name, value));
        self.memory_cap.into_iter().fold(program, Program::memory)
    }

    /// Removes the build output in `folder` that a runner could mistake for up to date.
    fn forget_builds(&self, folder: &Path) {
        let patterns = self.stale.iter().filter_map(|pattern| with_package(pattern, folder));
        for stale in patterns.flat_map(|pattern| expand(folder, &pattern)) {
            // Usually it is not there; if it is stuck, the run is still worth having.
            fs::remove_dir_all(stale).ok();
        }
    }
}

impl Language {
    /// As in `cargo test --lib`: the starter's tool, asked to run tests.
    fn is_tested_by(&self, program: &Path, args: &[String]) -> bool {
        let TestSettings { tool, args: own, .. } = &self.tests;
        let is_a_subcommand = |arg: &String| !arg.starts_with('-') && own.contains(arg);
        args.iter().any(is_a_subcommand) && self.tool(tool).is_ok_and(|tool| tool == program)
    }
}

impl TestSettings {
    pub(super) fn probe(&self) -> &str {
        self.probe.as_deref().unwrap_or("--version")
    }
}

/// A runner says where it wrote its report, which is gone before the learner could look.
fn without_word_of(reports: Option<&Path>, output: &str) -> String {
    let name = reports.and_then(Path::file_name).map(|name| name.to_string_lossy());
    let is_of_it = |line: &str| name.as_ref().is_some_and(|it| line.contains(&**it));
    output.split_inclusive('\n').filter(|line| !is_of_it(line)).collect()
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
        let rust = Language::named("rust").unwrap();
        let starter = TestCommand::of_starter(rust, rust.usual_framework()).unwrap();
        assert_eq!(kept_builds(&starter), [false, true]);
    }

    #[test]
    fn a_command_of_ones_own_forgets_builds_only_if_it_is_a_known_runner() {
        let own = |words: [&str; 2]| TestCommand::own(&words.map(String::from), Path::new("."));
        assert_eq!(kept_builds(&own(["cargo", "test"]).unwrap()), [false, true]);
        assert_eq!(kept_builds(&own(["cargo", "run"]).unwrap()), [true, true]);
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
