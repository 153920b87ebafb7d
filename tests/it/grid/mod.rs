//! The grid game: its rules, its solver, and the commands that teach it.

mod commands;
mod exercises;
mod homework;
mod joining;
mod marking;
mod oracle;
mod puzzles;
mod reading;
mod rules;
mod solving;

use bunkai::budget::Budget;
use bunkai::grid::{DEFAULT_WORK, Grid, Move, RuleSet};
use serde_json::Value;

use crate::support::{Ran, bunkai};
use oracle::{Board, Dice};

const DECIDABLE: [&str; 5] = ["V", "V,P", "V,P,R", "V,P,R,H", "V,P,R,H,D"];
const STANDARD: &str = "V,P,R,H";
const EMPTY: &str = ". . . . . . / . . . . . . / . . . . . . / . . . . . .";

/// The handout's worked examples: before, moves, after.
const WORKED: [[&str; 3]; 2] = [
    [
        ". . . . . . / . . O . . . / . . . . . . / XX . . . . XO",
        "V4X, V4O, V1X",
        ". . . . . . / X . . . . X / . . . . . . / X . O . . O",
    ],
    [
        ". X . . . . / X . O . . O / . O . . . . / . XXX . . . .",
        "H24X, H24O, R3OO, R1XX, P2XO",
        ". . OO . . O / . X . . O . / . . . . . . / . X . . . .",
    ],
];

fn grid(text: &str) -> Grid {
    bunkai::grid::named(text).unwrap_or_else(|| text.parse().unwrap())
}

/// The one-line form of a grid that holds, say, `a1=XX d4=O`.
fn holding(panes: &str) -> String {
    let tokens = |place: bunkai::grid::Place| {
        let name = format!("{place}=");
        panes.split(' ').find_map(|pane| pane.strip_prefix(&name)).unwrap_or(".")
    };
    bunkai::grid::Place::rows().map(|row| row.map(tokens).join(" ")).join(" / ")
}

fn board(grid: &Grid) -> Board {
    Board::parse(&grid.to_string())
}

fn rule_set(letters: &str) -> RuleSet {
    letters.parse().unwrap()
}

fn budget() -> Budget<'static> {
    Budget::new(DEFAULT_WORK)
}

/// Random legal moves from `start`, and their end.
fn wander(start: &Grid, rules: &str, steps: usize, dice: &mut Dice) -> (Vec<Move>, Grid) {
    let (mut moves, mut end) = (Vec::new(), *start);
    for _ in 0..steps {
        let legal = end.legal_moves(rule_set(rules));
        let next = legal[dice.roll(legal.len())];
        end = end.apply(next).unwrap();
        moves.push(next);
    }
    (moves, end)
}

/// `bunkai grid` with these arguments.
fn run(args: &[&str]) -> Ran {
    bunkai([&["grid"], args].concat())
}

/// The oracle's board after the `moves` of some JSON.
fn replayed(start: &str, answer: &Value, rules: &str) -> Board {
    let moves = answer["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    board(&grid(start)).after(moves, rules).unwrap_or_else(|| panic!("illegal: {answer}"))
}
