//! Everyday work with files, with errors that name the path. Nothing here is durable: `atomic` is.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::problem::Problem;

/// Dropping it removes it. Its name says what it is for, in case bunkai is killed.
pub fn temporary_folder(purpose: &str) -> Result<TempDir, Problem> {
    TempDir::with_prefix(format!("bunkai-{purpose}-"))
        .map_err(|error| Problem::io("make a folder in", &env::temp_dir(), &error))
}

/// Makes the folders above it too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| fs::write(path, bytes)).map_err(|it| Problem::io("write", path, &it))
}

pub fn absolute(path: &Path) -> Result<PathBuf, Problem> {
    std::path::absolute(path).map_err(|error| Problem::io("find", path, &error))
}

/// The SHA-256 in hexadecimal, which can serve as a file's name.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    let digits = Sha256::digest(bytes).into_iter().flat_map(|byte| [byte / 16, byte % 16]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}
