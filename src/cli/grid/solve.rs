//! `bunkai grid solve`

use clap::builder::PossibleValue;
use serde_json::{Value, json};

use super::input;
use super::options::Options;
use crate::cli::Outcome;
use crate::grid::strategy::GridStrategy;
use crate::grid::{Grid, Move, Stay, solve};
use crate::lesson::hand_in;
use crate::lesson::text as view;
use crate::problem::Problem;

/// Clean a grid in the fewest moves, or as far as the rules allow
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid solve 4-c --groups
  bunkai grid solve 3 --rules V,P
  bunkai grid solve smelly --strategy general")]
pub struct Args {
    #[arg(help = input::GRID)]
    grid: String,
    /// Follow a strategy that a person could follow, and compare its length with the shortest
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "general")]
    strategy: Option<GridStrategy>,
    /// Print it as a hand-in, which `bunkai grid mark` reads
    #[arg(long, conflicts_with = "json")]
    hand_in: bool,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let start = input::grid(&self.grid)?;
        match self.strategy {
            None => self.search(&start),
            Some(strategy) => self.follow(strategy, &start),
        }
    }

    fn search(&self, start: &Grid) -> Result<Outcome, Problem> {
        let solution = solve(start, self.options.rules(), &mut input::budget("searching"));
        let reason = |stay: &Stay| (stay.smell().name(), stay.to_string());
        let reasons: Value = solution.stays.iter().map(reason).collect();
        let claims = json!({ "proven": solution.proven, "reasons": reasons });
        self.show(start, &solution.moves, &solution.end, claims, &view::solution(&solution))?;
        Ok(if solution.is_undecided() { Outcome::Undecided } else { Outcome::Yes })
    }

    fn follow(&self, strategy: GridStrategy, start: &Grid) -> Result<Outcome, Problem> {
        let rules = self.options.rules();
        for &family in strategy.families() {
            rules.allow_family(family).map_err(|missing| {
                Problem::new(format!(
                    "the {} strategy cannot be followed: {missing}",
                    strategy.name()
                ))
                .help("leave out --rules, or --strategy")
            })?;
        }
        let run = strategy.run(start, rules, &mut input::budget("searching for the shortest"));
        let proven = run.shortest == Some(run.moves.len()) && run.end.smells().is_empty();
        let claims =
            json!({ "proven": proven, "strategy": strategy.name(), "shortest": run.shortest });
        self.show(start, &run.moves, &run.end, claims, &view::strategy_run(strategy, &run))?;
        Ok(Outcome::Yes)
    }

    fn show(
        &self,
        start: &Grid,
        moves: &[Move],
        end: &Grid,
        claims: Value,
        ending: &str,
    ) -> Result<(), Problem> {
        let rules = self.options.rules();
        let text = || {
            if self.hand_in {
                hand_in::write(start, moves, rules)
            } else {
                self.options.steps(start, moves, ending)
            }
        };
        self.options.output.show(|| super::json::sequence(moves, end, claims), text)
    }
}

impl clap::ValueEnum for GridStrategy {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::General, Self::Souwester]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (exercise, help) = match self {
            Self::General => ("5", "Remove every smell, as in exercise 5"),
            Self::Souwester => ("7", "Remove each sou'wester within its window, as in exercise 7"),
        };
        Some(PossibleValue::new(self.name()).alias(exercise).help(help))
    }
}
