//! What a step was, in one line.

use super::{Change, Kind, Stride};
use crate::judge::Behaviour;
use crate::words::{count, list};

const MAX_NAMES: usize = 3;

/// `None` if its kind says all that there is to say.
pub fn of(stride: &Stride) -> Option<String> {
    if stride.goes_back {
        return Some(format!("Back to step {}", stride.compared_with?));
    }
    let is_detour = stride.compared_with != stride.from;
    let since = stride.compared_with.filter(|_| is_detour).map(|it| format!(" (since step {it})"));
    let edit = edit(stride)? + &since.unwrap_or_default();
    Some(
        Vec::from_iter([edit].into_iter().chain(stride.behaviour.iter().map(Behaviour::phrase)))
            .join("; "),
    )
}

/// The trees cannot show that a call gives the literal that it replaced, but they show the call.
pub fn gist(Change { new_names, used_names, other_lines, .. }: &Change) -> String {
    let quoted = |names: &[String]| list(names.iter().map(|it| format!("`{it}`")), "and");
    let lines = count(other_lines, "line");
    match (new_names.len(), used_names.len()) {
        _ if *other_lines == 0 => "No line changed".to_owned(),
        (1..=MAX_NAMES, _) => format!("Introduce {}: {lines}", quoted(new_names)),
        (0, 1..=MAX_NAMES) => format!("Rewritten to use {}: {lines}", quoted(used_names)),
        _ => format!("Rewritten: {lines}"),
    }
}

fn edit(
    Stride { kind, refactorings, other_lines, behaviour, gist, .. }: &Stride,
) -> Option<String> {
    if refactorings.is_empty() || *kind == Kind::Start {
        return behaviour.as_ref().map(|_| gist.clone());
    }
    let mut parts =
        Vec::from_iter(refactorings.iter().take(MAX_NAMES).map(|it| it.sentence.clone()));
    let unnamed = refactorings.len() - parts.len();
    parts.extend((unnamed > 0).then(|| count(unnamed, "more refactoring")));
    parts.extend((*other_lines > 0).then(|| count(other_lines, "other line")));
    Some(parts.join("; "))
}
