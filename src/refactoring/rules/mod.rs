//! The rules, a file for each family of refactorings. A rule that finds its refactoring reports it,
//! and rewrites one version so that the difference is gone. `calls`, `form`, `reach`, `search`
//! and `strings` are their tools.

mod calls;
mod conditionals;
mod constants;
mod copies;
mod dead_code;

mod form;
pub mod format;
mod functions;
mod moves;
mod reach;
mod rename;
mod search;
mod signature;
mod strings;
mod variables;

use super::pairing;
use super::step::Step;

/// One refactoring can hide another, so the rules go round until they find nothing new.
const MOST_ROUNDS: usize = 4;

pub fn apply(step: &mut Step) {
    pairing::by_name(step);
    format::find(step);
    for _ in 0..MOST_ROUNDS {
        let found = step.found.len();
        pairing::by_content(step);
        pairing::by_name(step);
        rename::find(step);
        signature::find(step);
        step.both_ways(functions::find);
        constants::find(step);
        step.both_ways(variables::find);
        conditionals::find(step);
        if step.found.len() == found {
            break;
        }
    }
    // These take what the others have left.

    moves::find(step);
    copies::find(step);
    moves::find_new_classes(step);
    dead_code::find(step);
}
