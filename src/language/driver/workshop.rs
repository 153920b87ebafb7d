//! The temporary folder in which a solution is built and run, so that nothing lands beside it.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::cache;
use super::manifest::DriverManifest;
use crate::language::Language;
use crate::problem::Problem;
use crate::system::files::{self, absolute};
use crate::system::process::{Ending, Limits, Program};
use crate::system::text::Source;

pub const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// A solution may lie in a home folder, all of which is not its project.
const MAX_ENTRIES_SEARCHED: usize = 2000;
const BUILD: Limits = Limits { time: Duration::from_secs(180), output: 1 << 20 };
const COMPILER_LINES_SHOWN: usize = 20;

pub struct Workshop {
    pub language: &'static Language,
    /// Absolute.
    pub file: PathBuf,
    pub source: String,
    pub manifest: DriverManifest,
    /// The top folder of the file's project.
    pub project: PathBuf,
    /// Where the driver is, built if its language needs that.
    pub driver: PathBuf,
    folder: TempDir,
}

impl Workshop {
    /// A new folder, with the file as UTF-8 in `source.txt`.
    pub fn open(
        language: &'static Language,
        file: &Path,
        within: Option<&Path>,
    ) -> Result<Self, Problem> {
        let source = read(file)?;
        let file = absolute(file)?;
        let within = within.map(absolute).transpose()?;
        let is_inside = |it: &PathBuf| within.as_ref().is_none_or(|within| it.starts_with(within));
        let project = language.project_of(&file).filter(is_inside).or(within.clone());
        let project = project.unwrap_or_else(|| file.with_file_name(""));
        let folder = files::temporary_folder("check")?;
        let (manifest, driver) = (DriverManifest::of(language)?, folder.path().join("driver"));
        let workshop = Self { language, file, source, manifest, project, driver, folder };
        workshop.write("source.txt", &workshop.source)?;
        Ok(Self { driver: workshop.fetch_driver()?, ..workshop })
    }

    fn fetch_driver(&self) -> Result<PathBuf, Problem> {
        let files = self.manifest.files(self.language)?;
        let make = |folder: &Path| {
            files.iter().try_for_each(|(name, text)| self.write(folder.join(name), text))?;
            for command in &self.manifest.prepare {
                if let Some(complaint) = complaint_of(&self.program(command)?.in_folder(folder))? {
                    let title = self.language.title();
                    let cause = format!("bunkai's driver for {title} cannot be built");
                    return Err(Problem::new(format!("{cause}:\n{}", start_of(&complaint)))
                        .help(self.language.advice_for(command.first().map_or("", |it| it))));
                }
            }
            Ok(())
        };
        if !self.manifest.prepare.is_empty() {
            let ingredients = format!("{files:?} {}", self.language.toolchain_stamp());
            if let Some(cached) = cache::folder(self.language.name(), &ingredients, make)? {
                return Ok(cached);
            }
        }
        make(&self.driver).map(|()| self.driver.clone())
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
        files::write(&self.path(relative), text)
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
            .filter(|path| self.language.owns(path) && *path != self.file)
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
        let words = words.map(|word| self.filled(word)).collect::<Result<Vec<_>, _>>()?;
        let mut program = Program::new(name).args(words).in_folder(self.folder.path());
        for (name, value) in &self.manifest.environment {
            program = program.env(name, self.filled(value)?);
        }
        Ok(program)
    }

    pub fn build(&self, command: &[impl AsRef<str>]) -> Result<(), Problem> {
        self.complaint_of(command)?
            .map_or(Ok(()), |complaint| Err(self.cannot_be_built(&complaint)))
    }

    /// Runs a compiler, and gives all that it said if it failed.
    pub fn complaint_of(&self, command: &[impl AsRef<str>]) -> Result<Option<String>, Problem> {
        complaint_of(&self.program(command)?)
    }

    pub fn cannot_be_built(&self, complaint: &str) -> Problem {
        let start = start_of(complaint);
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

    fn filled(&self, word: &str) -> Result<String, Problem> {
        let libraries = std::env::var("CLASSPATH").unwrap_or_default();
        let separator = if cfg!(windows) { ";" } else { ":" };
        let tool = word.split_once("{tool:").and_then(|(_, rest)| Some(rest.split_once('}')?.0));
        let tool_path = tool.map(|name| self.language.tool(name)).transpose()?.unwrap_or_default();
        let program = self.built_program();
        let values = [
            ("driver", &*self.driver.to_string_lossy()),
            ("file", &self.file.to_string_lossy()),
            ("project", &self.project.to_string_lossy()),
            ("program", &program.to_string_lossy()),
            (&format!("tool:{}", tool.unwrap_or_default()), &tool_path.to_string_lossy()),
            ("separator", separator),
            ("classpath", &format!("classes{separator}{libraries}")),
        ];
        Ok(fill(word, &values))
    }
}

/// Fills each `{name}`. Any other brace is text, and so is all of a value.
fn fill(word: &str, values: &[(&str, &str)]) -> String {
    let filled = |piece: &str| {
        let value = |&(name, value): &(&str, &str)| {
            Some(piece.strip_suffix(&format!("{{{name}}}"))?.to_owned() + value)
        };
        values.iter().find_map(value).unwrap_or_else(|| piece.to_owned())
    };
    word.split_inclusive('}').map(filled).collect()
}

fn complaint_of(compiler: &Program) -> Result<Option<String>, Problem> {
    let finished = compiler.run_merged(BUILD)?;
    Ok(match finished.ending {
        Ending::Exited(0) => None,
        Ending::TimedOut => Some(format!("it took more than {} s", BUILD.time.as_secs())),
        _ => Some(finished.stdout.text().to_string()),
    })
}

fn start_of(complaint: &str) -> String {
    complaint.lines().take(COMPILER_LINES_SHOWN).collect::<Vec<_>>().join("\n")
}

pub fn read(file: &Path) -> Result<String, Problem> {
    Ok(Source::read(file, MAX_SOURCE_BYTES)?.text().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_names_are_filled_and_values_stay_text() {
        assert_eq!(fill("{{a}} {b} {:.2}", &[("a", "{b}"), ("b", "2")]), "{{b}} 2 {:.2}");
    }
}
