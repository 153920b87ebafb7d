//! Every version of every file on the page. A line is held once, however many versions share it.

use std::collections::HashMap;

use serde::Serialize;

use super::highlight::{Highlighter, LineId};
use crate::record::snapshot::{File, FilePath, Hash};

/// A place in [`Sources::versions`].
pub type Version = usize;

#[derive(Serialize)]
pub struct Sources {
    #[serde(rename = "lines")]
    highlighter: Highlighter,
    /// A binary file has no lines.
    versions: Vec<Option<Vec<LineId>>>,
    #[serde(skip)]
    known: HashMap<(FilePath, Hash), Version>,
}

impl Sources {
    pub fn new() -> Self {
        Self { highlighter: Highlighter::new(), versions: Vec::new(), known: HashMap::new() }
    }

    /// Adds the file, if there is one and it is new.
    pub fn version(&mut self, path: &FilePath, file: Option<&File>) -> Option<Version> {
        let body = &file?.body;
        let version = self.known.entry((path.clone(), body.hash().clone())).or_insert_with(|| {
            self.versions.push(body.text().map(|text| self.highlighter.file(path.as_str(), &text)));
            self.versions.len() - 1
        });
        Some(*version)
    }
}
