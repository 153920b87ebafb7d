//! `bunkai doctor`

use serde_json::{Value, json};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::language::{Framework, Language};
use crate::practice::doctor::{self, Health};
use crate::problem::Problem;
use crate::system::interrupt;
use crate::terminal::{self, ProgressLine, plain, prose, style};
use crate::words::list;

const GIT_ADVICE: &str = "install it from https://git-scm.com/downloads";

/// See which languages work on this computer, and what to install for the rest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai doctor
  bunkai doctor python java
  bunkai doctor python --framework pytest

For each language, bunkai runs a starter's tests and checks a solution, in a temporary folder.
Trying them all can take a few minutes and may download test frameworks, so do it before the dojo.
It exits with 0 if every language that you name works. If you name none, one is enough.")]
pub struct Args {
    /// The languages to try [default: all of them]
    #[arg(value_name = "LANGUAGE")]
    languages: Vec<String>,
    /// The test framework to try them with [default: the language's usual one]
    #[arg(long, value_name = "NAME", requires = "languages")]
    framework: Option<String>,
    #[command(flatten)]
    output: Output,
}

struct Row {
    language: &'static Language,
    framework: &'static Framework,
    health: Health,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        interrupt::catch();
        let mut rows = Vec::new();
        for (language, framework) in self.chosen()? {
            let health = {
                let progress = ProgressLine::at_once();
                let begin =
                    |stage: &str| progress.show(|| format!("{}: {stage}", language.title()));
                Health::of(language, framework, begin)?
            };
            if interrupt::requested() {
                return Ok(Outcome::Interrupted);
            }
            let row = Row { language, framework, health };
            if !self.output.json {
                terminal::print(&row.text())?;
            }
            rows.push(row);
        }
        let git = doctor::git();
        let languages = Value::from_iter(rows.iter().map(Row::json));
        self.output.show(
            || json!({ "languages": languages, "git": as_json(&git) }),
            || format!("{}\n{}", git_text(&git), summary(&rows)),
        )?;
        let mut works = rows.iter().map(|row| row.health.works());
        let is_ready =
            if self.languages.is_empty() { works.any(|it| it) } else { works.all(|it| it) };
        Ok(if is_ready { Outcome::Yes } else { Outcome::No })
    }

    /// All are found first, so that a misspelt name does not wait for minutes to be refused.
    fn chosen(&self) -> Result<Vec<(&'static Language, &'static Framework)>, Problem> {
        let languages = match self.languages.as_slice() {
            [] => Vec::from_iter(Language::all()),
            names => names.iter().map(|name| Language::named(name)).collect::<Result<_, _>>()?,
        };
        languages.into_iter().map(|it| Ok((it, it.framework(self.framework.as_deref())?))).collect()
    }
}

impl Row {
    fn advice(&self) -> Vec<String> {
        let advice = (!self.health.works()).then(|| self.language.advice(self.framework));
        advice.into_iter().flatten().collect()
    }

    fn json(&self) -> Value {
        json!({
            "language": self.language.name(),
            "framework": Some(self.framework.name()).filter(|name| !name.is_empty()),
            "works": self.health.works(),
            "tests": as_json(&self.health.tests),
            "check": as_json(&self.health.check),
            "help": self.advice(),
        })
    }

    fn text(&self) -> String {
        let title = self.language.title();
        let (heading, problem) = match (&self.health.tests, &self.health.check) {
            (Ok(()), Ok(())) => return style::good(format!("✓ {title} works")) + "\n",
            (Err(problem), Err(_)) => (style::bad(format!("✗ {title} does not work")), problem),
            (Err(problem), Ok(())) => {
                (style::caution(format!("▲ {title} can be checked, but not tested")), problem)
            }
            (Ok(()), Err(problem)) => {
                (style::caution(format!("▲ {title} can be tested, but not checked")), problem)
            }
        };
        format!("{heading}\n{}", details(problem, &self.advice()))
    }
}

fn as_json(result: &Result<(), Problem>) -> Value {
    json!({ "works": result.is_ok(), "reason": result.as_ref().err().map(Problem::to_string) })
}

fn git_text(git: &Result<(), Problem>) -> String {
    let Err(problem) = git else { return style::good("✓ git works") + "\n" };
    let heading = "▲ git does not work, but you need it only to read or write a git history";
    format!("{}\n{}", style::caution(heading), details(problem, &[GIT_ADVICE.into()]))
}

fn details(problem: &Problem, advice: &[String]) -> String {
    let cause = plain(&problem.cause);
    let advice = advice.iter().map(|it| format!("{} {it}", style::accent("help:")));
    cause.lines().map(str::to_owned).chain(advice).map(|line| format!("    {line}\n")).collect()
}

fn summary(rows: &[Row]) -> String {
    let working = rows.iter().filter(|row| row.health.works());
    match list(working.map(|row| row.language.title()), "and") {
        titles if titles.is_empty() => prose("Follow the help above, and run this command again."),
        titles => prose(&format!("You can practise in {titles}.")),
    }
}
