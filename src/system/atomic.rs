//! Files that are written whole or not at all, and a lock for those who write them.

use std::fs::{self, File, Metadata, Permissions, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;

use tempfile::TempPath;

use crate::problem::Problem;

/// How the name of a file starts until it is whole.
pub const DRAFT_PREFIX: &str = ".bunkai-draft-";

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

/// Held until it is dropped or its process ends, however that happens.
pub struct Lock(File);

impl Lock {
    /// Waits until no other process or thread holds the lock at `path`.
    pub fn acquire(path: &Path) -> io::Result<Self> {
        let file = open_lock(path)?;
        file.lock()?;
        Ok(Self(file))
    }

    /// `None` if another holds it.
    pub fn try_acquire(path: &Path) -> io::Result<Option<Self>> {
        let file = open_lock(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Holds the lock beside any others who share it.
    pub fn share(path: &Path) -> io::Result<Self> {
        let file = open_lock(path)?;
        file.lock_shared()?;
        Ok(Self(file))
    }

    /// Whether anyone holds the lock at `path`. Asking creates nothing.
    pub fn is_held(path: &Path) -> bool {
        path.exists() && matches!(Self::try_acquire(path), Ok(None))
    }
}

/// On Unix, a child that is given the lock as a stream holds it for as long as it lives.
impl From<Lock> for Stdio {
    fn from(lock: Lock) -> Self {
        lock.0.into()
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// A file's Unix permission bits. Elsewhere every file has the usual ones.
pub fn mode_of(metadata: &Metadata) -> u32 {
    cfg_select! {
        unix => std::os::unix::fs::MetadataExt::mode(metadata) & 0o777,
        _ => if metadata.is_dir() { 0o755 } else { 0o644 },
    }
}

/// The permissions with these Unix bits, where the system has such.
pub fn permissions(mode: u32) -> Option<Permissions> {
    cfg_select! {
        unix => Some(std::os::unix::fs::PermissionsExt::from_mode(mode)),
        _ => {
            let _ = mode;
            None
        }
    }
}
