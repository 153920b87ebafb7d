//! `bunkai review`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::cli::practice::wait_for_verdicts;
use crate::cli::replay::ReplayArgs;
use crate::problem::Problem;
use crate::record::Store;
use crate::record::handout::Handout;
use crate::review::{self, RoomReview, page};
use crate::system::{interrupt, open_in_browser};
use crate::terminal;

const DEFAULT_FILE: &str = "bunkai-review.html";

/// Look back over the steps of a kata on a web page, for one person or a whole room
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai review
  bunkai review --example diamond
  bunkai review pair-1.bunkai pair-2.bunkai -o room.html
  bunkai review my-repository --kata potter -- npm test
  bunkai review hand-ins --json")]
pub struct Args {
    /// Practice folders, git repositories, .bunkai files, or folders of those [default: this folder]
    #[arg(value_name = "PATH")]
    places: Vec<PathBuf>,
    /// Show a worked example instead: diamond, gilded-rose or potter
    #[arg(long, value_name = "NAME", conflicts_with = "places")]
    example: Option<String>,
    /// Write the page here, or to standard output for `-`, and do not open it
    /// [default: bunkai-review.html]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Do not open the page in a browser
    #[arg(long)]
    no_open: bool,
    /// Print the licences of the grammars that parse and colour the code
    #[arg(long, exclusive = true)]
    licences: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    replay: ReplayArgs,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        if self.licences {
            return terminal::print(page::LICENCES).map(|()| Outcome::Yes);
        }
        let room = self.room()?;
        if interrupt::requested() {
            return Ok(Outcome::Interrupted);
        }
        room.warnings().iter().for_each(|warning| terminal::warn(warning));
        match self.destination() {
            Some(file) if file == Path::new("-") => return self.print_page(&room),
            Some(file) => self.write_page(&room, file)?,
            None => {}
        }
        self.output.show(|| &room, || review::text::room(&room))?;
        Ok(Outcome::Yes)
    }

    fn room(&self) -> Result<RoomReview, Problem> {
        if let Some(name) = &self.example {
            return RoomReview::example(name);
        }
        // Inside a practice folder, only a folder that is named may be one of hand-ins.
        let here = Path::new(".");
        let places = match self.places.as_slice() {
            [] if Store::is_around(here) => &[Store::find(here)?.folder().to_owned()],
            [] => &[here.to_owned()],
            named => named,
        };
        let folders = places.iter().filter(|place| place.is_dir());
        folders.flat_map(|folder| Store::find(folder)).for_each(|store| wait_for_verdicts(&store));
        RoomReview::open(places, |record| self.replay.complete(record))
    }

    /// A script that asks only for the figures gets no page.
    fn destination(&self) -> Option<&Path> {
        self.file.as_deref().or((!self.output.json).then_some(Path::new(DEFAULT_FILE)))
    }

    fn print_page(&self, room: &RoomReview) -> Result<Outcome, Problem> {
        if self.output.json {
            return Err(Problem::new("the page and the JSON cannot share standard output")
                .help("give `-o` a file"));
        }
        terminal::print_data(page::page(room)?.as_bytes())?;
        Ok(Outcome::Yes)
    }

    fn write_page(&self, room: &RoomReview, file: &Path) -> Result<(), Problem> {
        Handout::Review.write(file, &page::page(room)?)?;
        terminal::message(&format!("Wrote {}", terminal::plain(&file.display().to_string())));
        if self.file.is_none() && !self.no_open && io::stdout().is_terminal() {
            // Without a browser, the line above still says where the page is.
            let _ = std::path::absolute(file).map(open_in_browser);
        }
        Ok(())
    }
}
