//! `bunkai grid mark`

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::input::{self, Rules};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::lesson::hand_in::report::{self, MarkedRow, Standing};
use crate::lesson::{hand_in, text};
use crate::problem::Problem;

use crate::terminal::{self, ProgressLine};
use crate::words;

/// More than any class hands in: most likely the wrong folder was named.
const MAX_FILES: usize = 10_000;

/// What Windows and macOS leave in folders. Hidden files are skipped too.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// Mark hand-ins: each one's first wrong step, the smells left, and its number of moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid mark hand-ins/
  bunkai grid mark hand-ins/ --rules V,P --csv > marks.csv")]
pub struct Args {
    /// Hand-ins, or folders of them; `-` reads standard input
    #[arg(required = true, value_name = "FILE_OR_DIR")]
    paths: Vec<PathBuf>,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let rows = self.rows(&files(&self.paths)?);
        if self.csv {
            terminal::print_data(&report::csv(&rows)?)?;
        } else {
            self.output.show(|| serde_json::json!({ "hand_ins": rows }), || text::marks(&rows))?;
        }
        Ok(outcome(&rows))
    }

    fn rows(&self, files: &[PathBuf]) -> Vec<MarkedRow> {
        let progress = ProgressLine::new();
        let rows = |(done, path): (usize, &PathBuf)| {
            progress.show(|| format!("marking {} of {}", done + 1, files.len()));
            self.rows_of(path).unwrap_or_else(|problem| vec![MarkedRow::unreadable(path, &problem)])
        };
        files.iter().enumerate().flat_map(rows).collect()
    }

    fn rows_of(&self, path: &Path) -> Result<Vec<MarkedRow>, Problem> {
        let source = input::file(path, hand_in::MAX_BYTES)?;
        let homework = input::parsed(&source, hand_in::parse)?;
        Ok(homework.rows(path, self.rules.given(), |error| input::located(&source, error)))
    }
}

/// An unreadable file is a hand-in to look at, like a wrong one, unless there is nothing else.
fn outcome(rows: &[MarkedRow]) -> Outcome {
    let all = |standings: &[Standing]| rows.iter().all(|row| standings.contains(&row.verdict));
    if all(&[Standing::Solved]) {
        Outcome::Yes
    } else if all(&[Standing::Unreadable]) {
        Outcome::Trouble
    } else if all(&[Standing::Solved, Standing::Undecided, Standing::Unmarked]) {
        Outcome::Undecided
    } else {
        Outcome::No
    }
}

fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Problem> {
    let files: Vec<PathBuf> =
        paths.iter().flat_map(|path| files_at(path)).take(MAX_FILES + 1).collect();
    let help = "name the hand-ins, or the folder that holds just them";
    match files.len() {
        0 => Err(Problem::new("there is no file to mark").help(help)),
        1..=MAX_FILES => Ok(files),
        _ => Err(Problem::new(format!("there are more than {}", words::count(MAX_FILES, "file")))
            .help(help)),
    }
}

/// The files in a folder and below it, by name. What cannot be listed is given too, and gets its row.
fn files_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let walk = WalkBuilder::new(path)
        .standard_filters(false)
        .hidden(true)
        .filter_entry(|entry| !LITTER.iter().any(|&name| entry.file_name() == name))
        .sort_by_file_name(Ord::cmp)
        .build();
    let file = |entry: Result<ignore::DirEntry, ignore::Error>| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file() || !path.exists()),
        Err(ignore::Error::WithPath { path, .. }) => Some(path),
        Err(_) => Some(path.to_owned()),
    };
    walk.filter_map(file).take(MAX_FILES + 1).collect()
}
