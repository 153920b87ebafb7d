//! The stored forms that a folder and a bundle share. `docs/record-format.md` describes them.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Run, Step};
use crate::judge::Reveal;
use crate::kata::Folder;
use crate::record::snapshot::{Body, File, FilePath, Hash, Skip, Snapshot};

/// The version that this release writes, and the newest that it reads.
const FORMAT: u32 = 1;

/// What is practised, and how it is tested.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    format: u32,
    pub started: Timestamp,
    /// The name of the kata that green steps are checked against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kata: Option<String>,
    /// The record's own copy of a kata that is not bundled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kata_folder: Option<Folder>,
    /// The most help that may be shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveal: Option<Reveal>,
    /// The name of a starter's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The name of a starter's test framework, if one was chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub framework: Option<String>,
    /// The test command, if it is not the language's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub command: Vec<String>,
    /// The file or the command to judge, if it is not the starter's solution file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub check: Vec<String>,
    /// Whether `check` is a command that answers many cases, one a line.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lines: bool,
    /// The time limit of a run, if it is not the language's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timeout_millis: Option<u64>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is in format {0}, and this bunkai reads up to format {FORMAT}")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl Settings {
    pub fn new(started: Timestamp) -> Self {
        Self {
            format: FORMAT,
            started,
            kata: None,
            kata_folder: None,
            reveal: None,
            language: None,
            framework: None,
            command: Vec::new(),
            check: Vec::new(),
            lines: false,
            timeout_millis: None,
        }
    }

    pub fn set_kata(&mut self, folder: &Folder) {
        let is_bundled = Folder::bundled(&folder.name).as_ref() == Some(folder);
        self.kata = Some(folder.name.clone());
        self.kata_folder = Some(folder.clone()).filter(|_| !is_bundled);
    }

    pub fn kata(&self) -> Option<Folder> {
        self.kata_folder.clone().or_else(|| Folder::bundled(self.kata.as_ref()?))
    }

    /// Whether its green steps are put to the judge.
    pub fn is_checked(&self) -> bool {
        self.kata.is_some() && (self.language.is_some() || !self.check.is_empty())
    }

    pub fn ceiling(&self) -> Reveal {
        self.reveal.unwrap_or(Reveal::Cure)
    }
}

/// Reads a header. Its version comes first, since a newer format may have other fields.
pub fn parse_versioned<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }
    match parse(text)? {
        Versioned { format } if format > u64::from(FORMAT) => Err(FormatError::Newer(format)),
        Versioned { .. } => parse(text),
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(|error| {
        FormatError::Damaged(if error.is_eof() {
            "it is cut short".into()
        } else {
            error.to_string()
        })
    })
}

/// A step, with hashes in place of its files' bodies.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredStep {
    time: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    run: Option<Run>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    commit: Option<String>,
    files: BTreeMap<FilePath, StoredFile>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    skipped: BTreeMap<FilePath, Skip>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredFile {
    sha256: Hash,
    mode: u32,
}

impl StoredStep {
    pub fn of(step: &Step) -> Self {
        let stored = |file: &File| StoredFile { sha256: file.body.hash().clone(), mode: file.mode };
        let files = step.snapshot.files.iter().map(|(path, file)| (path.clone(), stored(file)));
        Self {
            time: step.time,
            note: step.note.clone(),
            run: step.run.clone(),
            commit: step.commit.clone(),
            files: files.collect(),
            skipped: step.snapshot.skipped.clone(),
        }
    }

    /// A file whose body `find` cannot give counts as skipped: the rest of the step still opens.
    pub fn into_step(self, number: u32, mut find: impl FnMut(&Hash) -> Option<Body>) -> Step {
        let mut snapshot = Snapshot { files: BTreeMap::new(), skipped: self.skipped };
        for (path, StoredFile { sha256, mode }) in self.files {
            if let Some(body) = find(&sha256) {
                snapshot.files.insert(path, File { body, mode: mode & 0o777 });
            } else {
                snapshot.skipped.insert(path, Skip::Damaged);
            }
        }
        let Self { time, note, run, commit, .. } = self;
        Step { number, run, commit, note, ..Step::new(time, snapshot) }
    }
}
