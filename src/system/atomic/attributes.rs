//! What Unix and Windows say of a file in different ways.

#[cfg(unix)]
pub use unix::{is_own_output, mode_of, permissions};

#[cfg(not(unix))]
pub use elsewhere::{is_own_output, mode_of, permissions};

#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata, Permissions};
    use std::io;
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::path::Path;
    use std::sync::LazyLock;

    /// A file's permission bits.
    pub fn mode_of(metadata: &Metadata) -> u32 {
        metadata.mode() & 0o777
    }

    pub fn permissions(mode: u32) -> Option<Permissions> {
        Some(Permissions::from_mode(mode))
    }

    /// Whether this is the file that standard output or standard error is redirected to.
    pub fn is_own_output(_: &Path, metadata: &Metadata) -> bool {
        static OUTPUTS: LazyLock<[Option<(u64, u64)>; 2]> =
            LazyLock::new(|| [io::stdout().as_fd(), io::stderr().as_fd()].map(identity));
        OUTPUTS.contains(&Some((metadata.dev(), metadata.ino())))
    }

    fn identity(stream: BorrowedFd) -> Option<(u64, u64)> {
        let metadata = File::from(stream.try_clone_to_owned().ok()?).metadata().ok()?;
        Some((metadata.dev(), metadata.ino()))
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::fs::{Metadata, Permissions};
    use std::path::Path;
    use std::sync::LazyLock;

    use same_file::Handle;

    /// The usual permission bits, since a file here has none.
    pub fn mode_of(_: &Metadata) -> u32 {
        0o644
    }

    pub fn permissions(_: u32) -> Option<Permissions> {
        None
    }

    pub fn is_own_output(path: &Path, _: &Metadata) -> bool {
        static OUTPUTS: LazyLock<Vec<Handle>> =
            LazyLock::new(|| [Handle::stdout(), Handle::stderr()].into_iter().flatten().collect());
        Handle::from_path(path).is_ok_and(|file| OUTPUTS.contains(&file))
    }
}
