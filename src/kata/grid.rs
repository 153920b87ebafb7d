//! The grid game's solver, lent to `katas/grid/kata.js`, which could not do that search in time.

use serde_json::{Value, json};

use crate::budget::Budget;
use crate::grid::reading::read_kindly;
use crate::grid::{DEFAULT_WORK, Figure, Grid, Misreading, MoveName, RuleSet, solve};

pub fn figures() -> Vec<String> {
    Figure::all().map(|figure| figure.grid().to_string()).collect()
}

/// A shortest clean-up of `start`, and what is wrong with `moves` if they are given.
pub fn study(start: &str, rules: &str, moves: Option<&str>) -> Result<Value, String> {
    let start: Grid = start.parse().map_err(|error| format!("{error}"))?;
    let rules: RuleSet = rules.parse().map_err(|error| format!("{error}"))?;
    let best = solve(&start, rules, &mut Budget::new(DEFAULT_WORK));
    Ok(json!({
        "grid": start.to_string(),
        "drawing": start.drawing(),
        "shortest": spelt(&best.moves),
        "proven": best.proven,
        "replay": moves.and_then(|moves| replay(&start, &best.end, rules, moves)),
    }))
}

/// `None` if the moves have too many readings to try.
fn replay(start: &Grid, cleanest: &Grid, rules: RuleSet, moves: &str) -> Option<Value> {
    let played = |moves, fault: Option<String>| Some(json!({ "moves": moves, "fault": fault }));
    let names = match MoveName::parse_list(moves) {
        Ok(names) => names,
        Err(error) => {
            let words = moves.split_whitespace().map(String::from).collect();
            return played(words, Some(format!("gave moves that cannot be read: {error}")));
        }
    };
    match read_kindly(start, &names, &[*cleanest], rules, &mut Budget::new(DEFAULT_WORK)) {
        Ok(reading) => {
            let smells = reading.end.smells();
            let is_smelly = smells.len() > cleanest.smells().len();
            played(spelt(&reading.moves), is_smelly.then(|| format!("leaves {smells}")))
        }
        Err(Misreading::Undecided) => None,
        Err(Misreading::Illegal { index, reason, .. }) => {
            played(spelt(&names), Some(format!("breaks the rules at move {}: {reason}", index + 1)))
        }
        Err(other) => played(spelt(&names), Some(format!("is unclear: {other}"))),
    }
}

fn spelt(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}
