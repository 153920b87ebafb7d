//! `bunkai grid apply`

use serde_json::json;

use super::input;
use super::options::Options;
use crate::cli::Outcome;
use crate::grid::{Grid, Reading, read};
use crate::lesson::text as view;
use crate::problem::Problem;
use crate::words;

/// Play moves on a grid, and draw each step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid apply smelly R1XX P2XO
  bunkai grid apply 4-a V2X@d R2XX@a R2XX@a:rev")]
pub struct Args {
    #[arg(help = input::GRID)]
    grid: String,
    /// The moves, such as R1XX@d or R3OO@b:rev; leave out the window if only one fits, as in V4X
    #[arg(required = true, value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let (start, names, rules) =
            (input::grid(&self.grid)?, input::moves(&self.moves)?, self.options.rules());
        let reading = read(&start, &names, None, rules, &mut input::budget("reading the moves"));
        let Reading { moves, end } = match reading {
            Ok(reading) => reading,
            Err(misreading) => {
                return self.options.refuse(&misreading, &start, "legal");
            }
        };
        if end.token_count() > Grid::MAX_TOKENS {
            let limit = words::count(Grid::MAX_TOKENS, "token");
            return Err(Problem::new(format!(
                "the moves end on a grid of more than the limit of {limit}"
            ))
            .help("start from a smaller grid"));
        }
        let ending =
            format!("{}. {}\n", words::count(moves.len(), "move"), view::smells_left(&end));
        self.options.output.show(
            || super::json::sequence(&moves, &end, json!({ "legal": true })),
            || self.options.steps(&start, &moves, &ending),
        )?;
        Ok(Outcome::Yes)
    }
}
