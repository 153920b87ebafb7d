//! Reads the practice folder into a snapshot.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

use ignore::gitignore::Gitignore;
use ignore::{DirEntry, Walk, WalkBuilder};

use super::unrecorded::{is_never_recorded, is_tracked_from_above};
use super::{Body, File, FilePath, MAX_FILE_BYTES, Skip, Snapshot};
use crate::problem::Problem;
use crate::record::handout::Handout;
use crate::system::atomic::{is_own_output, mode_of};
use crate::system::text::size;
use crate::words::count;

const MAX_FILES: usize = 10_000;
const MAX_TOTAL_BYTES: u64 = 100 << 20;

/// A snapshot of the folder as it is now.
#[derive(Debug, Default)]
pub struct Scan {
    pub snapshot: Snapshot,
    modified: BTreeMap<FilePath, Option<SystemTime>>,
    bytes: u64,
}

impl Scan {
    pub fn of(folder: &Path) -> Result<Self, Problem> {
        Self::default().again(folder)
    }

    /// The files that have been written since, even if they were then put back.
    pub fn written_since(&self, folder: &Path) -> Result<BTreeSet<FilePath>, Problem> {
        let later = self.again(folder)?;
        let is_newer = |path: &&FilePath| self.modified.get(*path) != later.modified.get(*path);
        let changed = self.snapshot.changed_paths(&later.snapshot);
        Ok(later.modified.keys().filter(is_newer).chain(changed).cloned().collect())
    }

    /// A new scan, which reads only the files that look different.
    fn again(&self, folder: &Path) -> Result<Self, Problem> {
        // Of a folder that is gone, an empty snapshot would say that every file was deleted.
        fs::read_dir(folder).map_err(|error| Problem::io("read", folder, &error))?;
        let mut scan = Self::default();
        for entry in walk(folder) {
            match entry {
                Ok(entry) => scan.add(folder, &entry, self),
                Err(error) => scan.skip_unreadable(folder, &error),
            }
            scan.check_limits(folder)?;
        }
        Ok(scan)
    }

    fn unchanged(&self, path: &FilePath, metadata: &Metadata) -> Option<File> {
        let file = self.snapshot.files.get(path)?;
        let looks_the_same = *self.modified.get(path)? == Some(metadata.modified().ok()?)
            && file.body.bytes().len() as u64 == metadata.len()
            && file.mode == mode_of(metadata);
        looks_the_same.then(|| file.clone())
    }

    fn add(&mut self, folder: &Path, entry: &DirEntry, earlier: &Self) {
        let Ok(metadata) = entry.metadata() else { return };
        let relative = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        if !(metadata.is_file() || metadata.is_symlink()) || is_own_output(entry.path(), &metadata)
        {
            return;
        }
        let Some(path) = FilePath::of(relative) else {
            return self.skip(relative, Skip::OddName);
        };
        let known = earlier.unchanged(&path, &metadata);
        match known.map_or_else(|| read(entry.path(), &metadata), |file| Ok(Some(file))) {
            // A bundle that was saved in the practice folder would otherwise record itself.
            Ok(Some(file)) if Handout::of(file.body.bytes()).is_none() => {
                self.bytes += file.body.bytes().len() as u64;
                self.modified.insert(path.clone(), metadata.modified().ok());
                self.snapshot.files.insert(path, file);
            }
            Ok(_) => {}
            Err(why) => self.skip(relative, why),
        }
    }

    fn skip_unreadable(&mut self, folder: &Path, error: &ignore::Error) {
        let is_denied = |error: &io::Error| error.kind() != io::ErrorKind::NotFound;
        if let ignore::Error::WithPath { path, err } = error
            && err.io_error().is_some_and(is_denied)
            && let Ok(relative) = path.strip_prefix(folder)
        {
            self.skip(relative, Skip::Unreadable);
        }
    }

    fn skip(&mut self, relative: &Path, why: Skip) {
        self.snapshot.skipped.insert(FilePath::resembling(relative), why);
    }

    fn check_limits(&self, folder: &Path) -> Result<(), Problem> {
        let limit = if self.snapshot.files.len() + self.snapshot.skipped.len() > MAX_FILES {
            count(MAX_FILES, "file")
        } else if self.bytes > MAX_TOTAL_BYTES {
            size(MAX_TOTAL_BYTES)
        } else {
            return Ok(());
        };
        Err(Problem::new(format!("{} holds more than {limit} to record", folder.display()))
            .help("list what is not your own work in .gitignore, or record a smaller folder"))
    }
}

/// What a snapshot would hold for the file at `path`, if it is there and can be held.
pub fn file_at(path: &Path) -> Option<File> {
    read(path, &fs::symlink_metadata(path).ok().filter(Metadata::is_file)?).ok()?
}

/// `None` for a file that has just gone, as an editor's passing copy does.
fn read(path: &Path, metadata: &Metadata) -> Result<Option<File>, Skip> {
    if metadata.is_symlink() {
        return Err(Skip::Link);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Skip::Oversized);
    }
    let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or_default());
    match fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
    {
        Ok(length) if length as u64 > MAX_FILE_BYTES => Err(Skip::Oversized),
        Ok(_) => Ok(Some(File { body: Body::new(bytes), mode: mode_of(metadata) })),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(_) => Err(Skip::Unreadable),
    }
}

fn walk(folder: &Path) -> Walk {
    let root = folder.to_owned();
    // Rules for all of a user's projects, such as `lib/`, know nothing of this one and could hide
    // its solution. They hold only for hidden files, which is where tools keep their own.
    let (global_rules, _) = Gitignore::global();
    let is_work = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_another_repository = is_folder && entry.path().join(".git").exists();
        let relative = entry.path().strip_prefix(&root).unwrap_or(entry.path());
        let is_a_tools = entry.file_name().as_encoded_bytes().starts_with(b".")
            && global_rules.matched(relative, is_folder).is_ignore();
        !is_another_repository && !is_a_tools && !is_never_recorded(relative, is_folder)
    };
    let is_tracked = is_tracked_from_above(folder);
    WalkBuilder::new(folder)
        .hidden(false)
        .ignore(false)
        .git_global(false)
        .parents(is_tracked)
        .require_git(is_tracked)
        .current_dir(folder)
        .filter_entry(is_work)
        .build()
}
