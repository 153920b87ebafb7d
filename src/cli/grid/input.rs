//! What the grid commands read: a GRID, moves, and `--rules`.

use std::path::Path;

use anstream::adapter::strip_str;

use crate::budget::Budget;
use crate::grid::notation::{Excerpt, is_pane};
use crate::grid::puzzle::id;
use crate::grid::{self, DEFAULT_WORK, Figure, Grid, MoveName, ParseError, RuleSet};
use crate::lesson::game::Game;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::terminal::ProgressLine;
use crate::words;

/// A grid of the most tokens, drawn with every row padded, is a small fraction of this.
const MAX_GRID_BYTES: u64 = 1 << 20;

/// The help for a GRID argument.
pub const GRID: &str = "A figure's name (such as 4-a), a puzzle's id, a file, `-` for standard \
                        input, or the grid itself";

#[derive(Clone, Copy, clap::Args)]
pub struct Rules {
    /// The moves that the grid game allows: V vertical, P pane, R rotation, H horizontal and
    /// D diagonal [default: V,P,R,H]
    #[arg(long, value_name = "LETTERS", value_parser = rule_set)]
    rules: Option<RuleSet>,
}

impl Rules {
    pub fn get(self) -> RuleSet {
        self.rules.unwrap_or_default()
    }

    /// `None` unless the flag was given.
    pub fn given(self) -> Option<RuleSet> {
        self.rules
    }
}

fn rule_set(text: &str) -> Result<RuleSet, String> {
    text.parse().map_err(|error: ParseError| format!("{error}: {}", error.help()))
}

/// The grid that a GRID argument stands for. A name is tried first, then a file.
pub fn grid(argument: &str) -> Result<Grid, Problem> {
    if let Some(grid) = grid::named(argument.trim()) {
        return Ok(grid);
    }
    let path = Path::new(argument);
    let is_drawn = argument.parse::<Grid>().is_ok();
    let source = if !is_drawn && (argument == "-" || path.exists()) {
        file(path, MAX_GRID_BYTES)?
    } else if is_drawn || looks_drawn(argument) {
        Source::typed(argument)
    } else {
        return Err(unknown(argument));
    };
    let named = grid::named(source.text().trim());
    named.map_or_else(|| parsed(&source, str::parse), Ok)
}

/// A file's text, without the colour codes that output saved from a terminal has.
pub fn file(path: &Path, max_bytes: u64) -> Result<Source, Problem> {
    let source = Source::read(path, max_bytes)?;
    if !source.text().contains('\u{1b}') {
        return Ok(source);
    }
    Source::decode(path.display(), strip_str(source.text()).to_string().into_bytes())
}

/// The names in the MOVE arguments, however they were split between them.
pub fn moves(arguments: &[String]) -> Result<Vec<MoveName>, Problem> {
    parsed(&Source::typed(arguments.join(" ")), MoveName::parse_list)
}

/// The text of `source` as `parse` reads it, or a problem that points at the fault.
pub fn parsed<T>(
    source: &Source,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> Result<T, Problem> {
    parse(source.text()).map_err(|error| located(source, &error))
}

pub fn located(source: &Source, error: &ParseError) -> Problem {
    source.problem(error.span(), error).help(error.help())
}

/// The work that one question is allowed, with its progress shown on a terminal.
pub fn budget(activity: &str) -> Budget<'_> {
    ProgressLine::watch(activity, Budget::new(DEFAULT_WORK))
}

/// Whether it is more likely a grid with a fault than the path of a file that is not there.
fn looks_drawn(argument: &str) -> bool {
    let words = argument.split(|c: char| c.is_whitespace() || c == '|');
    words.filter(|word| !word.is_empty() && is_pane(word)).count() > 1
}

fn unknown(argument: &str) -> Problem {
    let source = Source::typed(argument);
    if let Err(mistyped) = parsed(&source, |text| id::reject_mistyped(Excerpt::whole(text))) {
        return mistyped;
    }
    let whole = 0..argument.len();
    let figures = words::list(Figure::all().map(Figure::name), "or");
    source.problem(whole, "this is neither a figure, a puzzle's id, a file nor a grid").help(
        format!("name a figure ({figures}), or quote a grid, as in \"{}\"", Figure::SMELLY.grid()),
    )
}

/// A game keeps the name of its figure or puzzle.
pub fn game(argument: &str, rules: RuleSet) -> Result<Game, Problem> {
    Game::named(argument, rules).map_or_else(|| Ok(Game::new(grid(argument)?, rules)), Ok)
}
