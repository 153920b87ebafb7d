//! `bunkai compare`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::judge::{Behaviour, Check, Location, Options};
use crate::kata::Kata;
use crate::problem::Problem;
use crate::record::snapshot::{MAX_FILE_BYTES, Scan};
use crate::refactoring::{self, Comparison, Files};
use crate::system::interrupt;
use crate::system::text::Source;
use crate::terminal::{ProgressLine, style};
use crate::words;

#[derive(Serialize)]
struct CompareJson<'a> {
    #[serde(flatten)]
    behaviour: &'a Behaviour,
    #[serde(flatten)]
    comparison: &'a Comparison,
}

/// Name the refactorings between two versions of some code
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai compare before.py after.py
  bunkai compare old-folder new-folder --kata gilded-rose

It exits with 1 if the behaviour changed. With --kata, bunkai runs the code without a sandbox.")]
pub struct Args {
    /// The earlier version: a file or a folder
    before: PathBuf,
    /// The later version
    after: PathBuf,
    /// Also run both versions on this kata's inputs, to see whether the behaviour was kept
    #[arg(long)]
    kata: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let (before, after) = self.versions()?;
        let comparison = refactoring::compare(&before, &after);
        let behaviour = self.behaviour()?;
        if interrupt::requested() {
            return Ok(Outcome::Interrupted);
        }
        let json = || json!(CompareJson { behaviour: &behaviour, comparison: &comparison });
        self.output.show(json, || format!("{}\n{}", text(&comparison), behaviour.text()))?;
        Ok(if behaviour.direction().is_some() { Outcome::No } else { Outcome::Yes })
    }

    fn behaviour(&self) -> Result<Behaviour, Problem> {
        let Some(kata) = &self.kata else {
            return Ok(Behaviour::unchecked("name the kata with `--kata` to run both versions"));
        };
        let (kata, progress) = (Kata::find(kata)?, ProgressLine::new());
        let show = |status: &dyn Fn() -> String| progress.show(|| style::one_line(&status()));
        let [before, after] = [&self.before, &self.after].map(|it| Location::at(it.clone()));
        Ok(Check { kata: &kata, options: &Options::default(), progress: &show }
            .compare(&before, &after))
    }

    /// Two files are two versions of one, whatever they are called.
    fn versions(&self) -> Result<(Files, Files), Problem> {
        let is_folder = |path: &Path| {
            path.metadata().map(|it| it.is_dir()).map_err(|error| Problem::io("read", path, &error))
        };
        match (is_folder(&self.before)?, is_folder(&self.after)?) {
            (true, true) => Ok((folder(&self.before)?, folder(&self.after)?)),
            (false, false) => {
                let name = self.after.file_name().unwrap_or_default().to_string_lossy();
                let read = |path| {
                    Source::read(path, MAX_FILE_BYTES)
                        .map(|it| Files::from([(name.to_string(), it.text().into())]))
                };
                Ok((read(&self.before)?, read(&self.after)?))
            }
            _ => Err(Problem::new("a file cannot be compared with a folder")
                .help("give two files, or two folders")),
        }
    }
}

fn folder(path: &Path) -> Result<Files, Problem> {
    let files = Scan::of(path)?.snapshot.files.into_iter();
    Ok(files
        .filter_map(|(path, file)| Some((path.as_str().to_owned(), file.body.text()?)))
        .collect())
}

fn text(comparison: &Comparison) -> String {
    let mut lines = Vec::new();
    for found in &comparison.refactorings {
        let place = style::one_line(&format!("{}:{}", found.file, found.line));
        lines.push(format!("{}  {}", style::one_line(&found.sentence), style::faint(place)));
    }
    match (lines.is_empty(), comparison.other_lines) {
        (true, 0) => lines.push("No line has changed.".into()),
        (true, count) => lines.push(format!(
            "Rewritten: {} changed, and no refactoring was recognised.",
            words::count(count, "line")
        )),
        (false, 0) => {}
        (false, count) => lines.push(format!("{} changed too.", words::count(count, "other line"))),
    }
    lines.join("\n") + "\n"
}
