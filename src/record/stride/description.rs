//! What a step was, in one line.

use super::{Kind, Stride};
use crate::judge::Behaviour;
use crate::words::count;

const MOST_NAMES: usize = 3;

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

fn edit(Stride { kind, refactorings, other_lines, behaviour, .. }: &Stride) -> Option<String> {
    if refactorings.is_empty() || *kind == Kind::Start {
        let lines =
            (*other_lines > 0).then(|| format!("Rewritten: {}", count(other_lines, "line")));
        return behaviour.as_ref().map(|_| lines.unwrap_or("No line changed".to_owned()));
    }
    let mut parts =
        Vec::from_iter(refactorings.iter().take(MOST_NAMES).map(|it| it.sentence.clone()));
    let unnamed = refactorings.len() - parts.len();
    parts.extend((unnamed > 0).then(|| count(unnamed, "more refactoring")));
    parts.extend((*other_lines > 0).then(|| count(other_lines, "other line")));
    Some(parts.join("; "))
}
