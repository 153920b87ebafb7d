//! The languages that are embedded in the binary, and their files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};
use serde::Deserialize;

use super::Framework;
use super::proposal::ProposedCommand;
use super::test_command::TestSettings;
use super::toolchain::Tool;
use crate::problem::Problem;
use crate::words;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// A test proves that no manifest is dropped here.
static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| FOLDERS.dirs().filter_map(|folder| Language::load(folder).ok()).collect());

/// A folder's `language.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(skip)]
    name: String,
    title: String,
    #[serde(default)]
    aliases: Vec<String>,
    extensions: Vec<String>,
    solution: String,
    pub(super) test_files: Vec<String>,
    #[serde(default)]
    pub(super) build_output: Vec<String>,
    /// The names of the files that lie at the top of a project.
    #[serde(default)]
    pub(super) projects: Vec<String>,
    /// The words that a template must not use as names.
    #[serde(default)]
    pub(super) reserved: Vec<String>,
    /// The modules and classes that a starter must not hide.
    #[serde(default)]
    taken: Vec<String>,
    pub(super) tools: BTreeMap<String, Tool>,
    pub(super) tests: TestSettings,
    #[serde(default)]
    pub(super) frameworks: Vec<Framework>,
    #[serde(default)]
    pub(super) proposals: Vec<ProposedCommand>,
}

impl Language {
    /// In the order of their names.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The language with this name or alias, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        let wanted = name.trim().to_lowercase();
        let found = Self::all().iter().find(|it| it.name == wanted || it.aliases.contains(&wanted));
        found.ok_or_else(|| {
            let names = words::list(Self::all().iter().map(Self::name), "or");
            Problem::new(format!("bunkai does not know the language `{name}`"))
                .help(format!("choose {names}"))
        })
    }

    /// The language of a source file, by its extension.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::all().iter().find(|language| language.extensions.contains(&extension))
    }

    /// Whether this is the language of a source file.
    pub fn owns(&self, path: &Path) -> bool {
        Self::of_file(path).is_some_and(|language| language.name == self.name)
    }

    /// As it is typed: `javascript`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// As it is written: `JavaScript`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// That of a new source file.
    pub fn extension(&self) -> &str {
        self.extensions.first().map_or("", String::as_str)
    }

    /// The text of an embedded file. Its path starts in the language's own folder, and
    /// `../javascript/` leads to a neighbour's.
    pub fn file(&self, path: &str) -> Option<&'static str> {
        let path =
            path.strip_prefix("../").map_or_else(|| format!("{}/{path}", self.name), String::from);
        FOLDERS.get_file(path)?.contents_utf8()
    }

    /// The text of a `.scm` file, in which a line `; include PATH` stands for that file.
    pub fn query(&self, path: &str) -> Option<String> {
        let included = |line: &'static str| match line.strip_prefix("; include ") {
            Some(path) => self.file(path.trim()),
            None => Some(line),
        };
        self.file(path)?.split_inclusive('\n').map(included).collect()
    }

    /// Every embedded text file below `folder`, by its path from there, with `/` between names.
    pub fn files(&self, folder: &str) -> BTreeMap<String, &'static str> {
        let folder = FOLDERS.get_dir(format!("{}/{folder}", self.name));
        folder.map(files_below).unwrap_or_default()
    }

    /// Finds the program that the manifest calls `tool`, or says what to install.
    pub fn tool(&self, tool: &str) -> Result<PathBuf, Problem> {
        let unlisted = || Problem::new(format!("{} has no tool called `{tool}`", self.title));
        self.tools.get(tool).ok_or_else(unlisted)?.find(&self.title)
    }

    /// The template for the path of the starter's file that holds the learner's solution.
    pub fn solution(&self) -> &str {
        &self.solution
    }

    /// Whether the language or its standard library has a use for this name.
    pub fn has_taken(&self, name: &str) -> bool {
        self.reserved.iter().chain(&self.taken).any(|taken| taken == name)
    }

    fn load(folder: &Dir) -> Result<Self, toml::de::Error> {
        let name = folder.path().to_string_lossy().into_owned();
        let manifest = folder.get_file(format!("{name}/language.toml"));
        let text = manifest.and_then(|file| file.contents_utf8()).unwrap_or_default();
        Ok(Self { name, ..toml::from_str(text)? })
    }
}

fn files_below(folder: &Dir<'static>) -> BTreeMap<String, &'static str> {
    let mut files = BTreeMap::new();
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
        match entry {
            DirEntry::File(file) => files.extend(file.contents_utf8().map(|it| (name.into(), it))),
            DirEntry::Dir(inner) => files.extend(
                files_below(inner).into_iter().map(|(path, text)| (format!("{name}/{path}"), text)),
            ),
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_folder_has_a_sound_manifest() {
        for folder in FOLDERS.dirs() {
            let language = Language::load(folder).unwrap();
            let others = language.frameworks.iter().filter_map(|it| it.tool.as_ref());
            for tool in others.chain([&language.tests.tool]) {
                assert!(language.tools.contains_key(tool), "{} lacks {tool}", language.name);
            }
        }
    }

    #[test]
    fn a_language_is_found_by_name_alias_or_extension() {
        assert_eq!(Language::named("Python").unwrap().title(), "Python");
        assert_eq!(Language::named("js").unwrap().name(), "javascript");
        assert_eq!(Language::of_file(Path::new("a/Diamond.RB")).unwrap().name(), "ruby");
        assert!(Language::of_file(Path::new("diamond.cob")).is_none());
    }

    #[test]
    fn a_query_may_include_a_neighbours() {
        let query = |language| Language::named(language).unwrap().query("tests.scm").unwrap();
        assert!(query("typescript").contains("@assertion"));
        assert_eq!(query("typescript"), query("javascript"));
    }

    #[test]
    fn an_unknown_language_is_answered_with_the_known_ones() {
        let help = Language::named("cobol").unwrap_err().help.unwrap();
        assert!(help.starts_with("choose ") && help.contains("python, ruby"), "{help}");
    }
}
