//! Work that goes on after the command that asked for it has ended.

use std::ffi::OsStr;
use std::io;
use std::process::{Command, Stdio};

use super::atomic::Lock;
use crate::problem::{Problem, reason};

/// Starts another bunkai, out of reach of this terminal and its pipes, and hands it `lock`.
pub fn start_bunkai(args: &[&OsStr], lock: Lock) -> Result<(), Problem> {
    start(args, lock)
        .map_err(|error| Problem::new(format!("cannot start bunkai: {}", reason(&error))))
}

fn start(args: &[&OsStr], lock: Lock) -> io::Result<()> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(args).stdin(lock).stdout(Stdio::null()).stderr(Stdio::null());
    // Windows cannot delete a folder that a process is working in.
    command.current_dir(std::env::temp_dir());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let flags = CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW;
        std::os::windows::process::CommandExt::creation_flags(&mut command, flags);
    }
    command.spawn().map(drop)
}
