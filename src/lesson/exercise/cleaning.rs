//! Exercises 3, 4, 5 and 7: cleaning grids, by search and by strategy.

use super::block::{Block, budget, drawn, heading, paragraph, steps, table};
use crate::grid::strategy::{GridStrategy, StrategyRun};
use crate::grid::{Family, Figure, Grid, Pane, RuleSet, Smell, Smells, Step, Token, Window, solve};
use crate::words;

pub fn ask_to_clean(figures: &[Figure], rules: RuleSet) -> Vec<Block> {
    let task = paragraph(format!(
        "Remove as many smells as you can from {}, using only {}. Name each step and draw the grid \
         after it. A V group, which is a run of vertical moves, may count as one step. \
         Which smells go? If one must stay, why?",
        if figures.len() == 1 { "this grid" } else { "each of these grids" },
        words::list(rules.families().map(Family::letter), "and"),
    ));
    let grids =
        figures.iter().map(|figure| drawn(format!("Grid {}", figure.name()), figure.grid()));
    std::iter::once(task).chain(grids).collect()
}

pub fn clean(figure: Figure, rules: RuleSet) -> Vec<Block> {
    let start = figure.grid();
    let solution = solve(&start, rules, &mut budget());
    let mut blocks = vec![
        heading(format!("Grid {}", figure.name())),
        steps(start, &solution.moves),
        paragraph(format!(
            "That is {}, {}. Smells that go: {}. Smells that stay: {}.",
            words::count(solution.moves.len(), "single move"),
            if solution.proven { "and no way is shorter" } else { "not proven to be the fewest" },
            start.smells().without(solution.end.smells()),
            solution.end.smells(),
        )),
    ];
    blocks.extend(
        solution
            .stays
            .iter()
            .map(|stay| paragraph(format!("Why the {} stays: {stay}", stay.smell()))),
    );
    blocks
}

pub fn ask_for_a_strategy() -> Vec<Block> {
    vec![paragraph(
        "Describe a strategy that removes every smell from any grid, and is short enough for a \
         classmate to follow. Why does it come to an end? How far is it from the fewest moves?",
    )]
}

pub fn strategy() -> Vec<Block> {
    let row = |figure: Figure| {
        lengths(figure.name().to_owned(), &run(GridStrategy::General, &figure.grid()))
    };
    let smelly = Figure::all().filter(|figure| !figure.grid().smells().is_empty());
    let example = Figure::SMELLY.grid();
    let rest = vec![
        paragraph(
            "It comes to an end. A sweep leaves unwanted tokens only in pane 4, and each trade takes \
             one of those away. After that only H changes the window's weight, and each H lowers it.",
        ),
        heading(format!("The strategy on the grid {}", Figure::SMELLY.name())),
        steps(example, &run(GridStrategy::General, &example).moves),
        heading("Its moves beside the fewest"),
        table(["grid", "strategy", "shortest"], smelly.map(row)),
        paragraph("To run it on any grid: bunkai grid solve GRID --strategy general"),
    ];
    [instructions(GridStrategy::General), rest].concat()
}

pub fn ask_for_a_souwester() -> Vec<Block> {
    vec![paragraph(
        "H looks made for the sou'wester. Find a window whose sou'wester H alone cannot remove. Then \
         give a strategy that removes any sou'wester and touches no other window. Which smells does \
         it add on the way, and how can adding a smell be progress?",
    )]
}

pub fn souwester() -> Vec<Block> {
    let smallest = smallest_souwesters();
    let is_stuck = |grid: &&Grid| grid.legal_moves(RuleSet::only(Family::Horizontal)).is_empty();
    let stuck: Vec<Grid> = smallest.iter().filter(is_stuck).copied().collect();
    let witness = stuck.iter().copied().find(|it| it.smells().len() == 1).unwrap_or_default();
    let opening = vec![
        drawn("H cannot be played here, forward or reversed", witness),
        paragraph(format!(
            "Two tokens can make {} different sou'westers, and in {} of them no H move is legal.",
            smallest.len(),
            stuck.len()
        )),
        heading("A strategy that removes any sou'wester"),
    ];
    let closing = vec![
        paragraph(
            "Each round takes a token out of pane 4 and puts none in, so it comes to an end.",
        ),
        steps(witness, &run(GridStrategy::Souwester, &witness).moves),
        table(
            ["sou'wester", "strategy", "shortest", "smells added on the way"],
            smallest.iter().map(souwester_row),
        ),
        paragraph(
            "The shortest only removes the sou'wester, and may leave another smell in its place.",
        ),
        paragraph(
            "Adding a smell is progress when it sets up a move that was not legal before. Here a \
             duplicate in pane 2 is what lets H in. Code is the same: two methods are often made \
             more alike, which is more duplication, just before one of them is deleted.",
        ),
        paragraph("To run it on any grid: bunkai grid solve GRID --strategy souwester"),
    ];
    [opening, instructions(GridStrategy::Souwester), closing].concat()
}

/// Every sou'wester of two tokens, in window `a`.
fn smallest_souwesters() -> Vec<Grid> {
    let cells = || {
        Pane::ALL.into_iter().flat_map(|pane| Token::ALL.map(|token| (Window::A.pane(pane), token)))
    };
    let pairs = cells().flat_map(|first| {
        cells().filter(move |&second| first < second).map(move |second| [first, second])
    });
    pairs.map(Grid::from_iter).filter(|grid| grid.smells().contains(Smell::Souwester)).collect()
}

fn souwester_row(start: &Grid) -> [String; 4] {
    let run = run(GridStrategy::Souwester, start);
    let on_the_way = Step::each(start, &run.moves).unwrap_or_default();
    let seen: Smells = on_the_way.iter().flat_map(|step| step.after.smells().iter()).collect();
    let tokens = Smell::Souwester.places(start).into_iter();
    let tokens = tokens.map(|place| format!("{} in {}", start.pane_text(place), place.pane));
    let [name, strategy, shortest] = lengths(words::list(tokens, "and"), &run);
    [name, strategy, shortest, seen.without(start.smells()).to_string()]
}

fn run(strategy: GridStrategy, grid: &Grid) -> StrategyRun {
    strategy.run(grid, RuleSet::STANDARD, &mut budget())
}

fn lengths(name: String, run: &StrategyRun) -> [String; 3] {
    let shortest = run.shortest.map_or_else(|| "not proven".to_owned(), |it| it.to_string());
    [name, run.moves.len().to_string(), shortest]
}

fn instructions(strategy: GridStrategy) -> Vec<Block> {
    strategy
        .instructions()
        .iter()
        .zip(1..)
        .map(|(text, number)| paragraph(format!("{number}. {text}")))
        .collect()
}
