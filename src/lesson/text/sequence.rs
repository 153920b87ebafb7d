//! A sequence of moves, and what it comes to.

use super::drawing::{draw, labelled, step};
use crate::grid::strategy::{GridStrategy, StrategyRun};
use crate::grid::{Grid, Misreading, Move, Solution, Step};
use crate::terminal::style;
use crate::words;

/// Beyond either of these nobody would read the drawings, so only the moves are listed.
const MAX_MOVES_DRAWN: usize = 200;
const MAX_TOKENS_DRAWN: usize = 500;

const MOVES_ON_A_LINE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepping {
    SingleMoves,
    VGroups,
}

/// The start, then each step with the grid after it. `moves` can be played from `start`.
pub fn sequence(start: &Grid, moves: &[Move], grouping: Stepping) -> String {
    if moves.len() > MAX_MOVES_DRAWN || start.token_count() > MAX_TOKENS_DRAWN {
        return listed(start, moves);
    }
    let steps = match grouping {
        Stepping::SingleMoves => Step::each(start, moves),
        Stepping::VGroups => Step::with_v_groups(start, moves),
    };
    labelled(start) + &drawn(&steps.unwrap_or_default())
}

/// Each step after a blank line.
pub(super) fn drawn(steps: &[Step]) -> String {
    steps.iter().zip(1..).map(|(each, number)| format!("\n{}", step(number, each))).collect()
}

fn listed(start: &Grid, moves: &[Move]) -> String {
    let line =
        |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let lines: String = moves.chunks(MOVES_ON_A_LINE).map(line).collect();
    let end = start.apply_all(moves).unwrap_or(*start);
    format!("{}\n{lines}\n{}", draw(start, &[]), draw(&end, &[]))
}

/// A sentence, without a line end.
pub fn smells_left(end: &Grid) -> String {
    match end.smells() {
        smells if smells.is_empty() => style::good("No smell is left."),
        smells => style::caution(format!("Smells left: {smells}.")),
    }
}

/// The line that ends the steps of moves that cannot be followed.
pub fn misreading(misreading: &Misreading) -> String {
    let heading = match misreading {
        Misreading::Illegal { index, .. } => style::bad(format!("Move {} is illegal:", index + 1)),
        Misreading::Undecided => style::caution("Undecided:"),
        _ => style::bad("No:"),
    };
    format!("{heading} {misreading}.\n")
}

/// The lines that end the steps of a solution.
pub fn solution(solution: &Solution) -> String {
    let length = words::count(solution.moves.len(), "move");
    let claim = match (solution.proven, solution.stays.is_empty()) {
        (true, true) => style::good(format!("{length}, proven shortest.")),
        (true, false) => style::good(format!("{length}, proven best.")),
        (false, _) => style::caution(format!(
            "{length}, not proven shortest: the search stopped at its limit."
        )),
    };
    let stays = solution.stays.iter().map(|stay| format!("The {} stays. {stay}\n", stay.smell()));
    format!("{claim} {}\n{}", smells_left(&solution.end), stays.collect::<String>())
}

/// The line that ends the steps of a strategy.
pub fn strategy_run(strategy: GridStrategy, run: &StrategyRun) -> String {
    let length =
        format!("{} by the {} strategy", words::count(run.moves.len(), "move"), strategy.name());
    let shortest = match strategy {
        GridStrategy::General => "the shortest",
        GridStrategy::Souwester => "the shortest way to clear each sou'wester within its window",
    };
    let beside =
        run.shortest.map_or_else(|| "is not proven".to_owned(), |moves| format!("takes {moves}"));
    format!("{}; {shortest} {beside}. {}\n", style::strong(length), smells_left(&run.end))
}
