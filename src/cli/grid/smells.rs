//! `bunkai grid smells`

use serde_json::{Value, json};

use super::input::{self, Rules};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::grid::{Grid, Place, Smell};
use crate::lesson::text as view;
use crate::problem::Problem;

/// Name a grid's smells, and the panes that cause each
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid smells smelly
  bunkai grid smells \". . . . . . / . XO . . . . / . . . . . . / . . . . . X\"")]
pub struct Args {
    #[arg(help = input::GRID)]
    grid: String,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let grid = input::grid(&self.grid)?;
        let causes: Vec<Place> =
            grid.smells().iter().flat_map(|smell| smell.places(&grid)).collect();
        self.output.show(
            || json!({ "smells": super::json::smells(&grid), "where": places(&grid) }),
            || format!("{}\n{}", view::draw(&grid, &causes), view::smells(&grid)),
        )?;
        Ok(Outcome::Yes)
    }
}

fn places(grid: &Grid) -> Value {
    let of = |smell: Smell| smell.places(grid).iter().map(Place::to_string).collect::<Value>();
    grid.smells().iter().map(|smell| (smell.name(), of(smell))).collect()
}
