//! Exercises 1 and 2: telling a V group from its before and after grids.

use super::block::{Block, budget, drawn, heading, paragraph, steps, table};
use crate::grid::invariant::{Gauge, Invariant};
use crate::grid::{Direction, Grid, Move, Pane, Place, Rule, RuleSet, Step, Token, Window, join};

/// The handout's first worked example, which is a V group.
const EXAMPLE: [&str; 2] = [
    ". . . . . . / . . O . . . / . . . . . . / XX . . . . XO",
    ". . . . . . / X . . . . X / . . . . . . / X . O . . O",
];

fn example() -> [Grid; 2] {
    EXAMPLE.map(|rows| rows.parse().unwrap_or_default())
}

pub fn ask_for_a_test() -> Vec<Block> {
    let [before, after] = example();
    vec![
        paragraph(
            "A V group is a run of vertical moves, taken as one step. You are shown only the grid \
             before and the grid after. Devise a test that tells whether a V group can have made \
             the change, and try it on this pair.",
        ),
        drawn("Before", before),
        drawn("After", after),
    ]
}

pub fn test() -> Vec<Block> {
    let [before, after] = example();
    vec![
        paragraph(format!(
            "A vertical move keeps a token's kind, its pane and its column. So take each pane of each \
             column, the upper and the lower window together, and count its X's and its O's. The pair \
             passes if all {} counts are the same before and after.",
            Invariant::Counts.gauges().len()
        )),
        drawn("Before", before),
        drawn("After", after),
        counts(&before, &after),
        paragraph(format!("The other counts are 0. {}", counting_verdict(&before, &after))),
        paragraph("To run the test on any pair: bunkai grid exercise 2 --test BEFORE AFTER"),
    ]
}

/// The counts that are not 0 on both grids.
fn counts(before: &Grid, after: &Grid) -> Block {
    let gauges = Invariant::Counts.gauges();
    let in_use = gauges.iter().filter(|gauge| gauge.read(before) != 0 || gauge.read(after) != 0);
    let row = |gauge: &Gauge| {
        [gauge.subject(), gauge.read(before).to_string(), gauge.read(after).to_string()]
    };
    table(["count", "before", "after"], in_use.map(row))
}

/// The test of exercise 1 on a student's own pair: whether the pair passes, and the working.
pub fn try_the_test(before: &Grid, after: &Grid) -> (bool, Vec<Block>) {
    let passes = Invariant::Counts.breach(before, after).is_none();
    let mut blocks = vec![
        drawn("Before", *before),
        drawn("After", *after),
        counts(before, after),
        paragraph(format!("The other counts are 0. {}", counting_verdict(before, after))),
    ];
    if passes && let Ok(group) = join(before, after, RuleSet::V, &mut budget()) {
        blocks.push(paragraph(match group.is_empty() {
            true => "The grids are the same, so no move is needed.".to_owned(),
            false => format!("This run of vertical moves joins them: {}", Step::name_of(&group)),
        }));
    }
    (passes, blocks)
}

pub fn ask_for_its_limits() -> Vec<Block> {
    vec![
        paragraph(
            "Is your test from exercise 1 foolproof? If a pair of grids passes it, must some V group \
         (a run of vertical moves) join them, and must a V group be what was played? Would it be enough to count over the \
         whole grid? Give a reason or a counterexample for each.",
        ),
        paragraph("To try two grids of your own: bunkai grid exercise 2 --test BEFORE AFTER"),
    ]
}

pub fn limits() -> Vec<Block> {
    [always_joined(), blind_to_the_moves(), whole_grid_is_fooled()].concat()
}

fn always_joined() -> Vec<Block> {
    let [before, after] = example();
    let group = join(&before, &after, RuleSet::V, &mut budget()).unwrap_or_default();
    vec![
        heading("A pair that passes is always joined by a V group"),
        paragraph(
            "Where the counts agree, whatever an upper pane lacks is spare in the pane below, and \
             whatever it has too much of is lacking there. Move just those tokens across. For the \
             pair of exercise 1 that builds this group.",
        ),
        steps(before, &group),
    ]
}

fn blind_to_the_moves() -> Vec<Block> {
    let (pair, above) = (Rule::pane(Pane::One), Window::A.pane(Pane::One));
    let before = Grid::from_iter([(above.opposite(), Token::X)]);
    let moves = [
        Move::new(pair, above.window, Direction::Reversed),
        Move::vertical(above, Token::O),
        Move::new(pair, above.window.opposite(), Direction::Forward),
    ];
    let after = before.apply_all(&moves).unwrap_or(before);
    vec![
        heading("It says nothing of the moves really made"),
        steps(before, &moves),
        paragraph(format!(
            "These moves are no V group, but the test sees only the first grid and the last. {} Like \
             a unit test, it checks the result and not the way there.",
            counting_verdict(&before, &after)
        )),
    ]
}

/// Searches the grids of one token for a pair that only the weaker test lets through.
fn whole_grid_is_fooled() -> Vec<Block> {
    let pairs = Place::cells().flat_map(|first| Place::cells().map(move |second| [first, second]));
    let mut same_totals = pairs
        .filter(|[(here, token), (there, other)]| (here.pane, token) == (there.pane, other))
        .map(|pair| pair.map(|cell| Grid::from_iter([cell])));
    let fooling =
        same_totals.find(|[before, after]| Invariant::Counts.breach(before, after).is_some());
    let [before, after] = fooling.unwrap_or_default();
    vec![
        heading("Counting over the whole grid is not enough"),
        drawn("Before", before),
        drawn("After", after),
        paragraph(format!(
            "Over the whole grid these two have the same tokens, even pane by pane. But no token can \
             change its column, and counting by column shows it. {}",
            counting_verdict(&before, &after)
        )),
    ]
}

pub fn counting_verdict(before: &Grid, after: &Grid) -> String {
    let breach = Invariant::Counts.breach(before, after);
    breach.map_or_else(
        || "The pair passes.".to_owned(),
        |breach| format!("The pair fails: {breach}."),
    )
}
