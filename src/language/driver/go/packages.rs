//! Copies of the other packages of a solution's own module, which its files import.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::GoFile;
use crate::language::driver::rows::Rows;
use crate::language::driver::workshop::Workshop;
use crate::problem::Problem;
use crate::syntax::{Edits, Tree};

const FOLDER: &str = "imported";
/// How many folders, from the solution's upwards, may be the root of a project without a `go.mod`.
const ROOTS_TRIED: usize = 4;

pub struct Packages<'a> {
    workshop: &'a Workshop,
    /// The module's folder and its path.
    module: Option<(&'a Path, String)>,
    /// Where each copy came from. Its place here is its number.
    originals: Vec<PathBuf>,
    /// For each copy, a function that adds what it declares to the driver's table.
    pub rows: Vec<Rows>,
}

impl<'a> Packages<'a> {
    pub fn new(workshop: &'a Workshop) -> Self {
        // An earlier build may have numbered them in another order.
        drop(fs::remove_dir_all(workshop.path(FOLDER)));
        let module = workshop.home().ancestors().find_map(|folder| {
            let manifest = Some(folder.join("go.mod")).filter(|it| it.is_file())?;
            Some((folder, module_path(&fs::read_to_string(manifest).ok()?)?.to_owned()))
        });
        Self { workshop, module, originals: Vec::new(), rows: Vec::new() }
    }

    /// The source of a file in `folder`, importing a copy of each package of its own module.
    pub fn redirect(&mut self, source: &str, folder: &Path) -> Result<String, Problem> {
        let Some(tree) = Tree::parse("go", source) else { return Ok(source.to_owned()) };
        let imports = tree.root().descendants().filter(|it| it.kind() == "import_spec");
        let mut edits = Edits::default();
        for path in imports.filter_map(|import| import.field("path")) {
            if let Some(original) = self.find(path.text().trim_matches(['"', '`']), folder) {
                edits.replace(path.range(), import_path(self.copy(original)?));
            }
        }
        Ok(edits.applied_to(source))
    }

    /// What the main file must import to call `calls`.
    pub fn imports(&self) -> String {
        let import = |number| format!("import bunkai{number} {}; ", import_path(number));
        (0..self.originals.len()).map(import).collect()
    }

    pub fn calls(&self) -> String {
        let call = |number| format!("bunkai{number}.BunkaiFill(&bunkaiTable); ");
        (0..self.originals.len()).map(call).collect()
    }

    fn find(&self, import: &str, importer: &Path) -> Option<PathBuf> {
        let home = self.workshop.home();
        let candidates = match &self.module {
            _ if import.starts_with('.') => vec![importer.join(import)],
            Some((root, path)) => vec![root.join(Path::new(import).strip_prefix(path).ok()?)],
            None => guesses(import, home),
        };
        let home = home.canonicalize().ok()?;
        let mut folders = candidates.iter().filter_map(|folder| folder.canonicalize().ok());
        let found = folders.find(|folder| *folder != home && !self.files_in(folder).is_empty())?;
        (!self.is_standard(import)).then_some(found)
    }

    /// A project may have a folder named `strings`, or a module named `math`.
    fn is_standard(&self, import: &str) -> bool {
        !import.contains('.')
            && matches!(self.workshop.complaint_of(&["go", "list", "--", import]), Ok(None))
    }

    /// Each file of the package in a folder, and its text as it was written.
    fn files_in(&self, folder: &Path) -> Vec<(GoFile, String)> {
        let sources = self.workshop.neighbours(folder, 1).into_iter();
        sources
            .filter(|(path, _)| !path.to_string_lossy().ends_with("_test.go"))
            .map(|(path, source)| (GoFile::read(&path.to_string_lossy(), &source, false), source))
            .filter(|(file, _)| file.package != "main")
            .collect()
    }

    fn copy(&mut self, original: PathBuf) -> Result<usize, Problem> {
        if let Some(number) = self.originals.iter().position(|it| *it == original) {
            return Ok(number);
        }
        let number = self.originals.len();
        self.originals.push(original.clone());
        let (files, sources): (Vec<_>, Vec<_>) = self.files_in(&original).into_iter().unzip();
        for (file, source) in files.iter().zip(sources) {
            let source = self.redirect(&source, &original)?;
            self.workshop.write(format!("{FOLDER}/{number}/{}", file.name), &source)?;
        }
        let package = files.first().map(|file| file.package.as_str()).unwrap_or_default();
        self.rows.push(Rows {
            file: format!("{FOLDER}/{number}/bunkai_rows.go"),
            first_line: format!(
                "package {package}; import bunkaiDriver \"bunkai/driver\"; \
                func BunkaiFill(bunkaiTable *bunkaiDriver.Table) {{"
            ),
            rows: GoFile::rows_of(&files),
            last_line: "}".to_owned(),
        });
        Ok(number)
    }
}

fn import_path(number: usize) -> String {
    format!("\"bunkai/{FOLDER}/{number}\"")
}

fn module_path(manifest: &str) -> Option<&str> {
    let rest = manifest.lines().find_map(|line| line.trim().strip_prefix("module"))?;
    Some(rest.split_whitespace().next()?.trim_matches('"'))
}

/// The folders near `home` that end as `import` does, the longest match first.
fn guesses(import: &str, home: &Path) -> Vec<PathBuf> {
    let ends = std::iter::successors(Some(import), |rest| Some(rest.split_once('/')?.1));
    ends.flat_map(|end| home.ancestors().take(ROOTS_TRIED).map(move |root| root.join(end)))
        .collect()
}
