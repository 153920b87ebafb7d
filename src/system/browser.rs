//! Shows a page in the user's browser.

use std::ffi::OsStr;
use std::io;
use std::process::{Command, Stdio};
use std::thread;

const OPENER: &str = if cfg!(windows) {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

/// Opens a URL or a file, and does not wait: the browser is the user's and outlives bunkai.
pub fn open(page: impl AsRef<OsStr>) -> io::Result<()> {
    let mut opener = Command::new(OPENER)
        .arg(page)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    thread::spawn(move || opener.wait());
    Ok(())
}
