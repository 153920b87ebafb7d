//! Unpacks a stranger's zip, within limits and inside one folder.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipArchive;

use crate::problem::{Problem, reason};
use crate::system::file_names::Places;
use crate::system::files::temporary_folder;
use crate::system::text::size;
use crate::words::count;

const MAX_ENTRIES: usize = 100_000;
const MAX_BYTES: u64 = 500 << 20;

pub fn unpack_file(path: &Path) -> Result<TempDir, Problem> {
    unpack(File::open(path).map_err(|error| Problem::io("read", path, &error))?)
}

/// Links are left out, since a later entry could be written through one.
pub fn unpack(zip: impl Read + Seek) -> Result<TempDir, Problem> {
    let damaged = |error| Problem::new(format!("the zip cannot be read: {error}"));
    let too_large = |limit: String| Problem::new(format!("the zip holds more than {limit}"));
    let mut archive = ZipArchive::new(zip).map_err(damaged)?;
    if archive.len() > MAX_ENTRIES {
        return Err(too_large(count(MAX_ENTRIES, "file")));
    } else if archive.decompressed_size().is_some_and(|it| it > MAX_BYTES.into()) {
        return Err(too_large(size(MAX_BYTES)));
    }
    let folder = temporary_folder("hand-in")?;
    let (mut places, mut bytes_left) = (Places::within(folder.path()), MAX_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        // On Windows `enclosed_name` would refuse a whole class for one student's `aux.py`.
        let name = entry.name().map_err(damaged)?.into_owned();
        let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
        if parts.clone().any(|part| part == "..") {
            return Err(Problem::new("the zip has an entry whose path leads out of its folder"));
        }
        let path = places.of(parts);
        let written = match () {
            () if entry.is_symlink() => Ok(0),
            () if entry.is_dir() => fs::create_dir_all(path).map(|()| 0),
            // The sizes that a zip declares may be lies.
            () => write(entry.take(bytes_left + 1), &path),
        };
        let written = written
            .map_err(|error| Problem::new(format!("cannot unpack {name}: {}", reason(&error))))?;
        bytes_left = bytes_left.checked_sub(written).ok_or_else(|| too_large(size(MAX_BYTES)))?;
    }
    Ok(folder)
}

fn write(mut bytes: impl Read, path: &Path) -> io::Result<u64> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    io::copy(&mut bytes, &mut File::create(path)?)
}
