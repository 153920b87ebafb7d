//! `bunkai mark`

use std::path::{Path, PathBuf};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::kata::Kata;
use crate::problem::Problem;
use crate::record::handout::Handout;
use crate::room::mark::{Marker, Marks};
use crate::system::interrupt;
use crate::terminal::{self, ProgressLine, one_line};

/// Check all of a class's hand-ins, and see what to teach next
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai mark potter hand-ins/
  bunkai mark potter download.zip --tests --csv > marks.csv
  bunkai mark diamond pair-*.bunkai -o marks.html

bunkai runs the hand-ins, which can do all that you can on this computer, unless --wrap puts a
sandbox around them.")]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    kata: String,
    /// Files, folders, zips, git repositories or .bunkai files; or one folder or zip of those
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Audit each hand-in's tests too
    #[arg(long)]
    tests: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write a page that opens with what to teach next
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Run each hand-in inside this sandbox command, where {tmp} is the folder that it may write in
    #[arg(long, value_name = "COMMAND")]
    wrap: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        self.file.as_deref().map_or(Ok(()), vet_page)?;
        let kata = Kata::find(&self.kata)?.folder;
        let marker = Marker { kata, audits_tests: self.tests, wrapper: self.wrapper()? };
        marker.try_the_wrapper()?;
        if self.wrap.is_none() {
            terminal::message(
                "note: the hand-ins can do all that you can on this computer; `--wrap` adds a sandbox.",
            );
        }
        let line = ProgressLine::new();
        let marks = marker.mark(&self.paths, |done, all| {
            line.show(|| format!("marking {} of {all}", done + 1))
        })?;
        drop(line);
        if interrupt::requested() {
            return Ok(Outcome::Interrupted);
        } else if self.csv {
            terminal::print_data(&marks.csv()?)?;
        } else {
            self.output.show(|| &marks, || marks.text())?;
        }
        if let Some(file) = &self.file {
            Handout::Review.write(file, &marks.page()?)?;
            terminal::message(&format!("Wrote {}", one_line(&file.display().to_string())));
        }
        Ok(outcome(&marks))
    }

    fn wrapper(&self) -> Result<Vec<String>, Problem> {
        let Some(command) = &self.wrap else { return Ok(Vec::new()) };
        let words = shlex::split(command).filter(|words| !words.is_empty());
        words.ok_or_else(|| Problem::new("`--wrap` is empty, or leaves a quote open"))
    }
}

/// A long marking must not end in a refusal.
fn vet_page(file: &Path) -> Result<(), Problem> {
    match file.extension().is_some_and(|it| it == "html" || it == "htm") {
        true => Handout::Review.vet(file),
        false => Err(Problem::new(format!(
            "`-o` writes a web page, and {} is not named as one",
            file.display()
        ))
        .help("end its name in .html; for a spreadsheet use `--csv > marks.csv`")),
    }
}

/// An unusable hand-in is one to look at, like a wrong one, unless there is nothing else.
fn outcome(marks: &Marks) -> Outcome {
    let all = |outcomes: &[Outcome]| {
        marks.hand_ins.iter().all(|it| outcomes.contains(&it.verdict.into()))
    };
    match () {
        () if all(&[Outcome::Yes]) => Outcome::Yes,
        () if all(&[Outcome::Trouble]) => Outcome::Trouble,
        () if all(&[Outcome::Yes, Outcome::Undecided]) => Outcome::Undecided,
        () => Outcome::No,
    }
}
