//! The work that a price is allowed, and what happens when it runs out.

use crate::budget::Budget;
use crate::cli::Outcome;
use crate::potter::{DEFAULT_WORK, PriceError};
use crate::problem::Problem;
use crate::terminal::{self, ProgressLine};

pub const SIMPLER_SHOP: &str = "bunkai can always price up to 10 titles of different prices, or 1,000 of one price in sets of up to 12";

pub fn watched_budget(activity: &str) -> Budget<'_> {
    ProgressLine::watch(activity, Budget::new(DEFAULT_WORK))
}

/// Ends a command that has no price to print. Running out of work is not the input's fault.
pub fn give_up(error: PriceError, problem: Problem) -> Result<Outcome, Problem> {
    if error != PriceError::TooComplex {
        return Err(problem);
    }
    terminal::report(&problem);
    Ok(Outcome::Undecided)
}
