//! `bunkai potter`

mod basket;
mod orders;
mod price;
mod shop;
mod trap;
mod work;

use crate::cli::Outcome;
use crate::problem::Problem;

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
