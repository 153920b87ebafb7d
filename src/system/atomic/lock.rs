//! A lock that processes share through a file.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::process::Stdio;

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
