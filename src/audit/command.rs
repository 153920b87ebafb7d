//! The command that runs a project's tests, and how it is run again without building.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::copy::Copies;
use crate::language::{Language, TestCommand};
use crate::problem::Problem;
use crate::record::Store;
use crate::words::list;

/// A copy is built from nothing, and a property test that fails takes long to shrink its input.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(180);

pub enum Command {
    Starter(Box<TestCommand>),
    Own(Vec<String>),
}

pub struct Commands {
    pub first: TestCommand,
    pub again: TestCommand,
}

/// A language's `audit/audit.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    /// In a value, `$` and the variable's own name stand for what the user has set.
    environment: BTreeMap<String, String>,
    reruns: Vec<Rerun>,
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
    let command = match &settings.language {
        Some(name) if settings.command.is_empty() => {
            let language = Language::named(name)?;
            let framework = language.framework(settings.framework.as_deref())?;
            framework.check_installed(store.folder())?;
            Command::Starter(Box::new(TestCommand::of_starter(language, framework)?))
        }
        _ => Command::Own(settings.command),
    };
    Ok(command)
}

fn proposed(folder: &Path) -> Result<Command, Problem> {
    match Language::proposals_for(folder).as_slice() {
        [words] => Ok(Command::Own(words.clone())),
        [] => Err(Problem::new("the files in this folder do not show how its tests are run")
            .help("put the command that runs them after `--`")),
        several => {
            let shown = |it: &Vec<String>| shlex::try_join(it.iter().map(String::as_str)).ok();
            let choices = several.iter().filter_map(shown).map(|it| format!("`-- {it}`"));
            Err(Problem::new("this folder's tests could be run in more than one way")
                .help(format!("add {}", list(choices, "or"))))
        }
    }
}

impl Commands {
    pub fn of(command: &Command, language: &Language, copies: &Copies) -> Result<Self, Problem> {
        let manifest = language.file("audit/audit.toml").unwrap_or_default();
        let Manifest { mut environment, reruns } =
            toml::from_str(manifest).map_err(Problem::new)?;
        for (name, value) in &mut environment {
            *value = value.replace(&format!("${name}"), &env::var(name).unwrap_or_default());
        }
        let command = match command {
            Command::Starter(command) => (**command).clone(),
            Command::Own(words) => {
                let [original, copy] =
                    [&copies.original, &copies.hooked].map(|it| it.to_string_lossy());
                let moved = Vec::from_iter(words.iter().map(|it| it.replace(&*original, &copy)));
                // The program may lie in what is not copied, such as a virtual environment.
                TestCommand::own(&moved, &copies.hooked).or_else(|_| {
                    TestCommand::own(&[&words[..1], &moved[1..]].concat(), &copies.original)
                })?
            }
        };
        let mut first = command.for_a_copy(&environment, |_, _| ());
        first.time_limit = first.time_limit.max(TIME_FOR_A_RUN);
        let again = first.clone().for_a_copy(&environment, |program, arguments| {
            for rerun in reruns.iter().filter(|it| it.programs.iter().any(|name| name == program)) {
                if let Some(at) = arguments.iter().position(|it| *it == rerun.argument) {
                    arguments.splice(at..=at, rerun.becomes.clone());
                }
            }
        });
        Ok(Self { first, again })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_manifest_is_sound() {
        for manifest in Language::all().iter().filter_map(|it| it.file("audit/audit.toml")) {
            toml::from_str::<Manifest>(manifest).unwrap();
        }
    }
}
