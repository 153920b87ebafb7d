//! A solution's file, made ready to be called.
//!
//! A *driver* is a small program in the solution's language that lists what the file offers and
//! calls it on request. It lives in `languages/<name>/driver/`, beside its `driver.toml`.

mod cache;
mod go;
mod java;
mod manifest;
mod rows;
mod rust;
#[cfg(test)]
mod tests;
mod trees;
mod workshop;

use std::path::Path;

pub use workshop::MAX_SOURCE_BYTES;

use crate::language::Language;
use crate::problem::Problem;
use crate::syntax::Outline;
use crate::system::process::Program;
use manifest::Build;
use workshop::Workshop;

/// A file that is built, if its language needs that. Dropping it removes all that was made.
pub struct Driver {
    workshop: Workshop,
}

impl Driver {
    #[cfg(test)]
    pub fn prepare(file: &Path) -> Result<Self, Problem> {
        Self::prepare_in(file, None)
    }

    /// `within` is a folder that is known to hold all of the file's project.
    pub fn prepare_in(file: &Path, within: Option<&Path>) -> Result<Self, Problem> {
        let workshop = Workshop::open(Language::of_solution(file)?, file, within)?;
        match workshop.manifest.build {
            Some(Build::Go) => go::build(&workshop)?,
            Some(Build::Java) => java::build(&workshop)?,
            Some(Build::Rust) => rust::build(&workshop)?,
            Some(Build::Trees) => trees::build(&workshop)?,
            None => {}
        }
        workshop.manifest.compile.iter().try_for_each(|command| workshop.build(command))?;
        Ok(Self { workshop })
    }

    /// The driver for this file's language, for a file that something else will build and call.
    pub fn without_building(file: &Path) -> Result<Self, Problem> {
        Ok(Self { workshop: Workshop::open(Language::of_solution(file)?, file, None)? })
    }

    /// The driver, with the solution loaded.
    pub fn server(&self) -> Result<Program, Problem> {
        self.workshop.program(&self.workshop.manifest.serve)
    }

    /// The solution, run as the program that its author would run.
    pub fn script(&self) -> Result<Program, Problem> {
        match &self.workshop.manifest.script {
            Some(command) => self.workshop.program(command),
            None => Ok(self.server()?.env("BUNKAI_SCRIPT", "1")),
        }
    }

    /// Where the driver itself lies, built if its language needs that.
    pub fn folder(&self) -> &Path {
        &self.workshop.driver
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
