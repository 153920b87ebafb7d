//! Begins a record: in a new folder with a starter, or in a project that is already there.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::record::snapshot::{Body, Scan};
use crate::record::{Settings, Store};
use crate::words::list;

/// Writes `files`, given by their paths in the store's folder, and replaces none.
pub fn with_starter(
    store: &Store,
    settings: &Settings,
    files: &BTreeMap<String, String>,
) -> Result<(), Problem> {
    refuse_to_overwrite(store, files)?;
    let mut written = Vec::new();
    let started =
        write_all(store.folder(), files, &mut written).and_then(|()| begin(store, settings, files));
    if started.is_err() {
        // Left there, they would make the next try look like overwriting.
        written.iter().for_each(|path| drop(fs::remove_file(path)));
    }
    started
}

/// In a folder that has a record, the new settings take over and the steps stay.
pub fn here(store: &Store, mut settings: Settings) -> Result<(), Problem> {
    Scan::of(store.folder())?;
    if let Ok(earlier) = store.read_settings()? {
        settings.started = earlier.started;
        settings.language = earlier.language;
        settings.timeout_millis = settings.timeout_millis.or(earlier.timeout_millis);
        if settings.kata.is_none() {
            (settings.kata, settings.check, settings.lines) =
                (earlier.kata, earlier.check, earlier.lines);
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

fn refuse_to_overwrite(store: &Store, files: &BTreeMap<String, String>) -> Result<(), Problem> {
    let folder = store.folder();
    if store.exists() {
        return Err(Problem::new(format!("{} is already a practice folder", folder.display()))
            .help("carry on there with `bunkai watch`, or name a new folder"));
    }
    let taken: Vec<_> =
        files.keys().filter(|path| folder.join(path).symlink_metadata().is_ok()).collect();
    if taken.is_empty() {
        return Ok(());
    }
    Err(Problem::new(format!("{} already has {}", folder.display(), list(taken, "and")))
        .help("bunkai never overwrites: name a new folder, or record this one with `bunkai start --here -- TEST-COMMAND`"))
}

fn write_all(
    folder: &Path,
    files: &BTreeMap<String, String>,
    written: &mut Vec<PathBuf>,
) -> Result<(), Problem> {
    for (path, text) in files {
        let path = folder.join(path);
        let mut file = create(&path).map_err(|error| Problem::io("create", &path, &error))?;
        written.push(path.clone());
        file.write_all(text.as_bytes()).map_err(|error| Problem::io("write", &path, &error))?;
    }
    Ok(())
}

fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)
}
