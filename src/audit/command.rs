//! The command that runs a project's tests, and how it is run again without building.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{mem, vec};

use super::copy::Copies;
use super::manifest::{AuditManifest, Rerun};
use super::ways::{self, Way};
use crate::language::{SourceFile, TestCommand};
use crate::problem::Problem;
use crate::record::Store;

/// A copy is built from nothing, and a property test that fails takes long to shrink its input.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(180);

pub enum Command {
    Starter(Box<TestCommand>),
    Own(Vec<String>),
    /// To be found from the project's files, once it is known where its solution is.
    Sought,
}

/// The command, ready for the copy.
pub struct Commands {
    current: Way,
    /// They run the same tests, in case the current one does not.
    spares: vec::IntoIter<Way>,
    has_built: bool,
    manifest: AuditManifest,
}

/// The top of the project, and its command: the `words` given, a practice's, or one to be sought.
pub fn find(folder: &Path, words: &[String]) -> Result<(PathBuf, Command), Problem> {
    if !folder.is_dir() {
        return Err(Problem::new(format!("{} is not a folder", folder.display()))
            .help("name the folder that holds the solution and its tests"));
    }
    if !words.is_empty() {
        return Ok((folder.to_owned(), Command::Own(words.to_vec())));
    }
    let Ok(store) = Store::find(folder) else { return Ok((folder.to_owned(), Command::Sought)) };
    Ok((store.folder().to_owned(), of_practice(&store)?))
}

pub fn of_practice(store: &Store) -> Result<Command, Problem> {
    let settings = store.settings()?;
    Ok(match store.starter_command(&settings)? {
        Some(command) => Command::Starter(Box::new(command)),
        None => Command::Own(settings.command),
    })
}

impl Commands {
    pub fn of(command: &Command, solution: &SourceFile, copies: &Copies) -> Result<Self, Problem> {
        let (manifest, top) = (AuditManifest::of(solution.language)?, Path::new(""));
        let (current, spares) = match command {
            Command::Starter(command) => {
                let (command, folder) = ((**command).clone(), copies.hooked.clone());
                (Way { command, folder, note: None, loan: None }, Vec::new())
            }
            Command::Own(words) => (Way::of(words, top, copies)?, Vec::new()),
            Command::Sought => ways::seek(solution, &manifest, copies)?,
        };
        Ok(Self { current, spares: spares.into_iter(), has_built: false, manifest })
    }

    /// The way to make the next run, and whether that run is the one that builds.
    pub fn take(&mut self) -> Result<(Way, bool), Problem> {
        let builds = !mem::replace(&mut self.has_built, true);
        if let Some(loan) = self.current.loan.as_ref().filter(|_| builds) {
            loan.put_into(&self.current.folder)?;
        }
        let mut command = self.current.command.clone().for_a_copy(&self.manifest.environment);
        command.time_limit = command.time_limit.max(TIME_FOR_A_RUN);
        for Rerun { programs, argument, becomes } in self.manifest.reruns.iter().filter(|_| !builds)
        {
            command.replace_argument(programs, argument, becomes);
        }
        Ok((Way { command, ..self.current.clone() }, builds))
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
