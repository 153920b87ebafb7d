//! Begins a record: in a new folder with a starter, or in a project that is already there.

use std::collections::BTreeMap;

use crate::problem::Problem;
use crate::record::snapshot::{Body, Scan};
use crate::record::{Settings, Store};
use crate::system::new_files;

/// Writes `files`, given by their paths in the store's folder, and replaces none.
pub fn with_starter(
    store: &Store,
    settings: &Settings,
    files: &BTreeMap<String, String>,
) -> Result<(), Problem> {
    let folder = store.folder();
    if store.exists() {
        return Err(Problem::new(format!("{} is already a practice folder", folder.display()))
            .help("carry on there with `bunkai watch`, or name a new folder"));
    }
    let help = "name a new folder, or record this one with `bunkai start --here -- TEST-COMMAND`";
    new_files::create(folder, files, help, || begin(store, settings, files))
}

/// In a folder that has a record, the new settings take over and the steps stay.
pub fn here(store: &Store, mut settings: Settings) -> Result<(), Problem> {
    Scan::of(store.folder())?;
    if let Ok(earlier) = store.read_settings()? {
        settings.started = earlier.started;
        (settings.language, settings.framework) = (earlier.language, earlier.framework);
        settings.reveal = settings.reveal.or(earlier.reveal);
        settings.timeout_millis = settings.timeout_millis.or(earlier.timeout_millis);
        if settings.kata.is_none() {
            (settings.kata, settings.kata_folder) = (earlier.kata, earlier.kata_folder);
            (settings.check, settings.lines) = (earlier.check, earlier.lines);
        }
    }
    store.writer()?.set_settings(&settings)
}

/// With the starter's bodies stored now, the first step is as quick as any other.
fn begin(
    store: &Store,
    settings: &Settings,
    files: &BTreeMap<String, String>,
) -> Result<(), Problem> {
    let writer = store.writer()?;
    let bodies: Vec<Body> = files.values().map(|text| Body::new(text.as_str())).collect();
    writer.keep_bodies(&bodies)?;
    writer.set_settings(settings)
}
