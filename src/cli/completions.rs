//! `bunkai completions`

use clap_complete::Shell;

use crate::cli::Outcome;
use crate::problem::Problem;
use crate::terminal;

/// Print the script that teaches a shell to complete bunkai's commands
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(bunkai completions bash)
  bunkai completions fish > ~/.config/fish/completions/bunkai.fish
  bunkai completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell that you use
    shell: Shell,
}

impl Args {
    pub fn run(self, mut bunkai: clap::Command) -> Result<Outcome, Problem> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut bunkai, "bunkai", &mut script);
        terminal::print_data(&script)?;
        Ok(Outcome::Yes)
    }
}
