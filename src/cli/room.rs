//! `bunkai room`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use serde_json::json;

use crate::cli::grid::input::{self, Rules};
use crate::cli::output::Output;
use crate::cli::{Outcome, reveal};
use crate::judge::Reveal;
use crate::kata::Kata;
use crate::problem::Problem;
use crate::room::live::{Plan, Room, Server};
use crate::system::open_in_browser;
use crate::terminal::{self, style};

/// Open a live room: a board of every pair's lights, one timer, and the grid game for phones
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai room dojo --kata potter --listen 0.0.0.0
  bunkai room class --grid 4-a --listen 0.0.0.0
  bunkai review dojo                                afterwards

Stop it with Ctrl-C at any time. The same command goes on with the same links.
The links are plain HTTP, for a room's own network.")]
pub struct Args {
    /// The folder that keeps the room, with a bundle for each pair
    #[arg(default_value = "room")]
    dir: PathBuf,
    /// The kata that pairs start: one that `bunkai katas` lists, or the path of a kata's folder
    #[arg(long)]
    kata: Option<String>,
    /// Let others in at this address, with or without a port; 0.0.0.0 is every network [default: this machine only]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    /// The most help that pairs are shown; the board can change it
    #[arg(long, value_name = "RUNG", value_parser = reveal::rung())]
    reveal: Option<Reveal>,
    /// The puzzle that phones play: a figure's name, a puzzle's id or a file
    #[arg(long)]
    grid: Option<String>,
    #[command(flatten)]
    rules: Rules,
    /// Do not open the board in a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let kata = self.kata.as_deref().map(Kata::find).transpose()?.map(|it| it.folder);
        let game = self.grid.as_deref().map(|it| input::game(it, self.rules.get())).transpose()?;
        let plan = Plan { kata, reveal: self.reveal, puzzle: game.as_ref().map(Into::into) };
        let server = Server::bind(Room::open(&self.dir, plan)?, self.listen.as_deref())?;
        let (join, board, qr_code) = (server.join_link(), server.board_link(), server.qr_code()?);
        let text = || {
            let (join, board) = (style::accent(&join), style::accent(&board));
            format!("{qr_code}\nTo join:  {join}\nThe board, for you alone:  {board}\n")
        };
        self.output.show(|| json!({ "join": join, "board": board }), text)?;
        if server.is_local() {
            terminal::message(
                "Only this machine can join. Add `--listen 0.0.0.0` to let others in.",
            );
        }
        terminal::message("The room is open until you press Ctrl-C.");
        if !self.no_open && io::stdout().is_terminal() && open_in_browser(&board).is_err() {
            terminal::warn("cannot open a browser: open the board yourself");
        }
        server.serve().map(|()| Outcome::Yes)
    }
}
