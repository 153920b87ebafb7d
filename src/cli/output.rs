//! The `--json` flag, which every command that gives a result takes.

use serde::Serialize;

use crate::problem::Problem;
use crate::terminal;

#[derive(Clone, Copy, clap::Args)]
pub struct Output {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl Output {
    /// Prints the form that was asked for, and builds only that one.
    pub fn show<J: Serialize>(
        self,
        json: impl FnOnce() -> J,
        text: impl FnOnce() -> String,
    ) -> Result<(), Problem> {
        if !self.json {
            return terminal::print(&text());
        }
        let mut line = serde_json::to_vec(&json()).map_err(Problem::new)?;
        line.push(b'\n');
        terminal::print_data(&line)
    }
}
