//! `bunkai cases`

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::audit::cases::{self, Exposure, canonical_data, text};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::judge::{Check, Options};
use crate::kata::Kata;
use crate::language::Language;
use crate::practice::starter::{self, Beginning};
use crate::problem::Problem;
use crate::system::interrupt;
use crate::system::text::Source;
use crate::terminal;

/// Print a few tests that catch all of a kata's known mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai cases potter
  bunkai cases potter --lang python > test_potter.py
  bunkai cases bowling --json > canonical-data.json
  bunkai cases potter --audit canonical-data.json")]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    kata: String,
    /// Instead, list the wrong expected values in this file of cases, and the mistakes that they
    /// miss. The file is like Exercism's canonical-data.json, which is also what --json prints
    #[arg(long, value_name = "FILE")]
    audit: Option<PathBuf>,
    /// Print them as a test file in this language, to go in a folder that `bunkai start` made
    #[arg(long, value_name = "LANG", conflicts_with = "audit")]
    lang: Option<String>,
    /// The test framework of that file [default: the language's usual one]
    #[arg(long, value_name = "NAME", requires = "lang")]
    framework: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let kata = Kata::find(&self.kata)?;
        if let Some(file) = &self.audit {
            return self.audit(&kata, file);
        }
        let suite = cases::suite(&kata)?;
        if let Some(language) = &self.lang {
            return self.print_a_file(&kata, Language::named(language)?, &suite);
        }
        let document = canonical_data::document(&kata, &suite)?;
        self.output.show(|| document, || text::suite(&kata, &suite))?;
        Ok(Outcome::Yes)
    }

    fn print_a_file(
        &self,
        kata: &Kata,
        language: &Language,
        suite: &[Exposure],
    ) -> Result<Outcome, Problem> {
        let framework = language.framework(self.framework.as_deref())?;
        let starter = starter::files(kata, language, framework, Beginning::Stub)?;
        let check = Check { kata, options: &Options::default(), progress: &|_| () };
        match cases::file::of(check, &starter, suite) {
            _ if interrupt::requested() => Ok(Outcome::Interrupted),
            Err(problem) => Err(problem),
            Ok((file, text)) => {
                self.output.show(|| json!({ "file": file, "text": text }), || text.clone())?;
                terminal::message(&format!("In the starter, this takes the place of {file}."));
                Ok(Outcome::Yes)
            }
        }
    }

    fn audit(&self, kata: &Kata, file: &Path) -> Result<Outcome, Problem> {
        let source = Source::read(file, canonical_data::MAX_BYTES)?;
        let cases = canonical_data::read(kata, &source).map_err(|it| {
            it.help(format!("`bunkai cases {} --json` shows the shape", self.kata))
        })?;
        let critique = cases::critique(kata, &cases)?;
        let json = canonical_data::critique(kata, &critique)?;
        self.output.show(|| json, || text::critique(kata, &critique))?;
        Ok(match () {
            () if !critique.wrong.is_empty() || !critique.escapes.is_empty() => Outcome::No,
            () if !critique.undecided.is_empty() => Outcome::Undecided,
            () => Outcome::Yes,
        })
    }
}
