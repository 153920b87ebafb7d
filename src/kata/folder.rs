//! The three files of a kata, from the catalogue in the binary or from a facilitator's folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use serde::{Deserialize, Serialize};

use super::Manifest;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::words;

pub const MANIFEST: &str = "kata.toml";
pub const BRIEF: &str = "README.md";
pub const SCRIPT: &str = "kata.js";
const MAX_FILE_BYTES: u64 = 1 << 20;

static CATALOGUE: Dir = include_dir!("$CARGO_MANIFEST_DIR/katas");

/// A kata as text. It can be stored in a record, and nothing in it has been run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    pub name: String,
    /// By their paths in the folder, with `/` between names.
    pub files: BTreeMap<String, String>,
    /// Where it was read from, unless it is bundled or a record's copy.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Folder {
    /// The bundled katas, in the order of their names.
    pub fn catalogue() -> impl Iterator<Item = Self> {
        CATALOGUE.dirs().map(Self::embedded)
    }

    /// The bundled kata with this name or alias, or else the folder at this path.
    pub fn find(name: &str) -> Result<Self, Problem> {
        match Self::bundled(name) {
            Some(folder) => Ok(folder),
            None if Path::new(name).is_dir() => Self::read(Path::new(name)),
            None => Err(unknown(name)),
        }
    }

    pub fn bundled(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has_alias = |it: &Self| it.manifest().is_ok_and(|it| it.aliases.contains(&name));
        let named = CATALOGUE.dirs().find(|folder| folder.path().as_os_str() == name.as_str());
        named.map(Self::embedded).or_else(|| Self::catalogue().find(has_alias))
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        if !path.join(MANIFEST).exists() {
            return Err(Problem::new(format!(
                "{} is not a kata: it has no {MANIFEST}",
                path.display()
            ))
            .help("`bunkai katas` lists the bundled katas, and `bunkai kata new DIR` makes one"));
        }
        let whole_path = path.canonicalize().map_err(|error| Problem::io("find", path, &error))?;
        let name = whole_path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = BTreeMap::new();
        // Only `start` needs the brief.
        for file in [MANIFEST, SCRIPT].into_iter().chain(path.join(BRIEF).exists().then_some(BRIEF))
        {
            let source = Source::read(&path.join(file), MAX_FILE_BYTES)?;
            files.insert(file.to_owned(), source.text().to_owned());
        }
        Ok(Self { name, files, path: Some(path.to_owned()) })
    }

    pub fn text(&self, file: &str) -> &str {
        self.files.get(file).map_or("", String::as_str)
    }

    pub fn manifest(&self) -> Result<Manifest, Problem> {
        Manifest::parse(&self.source(MANIFEST)?)
    }

    pub(super) fn source(&self, file: &str) -> Result<Source, Problem> {
        let path = self.path.as_deref().unwrap_or(Path::new(&self.name)).join(file);
        Source::decode(path.display(), self.text(file).into())
    }

    pub(super) fn embedded(folder: &Dir) -> Self {
        let mut files = BTreeMap::new();
        let mut entries = Vec::from_iter(folder.entries());
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let DirEntry::File(file) = entry {
                let path = file.path().strip_prefix(folder.path()).unwrap_or(file.path());
                let text = file.contents_utf8().unwrap_or_default();
                files.insert(path.to_string_lossy().replace('\\', "/"), text.to_owned());
            }
        }
        Self { name: folder.path().to_string_lossy().into_owned(), files, path: None }
    }
}

fn unknown(name: &str) -> Problem {
    let names = words::list(Folder::catalogue().map(|folder| folder.name), "or");
    Problem::new(format!("there is no kata called `{name}`, and no folder either"))
        .help(format!("choose {names}; or give the path of a kata's folder"))
}
