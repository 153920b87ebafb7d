//! What the tests of every command share.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const BUNKAI: &str = env!("CARGO_BIN_EXE_bunkai");

/// What a finished command left behind.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `bunkai` with these arguments, run from the repository's root.
pub fn bunkai(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Ran {
    run(&mut command(args))
}

/// The same, not yet run, for a test that sets its folder, input or environment.
pub fn command(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(BUNKAI);
    command
        .args(args)
        .current_dir(repository(""))
        .stdin(Stdio::null())
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} in stdout:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in stderr:\n{}", self.stderr);
        self
    }

    /// Bad input: exit 2, the cause on standard error, and no partial result.
    #[track_caller]
    pub fn refuses(self, cause: &str) -> Self {
        assert_eq!(self.stdout, "");
        self.exits(2).complains(cause)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// One of Exercism's canonical data files, which are kept outside the repository.
pub fn exercism_file(exercise: &str) -> PathBuf {
    repository(&format!("../shared/cases/exercism-{exercise}.json"))
}

pub fn exercism_cases(exercise: &str) -> Vec<Value> {
    let text =
        std::fs::read_to_string(exercism_file(exercise)).expect("Exercism's data in ../shared");
    let mut data: Value = serde_json::from_str(&text).unwrap();
    serde_json::from_value(data["cases"].take()).unwrap()
}

/// Runs `tests/browser/NAME.test.mjs`, which drives Chromium and finds the binary in `$BUNKAI`.
#[track_caller]
pub fn browser_test(name: &str) {
    let script = repository(&format!("tests/browser/{name}.test.mjs"));
    run(Command::new("node").arg(script).env("BUNKAI", BUNKAI)).exits(0);
}

/// For `#![proptest_config(seeded(cases))]`: the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Long enough for the most loaded machine. No test waits this long unless it fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}
