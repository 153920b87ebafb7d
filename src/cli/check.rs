//! `bunkai check`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::cli::grid::input::Rules;
use crate::cli::output::Output;
use crate::cli::{Outcome, duration, reveal};
use crate::judge::{AnswerSource, Check, Location, Options, Report, Reveal, Verdict, text};
use crate::kata::{self, Flags, Folder, Kata, Manifest, Type};
use crate::problem::Problem;
use crate::record::Store;
use crate::system::interrupt;
use crate::terminal::{ProgressLine, one_line};
use crate::words::list;

/// See whether a solution is right; if not, see the smallest input that it gets wrong
#[derive(clap::Args)]
#[command(
    override_usage = "bunkai check <KATA> [PATH] [OPTIONS]\n       \
                      bunkai check <KATA> [OPTIONS] [--lines] -- <COMMAND>...",
    after_help = "Examples:
  bunkai check potter                       the solution in this folder
  bunkai check bowling my_solution.py       one file
  bunkai check diamond Diamond.java --hint  also say how to mend it
  bunkai check potter -- ./price            any program, run for each input: ./price 1 1 2
  bunkai check grid --lines -- ./solver     any program, run once for all the inputs

bunkai runs the solution, which can do all that you can on this computer. There is no sandbox."
)]
pub struct Args {
    /// A kata that `bunkai katas` lists, `grid`, or the path of a kata's folder
    kata: String,
    /// The solution's file, or its project's folder [default: this folder]
    #[arg(conflicts_with_all = ["command", "lines"])]
    path: Option<PathBuf>,
    /// A command that runs a solution in any language
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run the command once: it reads each input as a line of JSON, and prints a line in answer
    #[arg(long, requires = "command")]
    lines: bool,
    #[command(flatten)]
    help: reveal::RevealArgs,
    /// Accept only answers in the starter's exact form, and fail a slow solution
    #[arg(long)]
    strict: bool,
    /// A number that chooses other random inputs
    #[arg(long, value_name = "NUMBER", default_value_t = 0)]
    seed: u64,
    /// The time allowed for one input, such as 500ms or 10s [default: 2s, or 4s if each input starts a program]
    #[arg(long, value_name = "TIME", value_parser = duration::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    conventions: ConventionFlags,
}

#[derive(clap::Args)]
#[command(
    next_help_heading = "How to call your code (bunkai finds these out, unless you give them)"
)]
struct ConventionFlags {
    /// The function, method or class to call
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    call: Option<String>,
    /// Whether your code returns its answer or prints it
    #[arg(long)]
    answer: Option<SourceFlag>,
    /// How your code takes its input, such as list or counts; each kata has its own choices
    #[arg(long, value_name = "SHAPE")]
    input: Option<String>,
    /// For Potter: what your code calls the books, as 1-5, 0-4 or five titles between commas
    #[arg(long)]
    titles: Option<String>,
    /// The unit of its sums of money
    #[arg(long)]
    unit: Option<UnitFlag>,
    /// For Diamond: whether your code takes capital or small letters
    #[arg(long, value_parser = ["upper", "lower"])]
    case: Option<String>,
    /// The character that your code draws in place of a space
    #[arg(long, value_name = "CHAR")]
    fill: Option<char>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SourceFlag {
    Returned,
    Printed,
}

#[derive(Clone, Copy, ValueEnum)]
enum UnitFlag {
    Cents,
    #[value(alias = "dollars")]
    Euros,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let folder = Folder::find(&self.kata)?;
        self.refuse_flags_of_other_katas(&folder)?;
        let ceiling = self.ceiling();
        let reveal = self.help.up_to(ceiling);
        let checked = Kata::load(folder, &self.flags()).and_then(|kata| {
            let progress = ProgressLine::new();
            let show = |status: &dyn Fn() -> String| progress.show(|| one_line(&status()));
            Check { kata: &kata, options: &self.options(), progress: &show }.judge(&self.location())
        });
        match checked.map(|report| report.revealing(reveal)) {
            _ if interrupt::requested() => Ok(Outcome::Interrupted),
            Ok(report) => {
                self.output.show(|| as_json(&report), || text::report(&report, ceiling))?;
                let is_too_slow = self.strict && report.verdict == Verdict::Slow;
                Ok(if is_too_slow { Outcome::No } else { report.verdict.into() })
            }
            Err(problem) => {
                self.output.show(|| unusable(&problem), String::new)?;
                Err(Problem { cause: format!("unusable: {}", problem.cause), ..problem })
            }
        }
    }

    /// Those that a kata reads for itself.
    fn flags(&self) -> Flags {
        let ConventionFlags { titles, case, .. } = &self.conventions;
        let rules = self.rules.given().map(|rules| rules.to_string());
        let flags = [("titles", titles.clone()), ("case", case.clone()), ("rules", rules)];
        flags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }

    fn refuse_flags_of_other_katas(&self, folder: &Folder) -> Result<(), Problem> {
        let ConventionFlags { unit, fill, .. } = &self.conventions;
        let by_type = [unit.map(|_| "unit".to_owned()), fill.map(|_| "fill".to_owned())];
        for flag in self.flags().into_keys().chain(by_type.into_iter().flatten()) {
            let takes_it = |manifest: Manifest| match flag.as_str() {
                "unit" => manifest.returns == Type::Money,
                "fill" => manifest.returns == Type::Lines,
                _ => manifest.flags.contains(&flag),
            };
            if !takes_it(folder.manifest()?) {
                let owners = Folder::catalogue().filter(|it| it.manifest().is_ok_and(takes_it));
                let owners = list(owners.map(|it| it.name), "and");
                let cause = format!("--{flag} is for {owners}, not {}", folder.name);
                return Err(Problem::new(cause).help("leave it out"));
            }
        }
        Ok(())
    }

    /// A solution in a practice folder gets no more help than that was started with.
    fn ceiling(&self) -> Reveal {
        let mut folders = self.path.iter().flat_map(|path| path.ancestors());
        let folder = folders.find(|it| it.is_dir());
        let settings = Store::find(folder.unwrap_or(Path::new("."))).and_then(|it| it.settings());
        settings.map_or(Reveal::Cure, |settings| settings.ceiling())
    }

    fn location(&self) -> Location {
        if self.command.is_empty() {
            return Location::at(self.path.clone().unwrap_or(".".into()));
        }
        Location::Command { words: self.command.clone(), lines: self.lines, folder: None }
    }

    fn options(&self) -> Options {
        let ConventionFlags { call, answer, input, unit, fill, .. } = &self.conventions;
        Options {
            seed: self.seed,
            timeout: self.timeout,
            strict: self.strict,
            call: call.clone(),
            input: input.clone(),
            answer: answer.map(|source| match source {
                SourceFlag::Returned => AnswerSource::Returned,
                SourceFlag::Printed => AnswerSource::Printed,
            }),
            unit: unit.map(|unit| match unit {
                UnitFlag::Cents => kata::Unit::Cents,
                UnitFlag::Euros => kata::Unit::Euros,
            }),
            fill: *fill,
            skips_scripts: false,
        }
    }
}

fn as_json(report: &Report) -> Value {
    let mut json = report.as_json();
    // Programs know the field by this name too, from when only Potter had an edge case.
    json["empty_basket"] = json["edge_case"].clone();
    json
}

fn unusable(problem: &Problem) -> Value {
    json!({
        "verdict": Verdict::Unusable,
        "cases": 0,
        "diagnosis": null,
        "counterexample": null,
        "reason": problem.to_string(),
        "help": problem.help,
    })
}
