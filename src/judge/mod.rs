//! Checks a learner's solution against the exact answer.
//!
//! - A **case** is one input, and a **round** is a list of them with a time allowance.
//! - A **route** is the way to the solution's entry, such as a method of a new object.
//! - A **convention** is how a case is spelt and an answer is read, such as titles 0 to 4 and cents.
//! - A **candidate** is a route with a convention. *Probing* finds the one that the author meant.
//! - The *exam* puts the rounds to a candidate. Its **counterexample** is the smallest case failed.
//! - A **subject** is all that differs between the katas.

mod allowance;
pub mod canonical_data;
pub mod cases;
mod counterexample;
mod diamond;
mod exam;
mod examiner;
pub mod faults;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod grid;
mod options;
mod paste;
pub mod potter;
mod probe;
mod random;
pub mod report;
mod solution;
mod subject;
pub mod text;
mod trial;

pub use options::{AnswerSource, Kata, LetterCase, Options};
pub use report::{Report, Verdict};
pub use solution::Location;

use crate::problem::Problem;
use examiner::Examiner;
use solution::Solution;
use subject::Subject;

/// Judges a solution, and tells `progress` what is going on. An error is the verdict `unusable`.
pub fn check(
    kata: Kata,
    location: &Location,
    options: &Options,
    progress: &dyn Fn(&str),
) -> Result<Report, Problem> {
    match kata {
        Kata::Diamond => {
            check_subject(&diamond::Diamonds::new(options), location, options, progress)
        }
        Kata::Potter => check_subject(&potter::Potter::new(options), location, options, progress),
        Kata::Grid if matches!(location, Location::File(_)) => {
            Err(Problem::new("a solver of grids is checked as a command, not as a file")
                .help("put the command that runs it after `--`, as in `-- python3 solver.py`"))
        }
        Kata::Grid => check_subject(&grid::Grids::new(options), location, options, progress),
    }
}

fn check_subject(
    subject: &impl Subject,
    location: &Location,
    options: &Options,
    progress: &dyn Fn(&str),
) -> Result<Report, Problem> {
    progress("loading the solution");
    let solution = Solution::open(location)?;
    trial::hold(&mut Examiner { subject, solution, location, options, progress })
}
