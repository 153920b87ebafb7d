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

/// Open a room for a dojo: a live board of every pair's test runs, and a timer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai room dojo --kata potter --listen 0.0.0.0
  bunkai room class --grid 4-a --listen 0.0.0.0
  bunkai review dojo                                afterwards

Stop it with Ctrl-C at any time. Run the same command again to carry on with the same links.
The links are not encrypted, so use them only on a network that you trust.")]
pub struct Args {
    /// The folder in which to keep each pair's steps
    #[arg(default_value = "room")]
    dir: PathBuf,
    /// The kata that pairs start: one that `bunkai katas` lists, or the path of a kata's folder
    #[arg(long)]
    kata: Option<String>,
    /// Let other computers join at this address, with or without a port; 0.0.0.0 means every
    /// network that you are on [default: only this computer can join]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    /// The most help that pairs are shown; the board can change it
    #[arg(long, value_name = "LEVEL", value_parser = reveal::rung())]
    reveal: Option<Reveal>,
    /// A grid game for phones to play: a figure's name (such as 4-a), a puzzle's id or a file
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
