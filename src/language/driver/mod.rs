//! A solution's file, made ready to be called.
//!
//! A *driver* is a small program in the solution's language that lists what the file offers and
//! calls it on request. It lives in `languages/<name>/driver/`, beside its `driver.toml`.

mod go;
mod java;
#[cfg(test)]
mod loading_tests;
mod manifest;
#[cfg(test)]
mod protocol_tests;
mod rows;
mod rust;
mod template;
mod workshop;

use std::path::Path;

use template::fill;

use crate::language::Language;
use crate::problem::Problem;
use crate::syntax::Outline;
use crate::system::process::Program;
use crate::words;
use manifest::{Build, Manifest};
use workshop::Workshop;

/// A file that is built, if its language needs that. Dropping it removes all that was made.
pub struct Driver {
    manifest: Manifest,
    workshop: Workshop,
}

impl Driver {
    pub fn prepare(file: &Path) -> Result<Self, Problem> {
        let language = language_of(file)?;
        let manifest = Manifest::of(language)?;
        let workshop = Workshop::open(language, file, manifest.environment.clone())?;
        match manifest.build {
            Some(Build::Go) => go::build(&workshop)?,
            Some(Build::Java) => java::build(&workshop)?,
            Some(Build::Rust) => rust::build(&workshop)?,
            None => {}
        }
        Ok(Self { manifest, workshop })
    }

    /// The driver, with the solution loaded.
    pub fn server(&self) -> Result<Program, Problem> {
        self.workshop.program(&self.manifest.serve)
    }

    /// The solution, run as the program that its author would run.
    pub fn script(&self) -> Result<Program, Problem> {
        match &self.manifest.script {
            Some(command) => self.workshop.program(command),
            None => Ok(self.server()?.env("BUNKAI_SCRIPT", "1")),
        }
    }

    pub fn source(&self) -> &str {
        &self.workshop.source
    }

    pub fn language(&self) -> &'static Language {
        self.workshop.language
    }

    /// The literals of the solution's file, and whether it has any logic. It is read on each call.
    pub fn outline(&self) -> Outline {
        self.language().outline(self.source())
    }
}

/// Reads `source` as each language that is built would, and builds nothing.
#[cfg(any(test, fuzzing))]
pub fn scan(source: &str) {
    go::scan(source);
    drop((java::proper_path(source, Path::new("A.java")), java::without_extras(source)));
    rust::scan(source);
}

fn language_of(file: &Path) -> Result<&'static Language, Problem> {
    let name = file.display();
    if file.is_dir() {
        return Err(Problem::new(format!("{name} is a folder"))
            .help("name the file in it that holds the solution"));
    }
    Language::of_file(file).ok_or_else(|| {
        let known = words::list(Language::all().iter().map(Language::title), "or");
        Problem::new(format!("{name} is not named as a file in {known} is"))
            .help("for any other language, put the command that runs it after `--`")
    })
}
