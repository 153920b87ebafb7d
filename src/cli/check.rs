//! `bunkai check`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

use crate::cli::grid::input::Rules;
use crate::cli::output::Output;
use crate::cli::{Outcome, duration};
use crate::judge::potter::{Shape, Titles};
use crate::judge::text as view;
use crate::judge::{self, AnswerSource, Kata, LetterCase, Location, Options, Report, Verdict};
use crate::language::driver::Unit;
use crate::problem::Problem;
use crate::system::interrupt;
use crate::terminal::ProgressLine;

/// Check a solution: the smallest input that it gets wrong, and the misconception behind that
#[derive(clap::Args)]
#[command(
    override_usage = "bunkai check <KATA> <FILE> [OPTIONS]\n       \
                      bunkai check <KATA> [OPTIONS] [--lines] -- <COMMAND>...",
    after_help = "Examples:
  bunkai check potter my_solution.py
  bunkai check diamond Diamond.java --hint
  bunkai check potter -- ./price           one process a case: ./price 1 1 2
  bunkai check grid --lines -- ./solver    a case a line in, an answer a line out, as JSON

The solution runs with your own rights. This is no sandbox."
)]
pub struct Args {
    /// The exercise that it solves
    #[arg(ignore_case = true)]
    kata: Kata,
    /// A solution in Python, JavaScript, Ruby, Java, Rust or Go
    #[arg(required_unless_present = "command", conflicts_with_all = ["command", "lines"])]
    file: Option<PathBuf>,
    /// A command that runs a solution in any language
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The command reads a case a line and prints an answer a line, as JSON
    #[arg(long)]
    lines: bool,
    /// Say how to mend the fault, and not only what it is
    #[arg(long)]
    hint: bool,
    /// Ask for Exercism's exact form of answer, and fail a slow solution
    #[arg(long)]
    strict: bool,
    /// Choose other random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The time allowed for one case, such as 500ms or 10s [default: 2s, or 4s for a process]
    #[arg(long, value_name = "T", value_parser = duration::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    conventions: Conventions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Conventions, found by probing unless given")]
struct Conventions {
    /// The function, method or class to call
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    call: Option<String>,
    /// Where the answer is
    #[arg(long)]
    answer: Option<AnswerSource>,
    /// Potter: how it takes a basket
    #[arg(long, value_name = "SHAPE")]
    input: Option<Shape>,
    /// Potter: what it calls the books: 1-5, 0-4, or five titles with commas between them
    #[arg(long)]
    titles: Option<Titles>,
    /// Potter: what its prices count
    #[arg(long)]
    unit: Option<Unit>,
    /// Diamond: the letters that it takes
    #[arg(long)]
    case: Option<LetterCase>,
    /// Diamond: the character that it draws spaces as
    #[arg(long, value_name = "CHAR")]
    fill: Option<char>,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        self.refuse_flags_of_other_katas()?;
        let checked = {
            let progress = ProgressLine::new();
            let show = |status: &str| progress.show(|| view::status(status));
            judge::check(self.kata, &self.location(), &self.options(), &show)
        };
        match checked {
            _ if interrupt::requested() => Ok(Outcome::Interrupted),
            Ok(report) => {
                self.output.show(|| self.as_json(&report), || view::report(&report, self.hint))?;
                Ok(self.outcome(report.verdict))
            }
            Err(problem) => {
                self.output.show(|| unusable(&problem), String::new)?;
                Err(Problem { cause: format!("unusable: {}", problem.cause), ..problem })
            }
        }
    }

    fn refuse_flags_of_other_katas(&self) -> Result<(), Problem> {
        let Conventions { input, titles, unit, case, fill, .. } = &self.conventions;
        let flags = [
            ("--input", input.is_some(), Kata::Potter),
            ("--titles", titles.is_some(), Kata::Potter),
            ("--unit", unit.is_some(), Kata::Potter),
            ("--case", case.is_some(), Kata::Diamond),
            ("--fill", fill.is_some(), Kata::Diamond),
            ("--rules", self.rules.given().is_some(), Kata::Grid),
        ];
        match flags.into_iter().find(|&(_, is_given, kata)| is_given && kata != self.kata) {
            Some((flag, _, kata)) => Err(Problem::new(format!(
                "{flag} is for {}, not {}",
                kata.name(),
                self.kata.name()
            ))
            .help("leave it out")),
            None => Ok(()),
        }
    }

    fn location(&self) -> Location {
        let command =
            || Location::Command { words: self.command.clone(), lines: self.lines, folder: None };
        self.file.clone().map_or_else(command, Location::File)
    }

    fn options(&self) -> Options {
        let conventions = &self.conventions;
        Options {
            seed: self.seed,
            timeout: self.timeout,
            strict: self.strict,
            call: conventions.call.clone(),
            answer: conventions.answer,
            shape: conventions.input,
            titles: conventions.titles.clone(),
            unit: conventions.unit,
            letter_case: conventions.case,
            fill: conventions.fill,
            rules: self.rules.get(),
        }
    }

    fn as_json(&self, report: &Report) -> Value {
        let diagnosis = report.review.diagnosis.as_ref();
        let mut value = json!(report);
        value["behaviour"] = json!(diagnosis.map(|diagnosis| &diagnosis.behaviour));
        if self.hint {
            value["hint"] = json!(diagnosis.map(|diagnosis| diagnosis.hint));
        }
        value
    }

    fn outcome(&self, verdict: Verdict) -> Outcome {
        match verdict {
            Verdict::Slow if self.strict => Outcome::No,
            Verdict::Right | Verdict::Slow => Outcome::Yes,
            Verdict::Wrong => Outcome::No,
            Verdict::Unusable => Outcome::Trouble,
        }
    }
}

fn unusable(problem: &Problem) -> Value {
    json!({
        "verdict": Verdict::Unusable,
        "cases": 0,
        "diagnosis": null,
        "counterexample": null,
        "reason": problem.cause,
        "help": problem.help,
    })
}
