//! Exercises 6 and 8: what the rules are for, and whether another is needed.

use super::{Block, budget, drawn, heading, paragraph, steps, table};
use crate::grid::proposal::Proposal;
use crate::grid::{
    Column, Direction, Family, Grid, Move, Pane, Place, Rule, RuleSet, Smell, Smells, Token, Window,
};
use crate::words;

/// The rules are measured on every column of up to this many tokens.
const SAMPLE_TOKENS: usize = 3;

pub fn ask_for_names() -> Vec<Block> {
    vec![paragraph(
        "Vertical, pane, rotation and horizontal say where tokens go, but not what the move is good \
         for. Give each rule a better name. Which smells does it remove, and which can it add?",
    )]
}

pub fn names() -> Vec<Block> {
    let sample = sample();
    let row = |family: Family| {
        let changes = changes(family, &sample);
        [
            family.letter().to_string(),
            better_name(family).to_owned(),
            shares(changes.iter().map(|&(before, after)| before.without(after))),
            shares(changes.iter().map(|&(before, after)| after.without(before))),
        ]
    };
    vec![
        paragraph(format!(
            "Name a rule after the smell that it cures. To find that, each rule was played forward \
             (and V upward) wherever it is legal, on all {} of up to {SAMPLE_TOKENS} tokens. The table \
             gives the share of those moves that rid the grid of a smell, or brought it in.",
            words::count(sample.len(), "column")
        )),
        table(["rule", "better name", "removes", "adds"], RuleSet::STANDARD.families().map(row)),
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

/// The smells before and after each forward move of `family` that is legal in the sample.
fn changes(family: Family, sample: &[Grid]) -> Vec<(Smells, Smells)> {
    let is_forward = |it: &Move| {
        if it.is_vertical() { it.window().is_lower() } else { it.direction() == Direction::Forward }
    };
    let moves = Column::Left.moves(RuleSet::only(family)).filter(is_forward);
    let plays = moves
        .flat_map(|it| sample.iter().filter_map(move |grid| Some((grid, grid.apply(it).ok()?))));
    plays.map(|(before, after)| (before.smells(), after.smells())).collect()
}

/// How often each smell is among `sets`, the commonest first.
fn shares(sets: impl ExactSizeIterator<Item = Smells> + Clone) -> String {
    let mut counts =
        Smell::ALL.map(|smell| (sets.clone().filter(|set| set.contains(smell)).count(), smell));
    counts.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let seen = counts.iter().filter(|&&(count, _)| count > 0);
    let shares: Vec<String> =
        seen.map(|(count, smell)| format!("{smell} {}%", 100 * count / sets.len())).collect();
    if shares.is_empty() { "nothing".to_owned() } else { shares.join(", ") }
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
        "Give panes 1 to 4 the weights {}, an X the sign + and an O the sign -. A column's value is \
         the signed weight of its two windows.",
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
