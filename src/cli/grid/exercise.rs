//! `bunkai grid exercise`

use serde_json::json;

use super::input::Rules;
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::lesson;
use crate::lesson::exercise::Exercise;
use crate::problem::Problem;
use crate::terminal;

/// Show one of the handout's eight exercises, and its worked answer if asked
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid exercise 7
  bunkai grid exercise 3 --answer
  bunkai grid exercise 3 --answer --rules V,P,R")]
pub struct Args {
    /// From 1 to 8
    #[arg(value_name = "N", value_parser = numbered, allow_negative_numbers = true)]
    exercise: Exercise,
    /// Work out the answer too
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let exercise = self.chosen();
        let answer = self.answer.then(|| exercise.answer());
        let as_json = || {
            json!({
                "exercise": exercise.number(),
                "title": exercise.title(),
                "question": super::json::blocks(&exercise.question()),
                "answer": answer.as_deref().map(super::json::blocks),
            })
        };
        self.output.show(as_json, || lesson::text::exercise(&exercise, answer.as_deref()))?;
        Ok(Outcome::Yes)
    }

    fn chosen(&self) -> Exercise {
        let Some(rules) = self.rules.given() else { return self.exercise };
        self.exercise.under(rules).unwrap_or_else(|| {
            terminal::warn(
                "this exercise is about the handout's own rules, so --rules changes nothing",
            );
            self.exercise
        })
    }
}

fn numbered(text: &str) -> Result<Exercise, String> {
    let found = Exercise::all().find(|exercise| text.parse() == Ok(exercise.number()));
    found.ok_or_else(|| format!("the exercises are numbered from 1 to {}", Exercise::all().count()))
}
