//! The folder through which hooks and bunkai talk, since every language can wait for a file.
//!
//! A hook writes one line of JSON to `CALLER-NUMBER.call`, and waits for `CALLER-NUMBER.reply`.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use serde_json::Value;

use crate::problem::Problem;

/// Calls come in bursts, between which there is no need to look often.
const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(3);

/// Answers calls until `is_over`. `answer` is given the process or thread that called, and the call.
pub fn serve(
    mailbox: &Path,
    is_over: impl Fn() -> bool,
    mut answer: impl FnMut(&str, &str) -> Value,
) -> Result<(), Problem> {
    let mut serve = || -> io::Result<()> {
        let mut last_call = Instant::now();
        while !is_over() {
            for path in fs::read_dir(mailbox)?.flatten().map(|it| it.path()) {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let Some((caller, _)) =
                    name.strip_suffix(".call").and_then(|it| it.rsplit_once('-'))
                else {
                    continue;
                };
                let call = fs::read(&path).unwrap_or_default();
                if call.ends_with(b"\n") {
                    let draft = path.with_extension("draft");
                    fs::write(&draft, answer(caller, &String::from_utf8_lossy(&call)).to_string())?;
                    fs::remove_file(&path)?;
                    fs::rename(draft, path.with_extension("reply"))?;
                    last_call = Instant::now();
                }
            }
            thread::sleep((last_call.elapsed() / 8).clamp(SHORTEST_NAP, LONGEST_NAP));
        }
        Ok(())
    };
    serve().map_err(|error| Problem::io("use", mailbox, &error))
}

/// Leaves nothing of an earlier run, which may have ended in the middle of a call.
pub fn empty(mailbox: &Path) -> Result<(), Problem> {
    fs::remove_dir_all(mailbox).ok();
    fs::create_dir_all(mailbox).map_err(|error| Problem::io("make", mailbox, &error))
}
