//! Writes several new files: all of them or none, and never over one that is there.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::problem::Problem;
use crate::words::list;

/// `files` are texts by their paths in `folder`. They stay only if `finish` succeeds too.
pub fn create(
    folder: &Path,
    files: &BTreeMap<String, String>,
    help_if_taken: &str,
    finish: impl FnOnce() -> Result<(), Problem>,
) -> Result<(), Problem> {
    let taken =
        Vec::from_iter(files.keys().filter(|it| folder.join(it).symlink_metadata().is_ok()));
    if !taken.is_empty() {
        return Err(Problem::new(format!(
            "{} already has {}",
            folder.display(),
            list(taken, "and")
        ))
        .help(format!("bunkai never overwrites: {help_if_taken}")));
    }
    let mut written = Vec::new();
    let write = |(path, text): (&String, &String)| {
        let path = folder.join(path);
        let file =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&path));
        let mut file = file.map_err(|error| Problem::io("create", &path, &error))?;
        written.push(path.clone());
        file.write_all(text.as_bytes()).map_err(|error| Problem::io("write", &path, &error))
    };
    let created = files.iter().try_for_each(write).and_then(|()| finish());
    if created.is_err() {
        // Left there, they would make the next try look like overwriting.
        written.iter().for_each(|path| drop(fs::remove_file(path)));
    }
    created
}
