//! `bunkai diamond`

use serde_json::json;

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::diamond::{Diamond, Letter};
use crate::problem::Problem;
use crate::system::text::Source;

/// Print the diamond from A to a letter and back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai diamond C
  bunkai diamond E --pad --fill .")]
pub struct Args {
    /// The widest letter, from A to Z; lower case gives a lower-case diamond
    letter: String,
    /// Pad the rows on the right, to make a square
    #[arg(long)]
    pad: bool,
    /// Draw the spaces as this character
    #[arg(long, value_name = "CHAR", value_parser = fill)]
    fill: Option<char>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let diamond = Diamond::new(letter(&self.letter)?);
        let rows = if self.pad { diamond.padded_rows() } else { diamond.rows() };
        let fill = self.fill.unwrap_or(' ').to_string();
        let rows: Vec<String> = rows.iter().map(|row| row.replace(' ', &fill)).collect();
        self.output.show(|| json!({ "rows": rows }), || rows.join("\n") + "\n")?;
        Ok(Outcome::Yes)
    }
}

fn letter(text: &str) -> Result<Letter, Problem> {
    text.parse().map_err(|cause| {
        Source::typed(text)
            .problem(0..text.len(), cause)
            .help("give one letter, as in `bunkai diamond C`")
    })
}

fn fill(text: &str) -> Result<char, &'static str> {
    let character = text.parse().ok().filter(|character: &char| !character.is_control());
    character.ok_or("give one printable character, such as `.`")
}
