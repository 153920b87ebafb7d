//! Finds out whether a language works on this computer, by doing in a temporary folder what a
//! learner will do: start a kata, run its tests, and check it. A tool that is on the `PATH` may
//! still be a stub, too old or half installed, and only a real run shows that.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::starter::{self, Beginning};
use crate::judge::{Check, Location, Options};
use crate::kata::Kata;
use crate::language::{Ending, Framework, Language, Light, TestCommand, excerpt};
use crate::problem::Problem;
use crate::system::files::temporary_folder;
use crate::system::new_files;
use crate::system::process::{Limits, Program};

/// Its shameless starter has a known outcome in every language: green, and not yet general.
const KATA: &str = "diamond";

const INSTALLATION: Limits = Limits { time: Duration::from_secs(300), output: 1 << 16 };
const VERSION: Limits = Limits { time: Duration::from_secs(20), output: 1000 };
const LINES_QUOTED: usize = 4;

/// How a language fared.
pub struct Health {
    pub tests: Result<(), Problem>,
    pub check: Result<(), Problem>,
}

impl Health {
    /// `begin` is told each stage, since a first run may download for minutes.
    pub fn of(
        language: &'static Language,
        framework: &Framework,
        begin: impl Fn(&str),
    ) -> Result<Self, Problem> {
        let kata = Kata::find(KATA)?;
        let folder = temporary_folder("doctor")?;
        let files = starter::files(&kata, language, framework, Beginning::Shameless)?;
        new_files::create(folder.path(), &files, "try again", || Ok(()))?;
        let solution = folder.path().join(starter::solution_file(&kata.folder, language)?);

        let tests = TestCommand::of_starter(language, framework).and_then(|command| {
            if let Some(installation) = &framework.installation {
                begin(&format!("running `{}`", installation.command));
                run(&installation.command, folder.path(), INSTALLATION)?;
            }
            begin("running a starter's tests");
            pass(command, folder.path())
        });
        begin("checking a solution");
        Ok(Self { tests, check: check(&kata, &solution) })
    }

    pub fn works(&self) -> bool {
        self.tests.is_ok() && self.check.is_ok()
    }
}

/// On macOS, `git` may be a stub that offers to install the real one.
pub fn git() -> Result<(), Problem> {
    run("git --version", &std::env::temp_dir(), VERSION)
}

fn run(command: &str, folder: &Path, limits: Limits) -> Result<(), Problem> {
    let mut words = command.split(' ');
    let program = Program::new(words.next().unwrap_or_default()).args(words);
    let finished = program.in_folder(folder).run_merged(limits)?;
    match finished.ending {
        Ending::Exited(0) => Ok(()),
        Ending::TimedOut => Err(too_slow(&format!("`{command}`"), limits.time)),
        _ => Err(quoting(&format!("`{command}` failed"), &finished.stdout.text())),
    }
}

fn pass(command: TestCommand, folder: &Path) -> Result<(), Problem> {
    let run = command.clone().for_a_copy(&BTreeMap::new()).run(folder)?;
    match run.reading.light {
        // Without counts, green would mean only that some program exited with 0.
        Light::Green if run.reading.counts.is_some() => Ok(()),
        Light::Timeout => Err(too_slow("a starter's tests", command.time_limit)),
        _ => Err(quoting("a starter's tests should pass, and did not", &run.output)),
    }
}

fn check(kata: &Kata, solution: &Path) -> Result<(), Problem> {
    let check = Check { kata, options: &Options::default(), progress: &|_| () };
    match check.judge(&Location::at(solution.to_owned()))?.right_for {
        Some(_) => Ok(()),
        None => Err(Problem::new("a known solution did not give the answers that it should")),
    }
}

fn too_slow(what: &str, limit: Duration) -> Problem {
    Problem::new(format!(
        "{what} took more than {} s; a first run may have much to download, so try again",
        limit.as_secs()
    ))
}

fn quoting(cause: &str, output: &str) -> Problem {
    Problem::new(format!("{cause}\n{}", excerpt(output, LINES_QUOTED)).trim_end())
}
