//! The command that runs a project's tests, and how it is run again without building.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, mem, vec};

use serde::Deserialize;
use serde_json::json;

use super::copy::Copies;
use crate::language::{Language, SourceFile, TestCommand};
use crate::problem::Problem;
use crate::record::Store;
use crate::system::files;
use crate::words::list;

/// A copy is built from nothing, and a property test that fails takes long to shrink its input.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(180);

pub enum Command {
    Starter(Box<TestCommand>),
    Own(Vec<String>),
    /// Found from the project's files, so that bunkai may choose an equivalent.
    Proposed(Vec<String>),
    /// The project's files show none.
    Unknown,
}

/// The command, ready for the copy.
pub struct Commands {
    current: Way,
    /// They run the same tests, in case the current one does not start.
    spares: vec::IntoIter<Way>,
    has_built: bool,
    reruns: Vec<Rerun>,
}

struct Way {
    command: TestCommand,
    /// What the learner should know, if the command is not the project's own.
    note: Option<String>,
}

/// A language's `audit/audit.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AuditManifest {
    /// In a value, `$` and the variable's own name stand for what the user has set.
    environment: BTreeMap<String, String>,
    reruns: Vec<Rerun>,
    /// Its last word names the file that `audit/build.jinja` is written to.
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
        [] => Ok(Command::Unknown),
        several => {
            let shown = |it: &Vec<String>| shlex::try_join(it.iter().map(String::as_str)).ok();
            let choices = several.iter().filter_map(shown).map(|it| format!("`-- {it}`"));
            Err(Problem::new("this folder's tests could be run in more than one way")
                .help(format!("add {}", list(choices, "or"))))
        }
    }
}

impl AuditManifest {
    fn of(language: &Language) -> Result<Self, Problem> {
        toml::from_str(language.file("audit/audit.toml").unwrap_or_default()).map_err(Problem::new)
    }
}

impl Commands {
    pub fn of(command: &Command, language: &Language, copies: &Copies) -> Result<Self, Problem> {
        let AuditManifest { mut environment, reruns, lent_command } = AuditManifest::of(language)?;
        for (name, value) in &mut environment {
            *value = value.replace(&format!("${name}"), &env::var(name).unwrap_or_default());
        }
        let way = |command: TestCommand, note| {
            let mut command = command.for_a_copy(&environment);
            command.time_limit = command.time_limit.max(TIME_FOR_A_RUN);
            Way { command, note }
        };
        let run = |words: &[String], note| moved_to(copies, words).map(|it| way(it, note));
        let lent = |why: &str| {
            let note = format!("{why}, so bunkai lent it a build file.");
            lend(language, lent_command.last()?, copies).map(|()| run(&lent_command, Some(note)))
        };
        let ways = match command {
            Command::Starter(command) => vec![Ok(way((**command).clone(), None))],
            Command::Own(words) => vec![run(words, None)],
            Command::Proposed(words) => {
                let why = "The project's own command did not run here";
                let equivalent = Language::equivalent_of(words)
                    .map(|it| run(it, Some(format!("{why}, so bunkai ran `{}`.", it.join(" ")))));
                [run(words, None)].into_iter().chain(equivalent).chain(lent(why)).collect()
            }
            Command::Unknown => Vec::from_iter(lent("The project shows no way to run its tests")),
        };
        let why_not = ways.iter().find_map(|it| it.as_ref().err().cloned()).unwrap_or_else(|| {
            Problem::new("the files in this folder do not show how its tests are run")
                .help("put the command that runs them after `--`")
        });
        let mut spares = Vec::from_iter(ways.into_iter().flatten()).into_iter();
        let current = spares.next().ok_or(why_not)?;
        Ok(Self { current, spares, has_built: false, reruns })
    }

    /// The command for the next run, and whether that run is the one that builds.
    pub fn take(&mut self) -> (TestCommand, bool) {
        let (mut command, builds) =
            (self.current.command.clone(), !mem::replace(&mut self.has_built, true));
        for Rerun { programs, argument, becomes } in self.reruns.iter().filter(|_| !builds) {
            command.replace_argument(programs, argument, becomes);
        }
        (command, builds)
    }

    /// False if there is none.
    pub fn turn_to_a_spare(&mut self) -> bool {
        self.has_built = false;
        self.spares.next().map(|spare| self.current = spare).is_some()
    }

    pub fn note(&self) -> Option<String> {
        self.current.note.clone()
    }
}

/// Writes the language's build file into the copy, unless its template gives up on this project.
fn lend(language: &Language, name: &str, copies: &Copies) -> Option<()> {
    let sources = SourceFile::all_in(&copies.untouched).ok()?;
    let code = String::from_iter(sources.into_iter().map(|it| it.text));
    let files = ignore::Walk::new(&copies.untouched).flatten();
    let extensions = BTreeSet::from_iter(
        files.filter_map(|it| Some(it.path().extension()?.to_str()?.to_owned())),
    );
    let build =
        language.render("audit/build.jinja", json!({ "code": code, "extensions": extensions }));
    files::write(&copies.hooked.join(name), &build.ok()?).ok()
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
