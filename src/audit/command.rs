//! The command that runs a project's tests, and how it is run again without building.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, mem};

use serde::Deserialize;

use super::copy::Copies;
use crate::language::{Language, SourceFile, TestCommand};
use crate::problem::Problem;
use crate::record::Store;
use crate::system::files;
use crate::words::list;

/// A copy is built from nothing, and a property test that fails takes long to shrink its input.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(180);
const LENT: &str = "audit/lent";

pub enum Command {
    Starter(Box<TestCommand>),
    Own(Vec<String>),
    /// Found from the project's files, so that bunkai may choose an equivalent.
    Proposed(Vec<String>),
    /// For a project with no build file, to which this language lends those in its `audit/lent/`.
    Lent(&'static Language),
}

/// The command, ready for the copy.
pub struct Commands {
    current: TestCommand,
    has_built: bool,
    reruns: Vec<Rerun>,
    /// Runs the same tests, in case the first command does not start. With its words.
    spare: Option<(TestCommand, String)>,
    /// What the learner should know, if the command is not the project's own.
    pub note: Option<String>,
}

/// A language's `audit/audit.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AuditManifest {
    /// In a value, `$` and the variable's own name stand for what the user has set.
    environment: BTreeMap<String, String>,
    reruns: Vec<Rerun>,
    lent_command: Vec<String>,
}

/// In the later runs of one of these `programs`, an `argument` `becomes` others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rerun {
    programs: Vec<String>,
    argument: String,
    becomes: Vec<String>,
}

/// The top of the project, and its command: the `words` given, a practice's, or the one proposed.
pub fn find(folder: &Path, words: &[String]) -> Result<(PathBuf, Command), Problem> {
    if !folder.is_dir() {
        return Err(Problem::new(format!("{} is not a folder", folder.display()))
            .help("name the folder that holds the solution and its tests"));
    }
    if !words.is_empty() {
        return Ok((folder.to_owned(), Command::Own(words.to_vec())));
    }
    let Ok(store) = Store::find(folder) else { return Ok((folder.to_owned(), proposed(folder)?)) };
    Ok((store.folder().to_owned(), of_practice(&store)?))
}

pub fn of_practice(store: &Store) -> Result<Command, Problem> {
    let settings = store.settings()?;
    Ok(match store.starter_command(&settings)? {
        Some(command) => Command::Starter(Box::new(command)),
        None => Command::Own(settings.command),
    })
}

fn proposed(folder: &Path) -> Result<Command, Problem> {
    match Language::proposals_for(folder).as_slice() {
        [words] => Ok(Command::Proposed(words.clone())),
        [] => lender(folder)?.map(Command::Lent).ok_or_else(|| {
            Problem::new("the files in this folder do not show how its tests are run")
                .help("put the command that runs them after `--`")
        }),
        several => {
            let shown = |it: &Vec<String>| shlex::try_join(it.iter().map(String::as_str)).ok();
            let choices = several.iter().filter_map(shown).map(|it| format!("`-- {it}`"));
            Err(Problem::new("this folder's tests could be run in more than one way")
                .help(format!("add {}", list(choices, "or"))))
        }
    }
}

fn lender(folder: &Path) -> Result<Option<&'static Language>, Problem> {
    let tests = SourceFile::all_in(folder)?.into_iter().filter(SourceFile::is_test);
    Ok(tests.map(|it| it.language).find(|it| !it.files(LENT).is_empty()))
}

impl AuditManifest {
    fn of(language: &Language) -> Result<Self, Problem> {
        toml::from_str(language.file("audit/audit.toml").unwrap_or_default()).map_err(Problem::new)
    }
}

impl Commands {
    pub fn of(command: &Command, language: &Language, copies: &Copies) -> Result<Self, Problem> {
        let AuditManifest { mut environment, reruns, .. } = AuditManifest::of(language)?;
        for (name, value) in &mut environment {
            *value = value.replace(&format!("${name}"), &env::var(name).unwrap_or_default());
        }
        let for_the_copy = |command: TestCommand| {
            let mut command = command.for_a_copy(&environment);
            command.time_limit = command.time_limit.max(TIME_FOR_A_RUN);
            command
        };
        let mut note = None;
        let (current, spare) = match command {
            Command::Starter(command) => ((**command).clone(), None),
            Command::Own(words) => (moved_to(copies, words)?, None),
            Command::Proposed(words) => (moved_to(copies, words)?, Language::equivalent_of(words)),
            Command::Lent(lender) => {
                for (path, text) in lender.files(LENT) {
                    files::write(&copies.hooked.join(path), text)?;
                }
                note = Some("The project has no build file, so bunkai lent it one.".to_owned());
                (moved_to(copies, &AuditManifest::of(lender)?.lent_command)?, None)
            }
        };
        let spare =
            spare.and_then(|it| Some((for_the_copy(moved_to(copies, it).ok()?), it.join(" "))));
        Ok(Self { current: for_the_copy(current), has_built: false, reruns, spare, note })
    }

    /// The command for the next run, and whether that run is the one that builds.
    pub fn take(&mut self) -> (TestCommand, bool) {
        let (mut command, builds) =
            (self.current.clone(), !mem::replace(&mut self.has_built, true));
        for Rerun { programs, argument, becomes } in self.reruns.iter().filter(|_| !builds) {
            command.replace_argument(programs, argument, becomes);
        }
        (command, builds)
    }

    /// False if there is none.
    pub fn turn_to_the_spare(&mut self) -> bool {
        let Some((command, words)) = self.spare.take() else { return false };
        let note = format!("The project's own command did not run here, so bunkai ran `{words}`.");
        (self.current, self.has_built, self.note) = (command, false, Some(note));
        true
    }
}

fn moved_to(copies: &Copies, words: &[String]) -> Result<TestCommand, Problem> {
    let [original, copy] = [&copies.original, &copies.hooked].map(|it| it.to_string_lossy());
    let moved = Vec::from_iter(words.iter().map(|it| it.replace(&*original, &copy)));
    // The program may lie in what is not copied, such as a virtual environment.
    let unmoved_program = Vec::from_iter(words.iter().take(1).chain(moved.iter().skip(1)).cloned());
    TestCommand::own(&moved, &copies.hooked)
        .or_else(|_| TestCommand::own(&unmoved_program, &copies.original))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_manifest_is_sound() {
        for language in Language::all() {
            AuditManifest::of(language).unwrap();
        }
    }
}
