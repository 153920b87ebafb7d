//! The grid game as a dialogue in a terminal.

mod prompt;

pub use prompt::Prompt;

use crate::grid::{Direction, Step, Window};
use crate::lesson::game::{BestPlay, Game, Score};
use crate::lesson::text::{draw, smell_change, smells};
use crate::terminal::style;
use crate::terminal::table::table;

/// What to type, and what it does. Its first word is offered as a completion.
const COMMANDS: [(&str, &str); 10] = [
    ("moves [WINDOW]", "list the legal moves"),
    ("up [WINDOW]", "lift the basement, or one window of it, as one V group"),
    ("down [WINDOW]", "lower the upper windows in the same way"),
    ("join", "make one V group of the last two steps"),
    ("undo [N]", "take back a step, or N steps"),
    ("restart", "go back to the first grid"),
    ("hint", "name a move that lies on a shortest path"),
    ("save [FILE]", "write the game so far as a hand-in"),
    ("help", "show this, and the grid"),
    ("quit", "leave the game"),
];

/// Stands beside the grid, a line to a line.
const NAMES: [&str; 5] = ["   windows   panes", "", "   a b c     3 2", "   d e f     4 1", ""];

pub const GLOSSARY: &str =
    "Par is the fewest moves that win. A V group is several vertical moves taken as one step.";

pub fn welcome(game: &Game) -> String {
    let title = style::strong(format!("The Refactoring Grid Game: {}", game.title()));
    let [moves, hint, help] = ["moves", "hint", "help"].map(style::accent);
    format!(
        "{title}, under {}\nRemove every smell. Type a move (Tab completes it), {moves}, {hint} or {help}.\n",
        game.rules()
    )
}

pub fn help() -> String {
    let moves = [
        ("R1XX@d", "play a move in window d; add :rev to reverse it"),
        ("r1xx", "the same, if only one window fits"),
        ("V4X@d V1O@e", "play several; verticals on one line are one step, a V group"),
    ];
    let row = |(typed, effect): (&str, &str)| vec![style::accent(typed), effect.to_owned()];
    table(&[], &moves.into_iter().chain(COMMANDS).map(row).collect::<Vec<_>>())
}

/// The grid with the last step marked, its smells, and the score.
pub fn position(game: &Game, score: Score) -> String {
    let marked = game.steps().last().map(Step::changed).unwrap_or_default();
    let drawing = draw(&game.grid(), &marked);
    let beside = |(line, names): (&str, &str)| {
        vec![line.to_owned(), if names.is_empty() { String::new() } else { style::faint(names) }]
    };
    let board = table(&[], &drawing.lines().zip(NAMES).map(beside).collect::<Vec<_>>());
    let smells = if score.smells.is_empty() { String::new() } else { smells(&game.grid()) };
    format!("\n{board}\n{smells}{}", standing(score))
}

fn standing(score: Score) -> String {
    let (headline, par) = (score.headline() + ".", score.against_par().unwrap_or_default());
    if !score.is_won() {
        return format!("{} {par}\n", style::strong(headline));
    }
    let [save, undo, quit] = ["save", "undo", "quit"].map(style::accent);
    format!(
        "{} {par}\nType {save} for a hand-in, {undo} to try again, or {quit}.\n",
        style::good(headline)
    )
}

/// The steps of `game` from the one at index `first` on.
pub fn steps_from(game: &Game, first: usize) -> String {
    let numbered = game.steps().iter().zip(1..).skip(first);
    let row =
        |(step, number): (&Step, usize)| [vec![format!("{number}.")], explained(step)].concat();
    table(&[], &numbered.map(row).collect::<Vec<_>>())
}

pub fn hint(plan: &BestPlay) -> String {
    let row = plan.hint().map(|step| [vec!["Try".to_owned()], explained(&step)].concat());
    format!("{}{}\n", table(&[], row.as_slice()), plan.outlook())
}

/// The legal moves of one window, or the forward moves of all: there are dozens in reverse.
pub fn choices(game: &Game, window: Option<Window>) -> String {
    let is_asked_for =
        |step: &Step| step.moves.iter().all(|it| window.is_none_or(|w| it.window() == w));
    let is_forward = |step: &Step| step.moves.iter().all(|it| it.direction() == Direction::Forward);
    let mut steps: Vec<Step> = game.choices().into_iter().filter(is_asked_for).collect();
    steps.sort_by_key(|step| !is_forward(step));
    let (told, named): (Vec<Step>, Vec<Step>) =
        steps.into_iter().partition(|step| window.is_some() || is_forward(step));
    if told.is_empty() && named.is_empty() {
        return "No move can be played there.\n".to_owned();
    }
    table(&[], &told.iter().map(explained).collect::<Vec<_>>()) + &reversed(&named)
}

fn reversed(steps: &[Step]) -> String {
    const IN_A_LINE: usize = 6;
    if steps.is_empty() {
        return String::new();
    }
    let rows: Vec<Vec<String>> =
        steps.chunks(IN_A_LINE).map(|line| line.iter().map(style::accent).collect()).collect();
    format!("In reverse (`moves a` explains those of window a):\n{}", table(&[], &rows))
}

fn explained(step: &Step) -> Vec<String> {
    vec![
        style::accent(step),
        style::faint(format!("{}: {}", step.title(), step.description())),
        smell_change(&step.before, &step.after).unwrap_or_default(),
    ]
}
