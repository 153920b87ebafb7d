//! The rules, a file for each family of refactorings. A rule that finds its refactoring reports it,
//! and rewrites one version so that the difference is gone. `branching`, `calls`, `reach`,
//! `search` and `strings` are their tools.

mod branching;
mod calls;
mod conditionals;
mod constants;
mod copies;
mod dead_code;
pub mod format;
mod functions;
mod moves;
mod reach;
mod rename;
mod search;
mod signature;
mod strings;
mod variables;

use super::edit::Edit;
use super::pairing;

/// One refactoring can hide another, so the rules go round until they find nothing new.
const MAX_ROUNDS: usize = 4;

pub fn apply(edit: &mut Edit) {
    pairing::by_name(edit);
    format::find(edit);
    for _ in 0..MAX_ROUNDS {
        let found = edit.found.len();
        pairing::by_content(edit);
        pairing::by_name(edit);
        rename::find(edit);
        signature::find(edit);
        edit.both_ways(functions::find);
        constants::find(edit);
        edit.both_ways(variables::find);
        conditionals::find(edit);
        if edit.found.len() == found {
            break;
        }
    }
    // These take what the others have left.
    moves::find(edit);
    copies::find(edit);
    moves::find_new_classes(edit);
    dead_code::find(edit);
}
