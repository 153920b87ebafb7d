//! `bunkai grid play`

mod command;
mod session;

use serde_json::json;

use super::input::{self, Rules};
use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::lesson::game::Game;
use crate::lesson::server::Server;
use crate::problem::{Problem, reason};
use crate::system::open_in_browser;
use crate::terminal::{self, style};
use session::Session;

/// Tried first, so that yesterday's link opens today.
const USUAL_PORT: u16 = 7324;
const ANY_PORT: u16 = 0;

/// Play the game, in the terminal or in a browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid play 4-a
  bunkai grid play 3 --rules V,P
  bunkai grid play --web
  bunkai grid play smelly < moves.txt")]
pub struct Args {
    #[arg(default_value = "smelly", help = input::GRID)]
    grid: String,
    /// Play in a browser, on a page that only this machine can reach
    #[arg(long)]
    web: bool,
    /// Serve the page on this port [default: 7324 if it is free, or else any]
    #[arg(long, requires = "web")]
    port: Option<u16>,
    /// Print the page's address, but do not open a browser
    #[arg(long, requires = "web")]
    no_open: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let game = input::game(&self.grid, self.rules.get())?;
        if self.web { self.serve(game) } else { Session::new(game, self.output)?.run() }
    }

    fn serve(&self, game: Game) -> Result<Outcome, Problem> {
        let server = self.bind()?;
        let url = server.url_of(&game);
        self.output.show(|| json!({ "url": url }), || style::accent(&url) + "\n")?;
        terminal::message("The game is at this address until you press Ctrl-C.");
        if !self.no_open && open_in_browser(&url).is_err() {
            terminal::warn("cannot open a browser: open the address yourself");
        }
        server
            .serve(game, self.rules.given())
            .map_err(|error| Problem::new(format!("the server failed: {}", reason(&error))))?;
        Ok(Outcome::Yes)
    }

    fn bind(&self) -> Result<Server, Problem> {
        let port = self.port.unwrap_or(USUAL_PORT);
        let bound = match Server::bind(port) {
            Err(_) if self.port.is_none() => Server::bind(ANY_PORT),
            bound => bound,
        };
        bound.map_err(|error| {
            Problem::new(format!("cannot listen on port {port}: {}", reason(&error)))
                .help("choose another with --port, or any free one with `--port 0`")
        })
    }
}
