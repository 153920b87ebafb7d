//! Builds a copy of a Rust solution, in which each module tells the driver what it holds.

mod calls;
mod items;
mod modules;
mod package;
mod rows;
mod scope;
mod types;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::rows::Rows;
use super::workshop::Workshop;
use crate::problem::Problem;
use modules::{Crate, OWN_MAIN};
use package::{NO_LIBRARY, Package};
use scope::Scope;

const DEEPEST_FILE: usize = 4;
const ROOTS: [&str; 2] = ["lib.rs", "main.rs"];

type CrateFiles = BTreeMap<PathBuf, String>;

/// The file is taken for a crate of its own, unless it builds only as a module of the one around it.
pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    let options = "--edition=2021 --crate-type=rlib --crate-name=bunkai_driver --cap-lints=allow";
    workshop.build(
        &["rustc", "driver/lib.rs"].into_iter().chain(options.split(' ')).collect::<Vec<_>>(),
    )?;

    let name = PathBuf::from(workshop.file_name());
    let own_modules = workshop.file.with_extension("");
    let folder = if own_modules.is_dir() { &own_modules } else { workshop.home() };
    let mut files = workshop.neighbours(folder, DEEPEST_FILE);
    files.insert(name.clone(), workshop.source.clone());
    build_crate(workshop, &files, &name, &name).or_else(|problem| match crate_around(workshop) {
        Some((files, root, file)) => build_crate(workshop, &files, &root, &file),
        None => Err(problem),
    })
}

/// The files of a crate that has the solution as a module, its root, and the solution's path.
fn crate_around(workshop: &Workshop) -> Option<(CrateFiles, PathBuf, PathBuf)> {
    let has_root = |folder: &&Path| ROOTS.iter().any(|root| folder.join(root).is_file());
    let folder = workshop.home().ancestors().take(DEEPEST_FILE).find(has_root)?;
    let file = workshop.file.strip_prefix(folder).ok()?.to_owned();
    let mut files = workshop.neighbours(folder, DEEPEST_FILE);
    files.insert(file.clone(), workshop.source.clone());
    let has_file = |root: &PathBuf| {
        *root != file && Crate::read(&files, root).modules.iter().any(|it| it.file == file)
    };
    let root = ROOTS.into_iter().map(PathBuf::from).find(has_file)?;
    Some((files, root, file))
}

fn build_crate(
    workshop: &Workshop,
    files: &CrateFiles,
    root: &Path,
    file: &Path,
) -> Result<(), Problem> {
    let whole = Crate::read(files, root);
    for (path, source) in files {
        workshop.write(Path::new("src").join(path), source)?;
    }
    for (path, source) in whole.sources(|number| addition(workshop, &whole, number)) {
        workshop.write(Path::new("src").join(path), &source)?;
    }
    let package = Package::around(workshop.home(), &whole.path_heads);
    compile(workshop, &package, &format!("src/{}", root.display()), &mut rows_of(&whole, file))
}

/// A file for each module.
fn rows_of(whole: &Crate, file: &Path) -> Vec<Rows> {
    let Some(home) = whole.modules.iter().find(|it| it.file == file) else { return Vec::new() };
    let rows = |(number, module)| Rows {
        file: rows_file(number),
        first_line: "pub fn bunkai_register(table: &mut bunkai_driver::Table) {".to_owned(),
        rows: Scope { whole, module, home }.rows(),
        last_line: "}".to_owned(),
    };
    whole.modules.iter().enumerate().map(rows).collect()
}

fn rows_file(module: usize) -> String {
    format!("bunkai_rows_{module}.rs")
}

/// What is added to a module, on one line. The first module is the root, which needs a `main`.
fn addition(workshop: &Workshop, whole: &Crate, number: usize) -> String {
    let rows = workshop.path(rows_file(number));
    let include = format!("include!({:?});", rows.to_string_lossy());
    if number > 0 {
        return include;
    }
    let script = if whole.has_main { OWN_MAIN } else { "" };
    format!(
        "{include} fn main() {{ if ::std::env::var_os(\"BUNKAI_SCRIPT\").is_some() \
        {{ let _ = {script}(); }} else {{ bunkai_driver::serve(bunkai_register); }} }}"
    )
}

fn compile(
    workshop: &Workshop,
    package: &Package,
    root: &str,
    rows: &mut [Rows],
) -> Result<(), Problem> {
    let driver =
        format!("--extern=bunkai_driver={}", workshop.path("libbunkai_driver.rlib").display());
    // Optimised for large inputs, but with the overflow checks that `cargo test` has.
    let flags =
        ["--cap-lints=allow", "-Copt-level=2", "-Cdebug-assertions=on", "-Cdebuginfo=0", &driver];
    if package.dependencies.is_empty() {
        let rustc = ["rustc", root, "--crate-name=solution", "--edition", &package.edition];
        return Rows::build(rows, workshop, &[&rustc[..], &flags, &["-o", "{program}"]].concat());
    }
    workshop.write(NO_LIBRARY, "")?;
    workshop.write("Cargo.toml", &package.manifest(root))?;
    let cargo = ["cargo", "rustc", "--quiet", "--bin=solution", "--target-dir=target", "--"];
    Rows::build(rows, workshop, &[&cargo[..], &flags].concat())?;
    workshop.adopt("target/debug/solution")
}

/// Reads `source` as a crate, and builds nothing.
#[cfg(any(test, fuzzing))]
pub fn scan(source: &str) {
    let root = PathBuf::from("lib.rs");
    let files = CrateFiles::from([(root.clone(), source.to_owned())]);
    let whole = Crate::read(&files, &root);
    drop((rows_of(&whole, &root), whole.sources(|number| number.to_string())));
}
