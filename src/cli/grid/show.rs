//! `bunkai grid show`

use serde_json::json;

use super::input::{self, Rules};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::lesson;
use crate::problem::Problem;

/// Draw a grid
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid show 4-a
  bunkai grid show smelly --svg > smelly.svg")]
pub struct Args {
    #[arg(help = input::GRID)]
    grid: String,
    /// Draw it as an SVG picture
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let grid = input::grid(&self.grid)?;
        let legal = || super::json::moves(&grid.legal_moves(self.rules.get()));
        let drawing =
            || if self.svg { lesson::html::svg(&grid) } else { lesson::text::labelled(&grid) };
        self.output
            .show(|| json!({ "grid": grid.to_string(), "legal_moves": legal() }), drawing)?;
        Ok(Outcome::Yes)
    }
}
