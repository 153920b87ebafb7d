//! `bunkai man`

use std::io;

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Outcome;
use crate::problem::Problem;
use crate::terminal;

/// Print the manual page, which covers every command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai man > bunkai.1 && man ./bunkai.1")]
pub struct Args {}

impl Args {
    pub fn run(self, bunkai: clap::Command) -> Result<Outcome, Problem> {
        terminal::print_data(&page(bunkai).map_err(Problem::new)?)?;
        Ok(Outcome::Yes)
    }
}

/// One page: `Man::render` would refer to a page for each command, which nothing installs.
fn page(bunkai: clap::Command) -> io::Result<Vec<u8>> {
    let mut bunkai = bunkai.disable_help_subcommand(true).term_width(92);
    bunkai.build();
    let man = Man::new(bunkai.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    let mut sections = Roff::new();
    describe(&mut bunkai, &mut sections);
    sections.to_writer(&mut page)?;
    Ok(page)
}

fn describe(command: &mut clap::Command, sections: &mut Roff) {
    let heading = command.get_bin_name().unwrap_or(command.get_name()).to_uppercase();
    sections.control("SH", [heading.as_str()]).control("nf", []);
    sections.text([roman(command.render_long_help().to_string())]).control("fi", []);
    for subcommand in command.get_subcommands_mut().filter(|subcommand| !subcommand.is_hide_set()) {
        describe(subcommand, sections);
    }
}
