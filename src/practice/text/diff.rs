//! A change in the unified form that `git diff` has made familiar.

use crate::record::diff::{DiffLine, FileDiff, FileStatus};
use crate::terminal::{plain, style};

pub fn diff(from: &str, to: &str, files: &[FileDiff]) -> String {
    let heading = format!("From {from} to {to}\n");
    if files.is_empty() {
        return heading + "No file changed.\n";
    }
    heading + &files.iter().map(file).collect::<String>()
}

fn file(diff: &FileDiff) -> String {
    let name = |side, absent_when| {
        if diff.status == absent_when {
            "/dev/null".to_owned()
        } else {
            format!("{side}/{}", diff.path)
        }
    };
    let old = style::strong(format!("--- {}", name("a", FileStatus::Added)));
    let new = style::strong(format!("+++ {}", name("b", FileStatus::Deleted)));
    let hunks: String = diff.hunks().into_iter().map(hunk).collect();
    let body = match diff.status {
        _ if !hunks.is_empty() => &hunks,
        _ if diff.lines.is_none() => "A binary file.\n",
        FileStatus::Changed => "Only its permissions, encoding or line ends changed.\n",
        FileStatus::Added | FileStatus::Deleted => "An empty file.\n",
    };
    format!("\n{old}\n{new}\n{body}")
}

fn hunk(lines: &[DiffLine]) -> String {
    let span = |number: fn(&DiffLine) -> Option<usize>| {
        let numbers = || lines.iter().filter_map(number);
        format!("{},{}", numbers().next().unwrap_or(0), numbers().count())
    };
    let heading = format!("@@ -{} +{} @@", span(|line| line.old), span(|line| line.new));
    format!("{}\n{}", style::accent(heading), lines.iter().map(line).collect::<String>())
}

fn line(line: &DiffLine) -> String {
    let text = plain(&line.text);
    let shown = if line.is_added() {
        style::good(format!("+{text}"))
    } else if line.is_removed() {
        style::bad(format!("-{text}"))
    } else {
        format!(" {text}")
    };
    shown + "\n"
}
