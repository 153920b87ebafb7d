//! Files that are written whole or not at all, and a lock for those who write them.

mod attributes;
mod beside;
mod lock;

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use std::thread;

use tempfile::TempPath;

pub use attributes::{is_own_output, mode_of, permissions};
pub use beside::Beside;
pub use lock::Lock;

use crate::problem::Problem;

/// How the name of a file starts until it is whole.
pub const DRAFT_PREFIX: &str = ".bunkai-draft-";

/// A disk takes little longer over many syncs at once than over one.
const MAX_SYNCS_AT_ONCE: usize = 32;

/// Puts `bytes` at `path`. After a crash or a full disk, `path` holds them all or what it held before.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes).map_err(|error| Problem::io("write", path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // Renaming over a device or a pipe, such as /dev/null, would destroy it.
        return fs::write(path, bytes);
    }
    // A link, such as /dev/stdout, stays a link: the file that it leads to is replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    Draft::new(folder, bytes, existing.map(|found| found.permissions()))?.place(path)?;
    sync_folder(folder)
}

/// A file that is safely on disk under a passing name. Dropped, it is removed.
pub struct Draft(TempPath);

impl Draft {
    /// `folder` must be on the same file system as the place where the draft will go.
    pub fn new(folder: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<Self> {
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file().sync_all()?;
        Ok(Self(draft.into_temp_path()))
    }

    /// Takes the place of whatever is at `path`, even a link. [`sync_folder`] makes that durable.
    pub fn place(self, path: &Path) -> io::Result<()> {
        Ok(self.0.persist(path)?)
    }
}

/// Does `write` to each of `items`, several at a time, and gives the results in order.
pub fn write_each<I: Sync, T: Send>(items: &[I], write: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let write_all = |share: &[I]| share.iter().map(&write).collect::<Vec<T>>();
    let mut shares = items.chunks(items.len().div_ceil(MAX_SYNCS_AT_ONCE).max(1));
    thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let start = |share| Beside::start(scope, move || write_all(share));
        let others: Vec<_> = shares.map(start).collect();
        write_all(own).into_iter().chain(others.into_iter().flat_map(Beside::finish)).collect()
    })
}

/// Makes a rename durable. Windows cannot open a folder, and journals the rename itself.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Shared folders of virtual machines, and some network drives, cannot sync a folder.
fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported)
}
