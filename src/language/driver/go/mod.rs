//! Builds a copy of a Go solution as `package main`, with a table of what it declares.

mod file;
mod packages;
mod rows;

use super::rows::Rows;
use super::workshop::Workshop;
use crate::problem::Problem;
use file::{GoFile, OWN_MAIN};
use packages::Packages;

const MAIN_FILE: &str = "bunkai_main.go";

/// With the rest of its package, or alone if that fails: a neighbour may be anything.
pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    workshop.build(&["go", "mod", "init", "bunkai"])?;
    let own = GoFile::read(&workshop.file_name(), &workshop.source, true);
    let mut files = vec![own.clone()];
    for (path, source) in workshop.neighbours(workshop.home(), 1) {
        let name = path.to_string_lossy();
        // A file with nothing to call stands for its package.
        let neighbour = GoFile::read(&name, &source, !own.has_entries);
        if !name.ends_with("_test.go") && files.iter().all(|file| file.goes_with(&neighbour)) {
            files.push(neighbour);
        }
    }
    build_files(workshop, &files).or_else(|problem| match files.len() {
        1 => Err(problem),
        _ => build_files(workshop, &[own]).map_err(|alone| likelier(problem, alone)),
    })
}

/// What is undefined in a file alone is probably in a neighbour.
fn likelier(together: Problem, alone: Problem) -> Problem {
    if alone.cause.contains("undefined") { together } else { alone }
}

fn build_files(workshop: &Workshop, files: &[GoFile]) -> Result<(), Problem> {
    let mut command = vec!["go", "build", "-gcflags=-e", "-gcflags=bunkai/imported/...=-e"];
    command.extend(["-o", "{program}", MAIN_FILE]);
    let mut packages = Packages::new(workshop);
    for file in files {
        workshop.write(&file.name, &packages.redirect(&file.source, workshop.home())?)?;
        command.push(&file.name);
    }
    let script = if files.iter().any(|file| file.has_main) { OWN_MAIN } else { "func() {}" };
    let (imports, calls) = (packages.imports(), packages.calls());
    packages.rows.push(Rows {
        file: MAIN_FILE.to_owned(),
        first_line: format!(
            "package main; import bunkaiDriver \"bunkai/driver\"; {imports}\
            func main() {{ var bunkaiTable bunkaiDriver.Table"
        ),
        rows: GoFile::rows_of(files),
        last_line: format!("{calls}bunkaiTable.Serve({script}) }}"),
    });
    Rows::build(&mut packages.rows, workshop, &command)
}

/// Reads `source` as a file of a package, and builds nothing.
#[cfg(any(test, fuzzing))]
pub fn scan(source: &str) {
    GoFile::read("a.go", source, true);
}
