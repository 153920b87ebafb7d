//! `bunkai grid new`

use serde_json::json;

use super::input::Rules;
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::grid::{NoPuzzle, Puzzle};
use crate::lesson::text as view;
use crate::problem::Problem;
use crate::system::chance::any_seed;
use crate::terminal::style;
use crate::words;

/// Make a puzzle whose shortest solution has a given length
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid new
  bunkai grid new --moves 12 --seed 7")]
pub struct Args {
    /// The length of the shortest solution, from 1 to 25
    #[arg(long, value_name = "N", default_value_t = 8)]
    moves: usize,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let seed = self.seed.unwrap_or_else(any_seed);
        let rules = self.rules.get();
        let puzzle = Puzzle::generate(self.moves, seed, rules).map_err(problem)?;
        let (id, grid, length) = (puzzle.id(), puzzle.grid(), words::count(self.moves, "move"));
        let heading =
            format!("# puzzle {}: {length} under {rules}, from seed {seed}", style::strong(&id));
        self.output.show(
            || json!({ "id": id, "grid": grid.to_string(), "shortest": self.moves, "seed": seed }),
            || format!("{heading}\n{}", view::labelled(&grid)),
        )?;
        Ok(Outcome::Yes)
    }
}

pub(super) fn problem(failure: NoPuzzle) -> Problem {
    Problem::new(failure).help(match failure {
        NoPuzzle::Length => "choose another number for --moves",
        NoPuzzle::Unprovable(_) => "use V, V,P, V,P,R, V,P,R,H or V,P,R,H,D for --rules",
        NoPuzzle::NotFound { .. } => "ask for fewer moves, or allow more rules",
    })
}
