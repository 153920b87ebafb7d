//! Exercises 6 and 8: what the rules are for, and whether another is needed.

use super::block::{Block, budget, drawn, heading, paragraph, steps, table};
use crate::grid::{
    Column, Direction, Family, Grid, Move, Pane, Place, Rule, RuleSet, Smell, Smells, Token, Window,
};
use crate::lesson::proposal::Proposal;
use crate::words;

/// The rules are measured on every column of up to this many tokens.
const SAMPLE_TOKENS: usize = 3;

/// What is counted in "729 classes become 27".
pub const CLASSES: &str = "A class is a set of grids that moves can turn into each other. There is \
    one for each choice of the three columns' values: 9 values for each column make 9 x 9 x 9 = 729 \
    classes, and 3 values make 27.";

pub fn ask_for_names() -> Vec<Block> {
    vec![paragraph(
        "Vertical, pane, rotation and horizontal say where tokens go, but not what the move is good \
         for. Give each rule a better name. Which smells does it remove, and which can it add?",
    )]
}

pub fn names() -> Vec<Block> {
    let sample = sample();
    let measured: Vec<_> =
        RuleSet::STANDARD.families().map(|family| (family, changes(family, &sample))).collect();
    let shares_of = |difference: fn(&SmellChange) -> Smells| {
        let rows = measured.iter().map(|(family, changes)| {
            let [first, second, third, fourth] = Smell::ALL.map(|smell| {
                let count =
                    changes.iter().filter(|change| difference(change).contains(smell)).count();
                format!("{}%", 100 * count / changes.len().max(1))
            });
            [format!("{}: {}", family.letter(), better_name(*family)), first, second, third, fourth]
        });
        let [first, second, third, fourth] = Smell::ALL.map(Smell::name);
        table(["better name", first, second, third, fourth], rows)
    };
    vec![
        paragraph(format!(
            "Name a rule after the smell that it cures. To find that, each rule was played forward \
             (and V upward) wherever it is legal, on all {} of up to {SAMPLE_TOKENS} tokens.",
            words::count(sample.len(), "column")
        )),
        heading("How often a move removes each smell"),
        shares_of(|change| change.before.without(change.after)),
        heading("How often it adds each"),
        shares_of(|change| change.after.without(change.before)),
        paragraph(
            "Reversed, a rule adds what it removed and removes what it added. So each has an \
             opposite, as Extract Method has Inline Method.",
        ),
    ]
}

fn better_name(family: Family) -> &'static str {
    match family {
        Family::Vertical => "Pull Up",
        Family::Pane => "Cancel Conflict",
        Family::Rotation => "Merge Duplicates",
        Family::Horizontal | Family::Diagonal => "Fold Sou'wester",
    }
}

/// Every way to put a few tokens in the left column.
fn sample() -> Vec<Grid> {
    let cells = Place::cells().filter(|(place, _)| place.window.column() == Column::Left);
    cells.fold(vec![Grid::default()], |grids, (place, token)| {
        let filled = |grid: Grid| {
            (0..=SAMPLE_TOKENS - grid.token_count())
                .map(move |count| grid.with(place, token, count))
        };
        grids.into_iter().flat_map(filled).collect()
    })
}

struct SmellChange {
    before: Smells,
    after: Smells,
}

/// What each forward move of `family` does, wherever in the sample it is legal.
fn changes(family: Family, sample: &[Grid]) -> Vec<SmellChange> {
    let is_forward = |it: &Move| {
        if it.is_vertical() { it.window().is_lower() } else { it.direction() == Direction::Forward }
    };
    let moves = Column::Left.moves(RuleSet::only(family)).filter(is_forward);
    let plays = moves
        .flat_map(|it| sample.iter().filter_map(move |grid| Some((grid, grid.apply(it).ok()?))));
    plays
        .map(|(before, after)| SmellChange { before: before.smells(), after: after.smells() })
        .collect()
}

pub fn ask_about_diagonal() -> Vec<Block> {
    let diagonal = diagonal_rule();
    vec![
        paragraph(
            "Someone proposes a diagonal rule, D: a token moves from pane 4 to pane 2 of its window. \
             Is D a new rule, or only a shortcut for some sequence of V, P, R and H? Give the \
             sequence, or show that there is none.",
        ),
        drawn("Before D", diagonal.before),
        drawn("After D", diagonal.after),
    ]
}

pub fn diagonal() -> Vec<Block> {
    let change = |family: Family| {
        let size = family.rules().map(|rule| rule.value_change().abs()).max().unwrap_or(0);
        [family.letter().to_string(), size.to_string()]
    };
    let weights = paragraph(format!(
        "Give panes 1 to 4 the weights {}, plus for an X and minus for an O. A column's value \
         is the sum over its two windows.",
        words::list(Pane::ALL.map(|pane| Token::X.weight(pane)), "and")
    ));
    let turned = |pane, token| Grid::from_iter([(Window::A.pane(pane), token)]);
    let shortcut =
        Proposal { before: turned(Pane::Four, Token::X), after: turned(Pane::One, Token::O) };
    [
        vec![weights, table(["rule", "changes a value by"], Family::all().map(change))],
        judged("D", &diagonal_rule()),
        judged("Another proposal", &shortcut),
        vec![paragraph("To check any rule: bunkai grid rule \"2X -> 1X 1X\"")],
    ]
    .concat()
}

fn diagonal_rule() -> Proposal {
    Rule::diagonal(Token::X).into()
}

fn judged(name: &str, proposal: &Proposal) -> Vec<Block> {
    let rules = RuleSet::STANDARD;
    match proposal.derive(rules, &mut budget()) {
        Ok(moves) => vec![
            heading(format!("{name}, {proposal}, is a shortcut")),
            steps(proposal.before, &moves),
        ],
        Err(reason) => vec![
            heading(format!("{name}, {proposal}, is new")),
            drawn("Before", proposal.before),
            drawn("After", proposal.after),
            paragraph(
                [Some(reason.to_string()), proposal.merges(rules)]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        ],
    }
}
