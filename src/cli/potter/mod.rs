//! `bunkai potter`

mod basket;
mod orders;
mod price;
mod shop;
mod trap;

use crate::budget::Budget;
use crate::cli::Outcome;
use crate::potter::{DEFAULT_WORK, PriceError};
use crate::problem::Problem;
use crate::terminal::{self, ProgressLine};

/// Price baskets in the Potter bookshop, or in a shop of your own
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  bunkai potter price 1 1 2 2 3 3 4 5
  bunkai potter trap --discounts 2=5,3=10,4=20,5=25,6=30
  bunkai potter orders orders.csv")]
pub enum Command {
    Price(price::Args),
    Orders(orders::Args),
    Trap(trap::Args),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {
            Self::Price(args) => args.run(),
            Self::Orders(args) => args.run(),
            Self::Trap(args) => args.run(),
        }
    }
}

const SIMPLER_SHOP: &str =
    "up to 10 titles of different prices, or 1,000 of one price with sets up to 12, are safe";

fn watched_budget(activity: &str) -> Budget<'_> {
    ProgressLine::watch(activity, Budget::new(DEFAULT_WORK))
}

/// Ends a command that has no price to print. Running out of work is not the input's fault.
fn give_up(error: PriceError, problem: Problem) -> Result<Outcome, Problem> {
    if error != PriceError::TooComplex {
        return Err(problem);
    }
    terminal::report(&problem);
    Ok(Outcome::Undecided)
}
