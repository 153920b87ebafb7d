//! A learner's project: the folder that holds it, and the source files in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Language, Patterns, is_build_output, is_test_file};
use crate::problem::Problem;
use crate::system::text::Source;
use crate::words::{list, thousands};

/// As in `src/main/java/com/example/kata/potter`, with some to spare.
const DEEPEST_FILE: usize = 12;
const MAX_ENTRIES: usize = 50_000;
/// A longer file is a library that was copied in, or was written by a program.
const MAX_SOURCE_BYTES: u64 = 128 << 10;
/// Libraries that old projects keep beside their own code.
const COPIED_LIBRARIES: &str = "vendor/ bower_components/ site-packages/ coverage/ *.min.js *.d.ts";

/// One of a project's own files, in a language that bunkai knows.
#[derive(Clone)]
pub struct SourceFile {
    /// From the project's folder.
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
}

impl SourceFile {
    /// The files below `folder`, in the order of their paths. Those that cannot be read are left out.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Problem> {
        fs::read_dir(folder).map_err(|error| Problem::io("read", folder, &error))?;
        let (top, libraries) = (folder.to_owned(), Patterns::new(COPIED_LIBRARIES.split(' ')));
        let is_own = move |entry: &ignore::DirEntry| {
            let path = entry.path().strip_prefix(&top).unwrap_or(entry.path());
            let is_folder = entry.file_type().is_some_and(|it| it.is_dir());
            !is_build_output(path, is_folder) && !libraries.cover(path, is_folder)
        };
        let mut walk = ignore::WalkBuilder::new(folder);
        walk.standard_filters(false).hidden(true).max_depth(Some(DEEPEST_FILE));
        let walk = walk.sort_by_file_name(Ord::cmp).filter_entry(is_own).build();
        let entries = Vec::from_iter(walk.flatten().take(MAX_ENTRIES + 1));
        if entries.len() > MAX_ENTRIES {
            let (name, most) = (folder.display(), thousands(MAX_ENTRIES));
            return Err(Problem::new(format!("{name} holds more than {most} files"))
                .help("name the folder in it that holds the project"));
        }
        Ok(entries.iter().filter_map(|entry| Self::read(entry.path(), folder)).collect())
    }

    /// Those of the files in the same folder as `file` whose paths are `wanted`.
    pub fn beside(file: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<Self> {
        let folder = Path::new(".").join(file).with_file_name("");
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|it| it.path());
        paths.filter(|path| wanted(path)).filter_map(|path| Self::read(&path, &folder)).collect()
    }

    fn read(path: &Path, folder: &Path) -> Option<Self> {
        let language = Language::of_file(path).filter(|_| path.is_file())?;
        let text = Source::read(path, MAX_SOURCE_BYTES).ok()?.text().to_owned();
        Some(Self { path: path.strip_prefix(folder).ok()?.to_owned(), language, text })
    }

    pub fn is_test(&self) -> bool {
        is_test_file(&self.path)
    }

    /// The name by which other files import it. A folder's main file goes by the folder's name.
    pub fn module(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default();
        let is_main_file = ["index", "mod", "__init__"].iter().any(|name| stem == *name);
        let folder = self.path.parent().and_then(Path::file_name).filter(|_| is_main_file);
        folder.unwrap_or(stem).to_string_lossy().into_owned()
    }
}

impl Language {
    /// The language of a file that is to be run.
    pub fn of_solution(file: &Path) -> Result<&'static Self, Problem> {
        Self::of_file(file).ok_or_else(|| {
            Problem::new(format!("bunkai cannot tell the language of {}", file.display())).help(
                format!(
                    "it knows {}. For any other, put the command that runs the solution after `--`",
                    list(Self::all().iter().map(Self::title), "and")
                ),
            )
        })
    }

    /// The nearest folder above `file` that is the top of a project.
    pub fn project_of(&self, file: &Path) -> Option<PathBuf> {
        let marks = self.projects.iter().map(String::as_str).chain([".git", ".bunkai"]);
        let marks = Patterns::new(marks);
        let is_top = |folder: &&Path| {
            let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.any(|entry| marks.cover(Path::new(&entry.file_name()), false))
        };
        folders_above(file).take(DEEPEST_FILE).find(is_top).map(Path::to_owned)
    }
}

/// Outwards, and short of the home and the temporary folder, which are no project's own.
pub(super) fn folders_above(file: &Path) -> impl Iterator<Item = &Path> {
    let shared = [Some(env::temp_dir()), env::home_dir()];
    file.ancestors()
        .skip(1)
        .take_while(move |folder| !shared.iter().flatten().any(|it| it == folder))
}
