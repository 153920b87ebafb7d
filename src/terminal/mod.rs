//! Text for a terminal. Each feature returns a styled `String`, and only this file writes one out.

pub mod problem;
mod progress;
pub mod style;
pub mod table;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

pub use progress::ProgressLine;
pub use style::{one_line, plain};

use crate::problem::{Problem, reason};

const LINE_WIDTH: usize = 100;

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Writes a result to standard output, in colour if that is a terminal that wants it.
pub fn print(text: &str) -> Result<(), Problem> {
    deliver(anstream::stdout().lock(), text.as_bytes())
}

/// Writes data, such as JSON or CSV, to standard output byte for byte.
pub fn print_data(data: &[u8]) -> Result<(), Problem> {
    deliver(io::stdout().lock(), data)
}

/// A reader that has seen enough, as `head` has, is no failure: the exit code stays the answer's.
fn deliver(mut output: impl Write, bytes: &[u8]) -> Result<(), Problem> {
    match output.write_all(bytes).and_then(|()| output.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Ordering::Relaxed);
        }
        Err(error) => {
            return Err(Problem::new(format!("cannot write the result: {}", reason(&error))));
        }
    }
    Ok(())
}

/// Whether standard output has been closed, so that a command that would go on for ever can stop.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn message(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn warn(line: &str) {
    message(&format!("{} {}", style::caution("warning:"), plain(line)));
}

pub fn report(problem: &Problem) {
    message(&problem::render(problem));
}

/// Broken at spaces into lines that are easy to read.
pub fn prose(text: &str) -> String {
    wrapped(text, LINE_WIDTH)
}

pub fn wrapped(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if table::width(line) + table::width(word) < width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}
