//! `bunkai grid worksheet`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::input::Rules;
use super::new;
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::grid::{Puzzle, RuleSet};
use crate::lesson::exercise::Exercise;
use crate::lesson::html::Worksheet;
use crate::problem::Problem;
use crate::system::atomic;
use crate::system::chance::any_seed;
use crate::terminal::{self, ProgressLine};
use crate::words;

const MAX_PUZZLES: i64 = 200;

/// The seeds tried for each puzzle that is wanted. Short puzzles are few, and come up again.
const TRIES_A_PUZZLE: u64 = 20;

/// Every worksheet has its title within this many bytes of its start.
const TITLE_WITHIN: u64 = 1024;
const TITLE: &str = "<title>The Refactoring Grid Game: worksheet</title>";

/// Endings that send a file to a program that cannot show a web page.
const OTHER_FORMATS: [&str; 12] =
    ["pdf", "ps", "doc", "docx", "odt", "rtf", "txt", "md", "tex", "png", "jpg", "svg"];

/// Write a worksheet to print, with a puzzle for each student and the key on its own pages
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid worksheet --count 30 --exercises -o lesson.html
  bunkai grid worksheet --count 4 --moves 12 --seed 7 -o harder.html")]
pub struct Args {
    /// How many puzzles, all different: one for each student
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(0..=MAX_PUZZLES))]
    count: u16,
    /// The moves in each puzzle's shortest solution, up to 25
    #[arg(long, value_name = "N", default_value_t = 8)]
    moves: usize,
    /// Add the eight exercises, and their answers to the key
    #[arg(long)]
    exercises: bool,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The HTML file to write; only an earlier worksheet is replaced
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        refuse_other_formats(&self.file)?;
        refuse_to_replace_other_work(&self.file)?;
        let (rules, seed) = (self.rules.get(), self.seed.unwrap_or_else(any_seed));
        let puzzles = different_puzzles(self.count.into(), self.moves, seed, rules)?;
        let exercises: Vec<Exercise> = Exercise::all().filter(|_| self.exercises).collect();
        let worksheet = Worksheet { rules, exercises: &exercises, puzzles: &puzzles, seed };
        atomic::write(&self.file, worksheet.to_string().as_bytes())?;
        self.output.show(|| self.json(&worksheet), || self.text(&worksheet))?;
        Ok(Outcome::Yes)
    }

    fn json(&self, worksheet: &Worksheet) -> Value {
        let describe =
            |puzzle: &Puzzle| json!({ "id": puzzle.id(), "grid": puzzle.grid().to_string() });
        let puzzles: Vec<Value> = worksheet.puzzles.iter().map(describe).collect();
        json!({ "file": self.file.to_string_lossy(), "seed": worksheet.seed, "puzzles": puzzles })
    }

    fn text(&self, worksheet: &Worksheet) -> String {
        let puzzles = words::count(self.count, "puzzle");
        let contents = [
            Some("the rules".to_owned()),
            self.exercises.then(|| words::count(worksheet.exercises.len(), "exercise")),
            (self.count > 0).then(|| format!("{puzzles} of {}", words::count(self.moves, "move"))),
            worksheet.has_key().then(|| "the key".to_owned()),
        ];
        format!(
            "Wrote {} (seed {}): {}.\nOpen it in a browser to print it.\n",
            terminal::plain(&self.file.to_string_lossy()),
            worksheet.seed,
            words::list(contents.iter().flatten(), "and"),
        )
    }
}

fn refuse_other_formats(file: &Path) -> Result<(), Problem> {
    let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !OTHER_FORMATS.contains(&ending.as_str()) {
        return Ok(());
    }
    Err(Problem::new(format!("a worksheet is a web page, and cannot be a .{ending} file")).help(
        format!(
            "write {}, open it in a browser, and print it or save it as PDF from there",
            file.with_extension("html").display()
        ),
    ))
}

fn refuse_to_replace_other_work(file: &Path) -> Result<(), Problem> {
    if !file.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    File::open(file)
        .and_then(|open| open.take(TITLE_WITHIN).read_to_end(&mut start))
        .map_err(|error| Problem::io("read", file, &error))?;
    if start.is_empty() || String::from_utf8_lossy(&start).contains(TITLE) {
        return Ok(());
    }
    Err(Problem::new(format!("{} exists, and is not a worksheet", file.display()))
        .help("give -o another name, or move that file away first"))
}

fn different_puzzles(
    count: usize,
    moves: usize,
    seed: u64,
    rules: RuleSet,
) -> Result<Vec<Puzzle>, Problem> {
    let progress = ProgressLine::new();
    let mut puzzles: Vec<Puzzle> = Vec::new();
    // Seeds that are neighbours must not share puzzles, so each has a run of its own.
    let first = seed.rotate_left(u32::BITS);
    for offset in 0..count as u64 * TRIES_A_PUZZLE {
        if puzzles.len() == count {
            break;
        }
        progress.show(|| format!("making puzzle {} of {count}", puzzles.len() + 1));
        let puzzle =
            Puzzle::generate(moves, first.wrapping_add(offset), rules).map_err(new::problem)?;
        if puzzles.iter().all(|other| other.grid() != puzzle.grid()) {
            puzzles.push(puzzle);
        }
    }
    if puzzles.len() < count {
        let found = words::count(puzzles.len(), "different puzzle");
        return Err(Problem::new(format!("found only {found}")).help("ask for more --moves"));
    }
    Ok(puzzles)
}
