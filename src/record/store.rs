//! The `.bunkai` folder: where a record is kept while it grows.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::format::{self, FormatError, Settings};
use crate::language::{Language, TestCommand};
use crate::problem::{Problem, reason};
use crate::record::snapshot::{Body, Hash};
use crate::system::files::absolute;
use crate::system::text::Source;

pub(super) const FOLDER: &str = ".bunkai";
pub(super) const SETTINGS: &str = "record.json";
pub(super) const STEPS: &str = "steps";
pub(super) const BODIES: &str = "bodies";

/// No file that bunkai writes here comes near this.
const MAX_ENTRY_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// A file under `steps/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum StepFile {
    Step,
    Verdict,
    Behaviour,
    Audit,
    Revert,
}

impl StepFile {
    const ALL: [Self; 5] = [Self::Step, Self::Verdict, Self::Behaviour, Self::Audit, Self::Revert];

    pub(super) fn file_name(self, number: u32) -> String {
        format!("{number:06}.{}", self.ending())
    }

    fn of_file(name: &str) -> Option<(u32, Self)> {
        let (number, ending) = name.split_once('.')?;
        let number = number.parse().ok().filter(|&number| number > 0)?;
        let kind = Self::ALL.into_iter().find(|kind| kind.ending() == ending)?;
        (kind.file_name(number) == name).then_some((number, kind))
    }

    fn ending(self) -> &'static str {
        match self {
            Self::Step => "json",
            Self::Verdict => "verdict.json",
            Self::Behaviour => "behaviour.json",
            Self::Audit => "audit.json",
            Self::Revert => "revert.json",
        }
    }
}

impl Store {
    /// The store of the practice folder `folder`, whether or not it has been begun.
    pub fn at(folder: &Path) -> Result<Self, Problem> {
        Ok(Self { folder: without_dots(absolute(folder)?) })
    }

    /// The store of `start`, or of the nearest folder above it that has one. It is refused if
    /// its format is newer than this release.
    pub fn find(start: &Path) -> Result<Self, Problem> {
        let Self { folder: start } = Self::at(start)?;
        let mut stores = start.ancestors().map(|folder| Self { folder: folder.to_owned() });
        let store = stores.find(Self::exists).ok_or_else(|| {
            Problem::new(format!("{} is not a practice folder", start.display())).help(
                "begin one with `bunkai start diamond DIR --lang python`, \
                 or record this project with `bunkai start --here -- TEST-COMMAND`",
            )
        })?;
        store.read_settings().map(|_| store)
    }

    /// Whether `path` is a practice folder or inside one.
    pub fn is_around(path: &Path) -> bool {
        let exists_in = |folder: &Path| Self { folder: folder.to_owned() }.exists();
        Self::at(path).is_ok_and(|start| start.folder.ancestors().any(exists_in))
    }

    pub fn is_at(folder: &Path) -> bool {
        Self::at(folder).is_ok_and(|store| store.exists())
    }

    pub fn exists(&self) -> bool {
        self.path(SETTINGS).exists()
            || self.step_files().is_ok_and(|step_files| !step_files.is_empty())
    }

    /// The practice folder, which holds the learner's files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings(&self) -> Result<Settings, Problem> {
        self.read_settings()?.map_err(|cause| {
            Problem::new(format!("{} is damaged: {cause}", self.path(SETTINGS).display()))
                .help("`bunkai start --here -- TEST-COMMAND` writes it again, and keeps the steps")
        })
    }

    /// Fails only for a newer format: without its settings, a record's steps still open.
    pub fn read_settings(&self) -> Result<Result<Settings, String>, Problem> {
        let path = self.path(SETTINGS);
        match read_text(&path).and_then(|text| format::parse_versioned(text.text())) {
            Ok(settings) => Ok(Ok(settings)),
            Err(FormatError::Damaged(cause)) => Ok(Err(cause)),
            Err(newer) => Err(too_new(&path, &newer)),
        }
    }

    /// The command that runs a starter's tests. `None` if the settings have a command of their own.
    pub fn starter_command(&self, settings: &Settings) -> Result<Option<TestCommand>, Problem> {
        let Some(name) = settings.language.as_ref().filter(|_| settings.command.is_empty()) else {
            return Ok(None);
        };
        let language = Language::named(name)?;
        let framework = language.framework(settings.framework.as_deref())?;
        framework.check_installed(self.folder())?;
        TestCommand::of_starter(language, framework).map(Some)
    }

    /// When a step, a verdict or a revert was last added.
    pub fn steps_changed(&self) -> Option<SystemTime> {
        fs::metadata(self.path(STEPS)).and_then(|it| it.modified()).ok()
    }

    pub(super) fn step_files(&self) -> Result<BTreeSet<(u32, StepFile)>, Problem> {
        let folder = self.path(STEPS);
        let names = fs::read_dir(&folder).and_then(|entries| {
            entries.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
        });
        match names {
            Ok(names) => {
                Ok(names.iter().filter_map(|name| StepFile::of_file(name.to_str()?)).collect())
            }
            // An archive may drop an empty folder.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeSet::new()),
            Err(error) => Err(Problem::io("read", &folder, &error)),
        }
    }

    pub(super) fn body(&self, hash: &Hash) -> Option<Body> {
        read_bytes(&self.body_path(hash)).ok().map(Body::new).filter(|body| body.hash() == hash)
    }

    pub(super) fn holds(&self, body: &Body) -> bool {
        read_bytes(&self.body_path(body.hash())).is_ok_and(|bytes| bytes == body.bytes())
    }

    pub(super) fn root(&self) -> PathBuf {
        self.folder.join(FOLDER)
    }

    /// A file or folder of the store's own.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub(super) fn body_path(&self, hash: &Hash) -> PathBuf {
        self.path(BODIES).join(hash.to_string())
    }

    pub(super) fn path_of(&self, number: u32, kind: StepFile) -> PathBuf {
        self.path(STEPS).join(kind.file_name(number))
    }
}

/// Resolves `..` where the folder exists, in a form that Windows' tools accept as a working folder.
fn without_dots(folder: PathBuf) -> PathBuf {
    if cfg!(windows) { folder } else { folder.canonicalize().unwrap_or(folder) }
}

pub(super) fn read_text(path: &Path) -> Result<Source, FormatError> {
    let bytes = read_bytes(path).map_err(|error| FormatError::Damaged(reason(&error)))?;
    Source::decode("it", bytes).map_err(|problem| FormatError::Damaged(problem.cause))
}

/// A link could lead outside the folder, and a pipe would never end.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::symlink_metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_ENTRY_BYTES {
        return Err(io::Error::other("it is not a file that bunkai wrote"));
    }
    let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or_default());
    fs::File::open(path)?.take(MAX_ENTRY_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn too_new(path: &Path, error: &FormatError) -> Problem {
    Problem::new(format!("cannot read {}: {error}", path.display())).help("install a newer bunkai")
}
