//! The copies of a project in which an audit works, so that the learner's folder is only read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::language::is_build_output;
use crate::problem::Problem;
use crate::system::{files, interrupt};
use crate::words::thousands;

const MAX_ENTRIES: usize = 50_000;
const LIBRARIES: &str = "node_modules";
/// Libraries that find the project by their own real place, and would work in the learner's folder
/// if they were only linked. `.bin` leads to them.
const SELF_LOCATING: [&str; 5] = [".bin", "nx", "@nx", "@nrwl", "app-root-path"];
/// Build output that the tests need, and that finds the project's code by its own place.
const NEEDED: [&str; 2] = ["vendor", ".bundle"];
/// A folder that holds this can be imported only if its name is an identifier.
const PYTHON_PACKAGE: &str = "__init__.py";
const HISTORIES: [&str; 2] = [".git", ".bunkai"];

/// Dropping it removes them.
pub struct Copies {
    pub original: PathBuf,
    /// Where the judge calls the solution.
    pub untouched: PathBuf,
    /// Where the tests run.
    pub hooked: PathBuf,
    folder: TempDir,
}

impl Copies {
    pub fn of(project: &Path) -> Result<Self, Problem> {
        let original =
            dunce::canonicalize(project).map_err(|it| Problem::io("read", project, &it))?;
        let folder = files::temporary_folder("audit")?;
        // Some projects import themselves by the name of their folder.
        let mut name = original.file_name().map_or("project".into(), |it| it.to_string_lossy());
        if original.join(PYTHON_PACKAGE).is_file() {
            name = name.replace(|it: char| !it.is_alphanumeric(), "_").into();
        }
        let [untouched, hooked] = ["own", "hooked"].map(|it| folder.path().join(it).join(&*name));
        let copies = Self { original, untouched, hooked, folder };
        for top in [&copies.untouched, &copies.hooked] {
            Copier { copies: &copies, top, entries: 0 }
                .copy_folder(&copies.original, Path::new(""))?;
        }
        let mut above = copies.original.ancestors().skip(1).map(|it| it.join(LIBRARIES));
        if let Some(libraries) = above.find(|it| it.is_dir()) {
            lend(&libraries, &copies.scratch(LIBRARIES))
                .map_err(|error| Problem::io("link to", &libraries, &error))?;
        }
        Ok(copies)
    }

    fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn mailbox(&self) -> PathBuf {
        self.scratch("calls")
    }

    /// The copies are gone by the time that a message is read.
    pub fn in_the_learners_terms(&self, problem: Problem) -> Problem {
        let original = self.original.to_string_lossy();
        let renamed = |text: String| {
            let copies = [&self.untouched, &self.hooked].into_iter();
            copies.fold(text, |text, copy| text.replace(&*copy.to_string_lossy(), &original))
        };
        Problem { cause: renamed(problem.cause), help: problem.help.map(renamed), ..problem }
    }
}

/// Where `file` will be in a copy of `project`.
pub fn path_within(project: &Path, file: &Path) -> Result<PathBuf, Problem> {
    let real = |path| dunce::canonicalize(path).map_err(|it| Problem::io("read", path, &it));
    real(file)?.strip_prefix(real(project)?).map(Path::to_owned).map_err(|_| {
        Problem::new(format!("{} is not in the current folder", file.display()))
            .help("to name a solution's file, go to the folder in which its tests are run")
    })
}

struct Copier<'a> {
    copies: &'a Copies,
    top: &'a Path,
    entries: usize,
}

impl Copier<'_> {
    /// `place` is the folder's path in the copy.
    fn copy_folder(&mut self, from: &Path, place: &Path) -> Result<(), Problem> {
        let listed = fs::create_dir_all(self.top.join(place)).and_then(|()| fs::read_dir(from));
        for entry in listed.map_err(|error| Problem::io("copy", from, &error))?.flatten() {
            self.entries += 1;
            if self.entries > MAX_ENTRIES || interrupt::requested() {
                let (name, most) = (self.copies.original.display(), thousands(MAX_ENTRIES));
                return Err(Problem::new(format!("{name} holds more than {most} files"))
                    .help("name the folder in it that holds the project"));
            }
            self.copy_entry(&entry.path(), &place.join(entry.file_name()))?;
        }
        Ok(())
    }

    fn copy_entry(&mut self, from: &Path, place: &Path) -> Result<(), Problem> {
        // A link that leads nowhere is of no use to the tests.
        let Ok(real) = dunce::canonicalize(from) else { return Ok(()) };
        let to = self.top.join(place);
        let is_needed = NEEDED.iter().any(|name| place.starts_with(name));
        let is_left_out = HISTORIES.iter().any(|name| place.ends_with(name))
            || is_build_output(place, real.is_dir()) && !is_needed
            || real.starts_with(self.copies.folder.path())
            || self.copies.original.starts_with(&real);
        let copied = match real.strip_prefix(&self.copies.original) {
            _ if place.ends_with(LIBRARIES) && real.is_dir() => lend(&real, &to),
            _ if is_left_out => Ok(()),
            Ok(inside) if cfg!(unix) && from.is_symlink() => link(&self.top.join(inside), &to),
            _ if real.is_dir() => return self.copy_folder(&real, place),
            _ if real.is_file() => fs::copy(&real, &to).map(drop),
            _ => Ok(()),
        };
        copied.map_err(|error| Problem::io("copy", from, &error))
    }
}

/// Libraries are too many to copy. Each gets its own link, since runners keep caches beside them.
fn lend(libraries: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(libraries)?.flatten() {
        let name = entry.file_name();
        if SELF_LOCATING.iter().any(|it| name == *it) {
            duplicate(&entry.path(), &to.join(name))?;
        } else if !name.to_string_lossy().starts_with('.') {
            link(&entry.path(), &to.join(name))?;
        }
    }
    Ok(())
}

/// A relative link stays one, and so leads to the copy.
fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    match fs::read_link(from) {
        Ok(target) if cfg!(unix) => link(&target, to),
        _ if !from.is_dir() => fs::copy(from, to).map(drop),
        _ => {
            fs::create_dir_all(to)?;
            let mut entries = fs::read_dir(from)?.flatten();
            entries.try_for_each(|it| duplicate(&it.path(), &to.join(it.file_name())))
        }
    }
}

#[cfg(unix)]
fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Windows lets few users make links.
#[cfg(not(unix))]
fn link(target: &Path, link: &Path) -> io::Result<()> {
    duplicate(target, link)
}
