//! The `bunkai` command.

use std::process::ExitCode;

use bunkai::cli::{self, Outcome};

fn main() -> ExitCode {
    ExitCode::from(match cli::run() {
        Outcome::Yes => 0,
        Outcome::No => 1,
        Outcome::Trouble => 2,
        Outcome::Undecided => 3,
        Outcome::Interrupted => 130,
    })
}
