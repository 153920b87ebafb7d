//! The temporary folder in which a solution is built and run, so that nothing lands beside it.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::fill;
use crate::language::Language;
use crate::problem::Problem;
use crate::system::process::{Ending, Limits, Program};
use crate::system::text::Source;

const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// A solution may lie in a home folder, all of which is not its project.
const MAX_ENTRIES_SEARCHED: usize = 2000;
const BUILD: Limits = Limits { time: Duration::from_secs(180), output: 1 << 20 };
const COMPILER_LINES_SHOWN: usize = 20;

pub struct Workshop {
    pub language: &'static Language,
    /// Absolute.
    pub file: PathBuf,
    pub source: String,
    environment: BTreeMap<String, String>,
    folder: TempDir,
}

impl Workshop {
    /// A new folder, with the language's driver in `driver/` and the file as UTF-8 in `source.txt`.
    pub fn open(
        language: &'static Language,
        file: &Path,
        environment: BTreeMap<String, String>,
    ) -> Result<Self, Problem> {
        let source = read(file)?;
        let file = std::path::absolute(file).map_err(|error| Problem::io("find", file, &error))?;
        let folder = TempDir::with_prefix("bunkai-check-")
            .map_err(|error| Problem::io("make a folder in", &std::env::temp_dir(), &error))?;
        let workshop = Self { language, file, source, environment, folder };
        for (name, text) in language.files("driver") {
            workshop.write(Path::new("driver").join(name), text)?;
        }
        workshop.write("source.txt", &workshop.source)?;
        Ok(workshop)
    }

    pub fn file_name(&self) -> String {
        self.file.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The folder that the solution lies in.
    pub fn home(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, text: &str) -> Result<(), Problem> {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| Problem::io("write", &path, &error))
    }

    /// The other readable files in the solution's language, by their paths from `root`.
    pub fn neighbours(&self, root: &Path, depth: usize) -> BTreeMap<PathBuf, String> {
        let walk = ignore::WalkBuilder::new(root)
            .standard_filters(false)
            .hidden(true)
            .max_depth(Some(depth))
            .filter_entry(|entry| entry.file_name() != "target")
            .build();
        walk.take(MAX_ENTRIES_SEARCHED)
            .flatten()
            .map(ignore::DirEntry::into_path)
            .filter(|path| path.extension() == self.file.extension() && *path != self.file)
            .filter(|path| path.is_file())
            .filter_map(|path| Some((path.strip_prefix(root).ok()?.to_owned(), read(&path).ok()?)))
            .collect()
    }

    /// A command from a manifest or a build, to run in this folder.
    pub fn program(&self, command: &[impl AsRef<str>]) -> Result<Program, Problem> {
        let mut words = command.iter().map(AsRef::as_ref);
        let name = match words.next().unwrap_or_default() {
            "{program}" => self.built_program(),
            tool => self.language.tool(tool)?,
        };
        let program = Program::new(name)
            .args(words.map(|word| self.filled(word)))
            .in_folder(self.folder.path());
        Ok(self.environment.iter().fold(program, |program, (name, value)| program.env(name, value)))
    }

    pub fn build(&self, command: &[impl AsRef<str>]) -> Result<(), Problem> {
        self.complaint_of(command)?
            .map_or(Ok(()), |complaint| Err(self.cannot_be_built(&complaint)))
    }

    /// Runs a compiler, and gives all that it said if it failed.
    pub fn complaint_of(&self, command: &[impl AsRef<str>]) -> Result<Option<String>, Problem> {
        let finished = self.program(command)?.run_merged(BUILD)?;
        Ok(match finished.ending {
            Ending::Exited(0) => None,
            Ending::TimedOut => Some(format!("it took more than {} s", BUILD.time.as_secs())),
            _ => Some(finished.stdout.text().to_string()),
        })
    }

    pub fn cannot_be_built(&self, complaint: &str) -> Problem {
        let start = complaint.lines().take(COMPILER_LINES_SHOWN).collect::<Vec<_>>().join("\n");
        Problem::new(format!("{} cannot be built:\n{start}", self.file_name())).help(
            "mend it; if it needs its own build, build it and put the command that runs it after `--`",
        )
    }

    /// Moves a program that a build tool left at `relative` to where `{program}` is looked for.
    pub fn adopt(&self, relative: &str) -> Result<(), Problem> {
        let built = self.folder.path().join(format!("{relative}{EXE_SUFFIX}"));
        fs::rename(&built, self.built_program())
            .map_err(|error| Problem::io("move", &built, &error))
    }

    fn built_program(&self) -> PathBuf {
        self.folder.path().join(format!("solution{EXE_SUFFIX}"))
    }

    fn filled(&self, word: &str) -> String {
        let libraries = std::env::var("CLASSPATH").unwrap_or_default();
        let separator = if cfg!(windows) { ';' } else { ':' };
        let program = self.built_program();
        let values = [
            ("driver", "driver"),
            ("file", &self.file.to_string_lossy()),
            ("program", &program.to_string_lossy()),
            ("classpath", &format!("classes{separator}{libraries}")),
        ];
        fill(word, &values)
    }
}

fn read(file: &Path) -> Result<String, Problem> {
    Ok(Source::read(file, MAX_SOURCE_BYTES)?.text().to_owned())
}
