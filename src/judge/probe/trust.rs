//! Whether a candidate's wrong answers are the solution's, or bunkai's own misunderstanding of it.

use serde_json::Value;

use super::Attempt;
use crate::judge::examiner::Examiner;
use crate::judge::solution::{Failure, Location, Route, plain_name};

/// The share of the probes, in percent, that shows a candidate to be the solution and no part of it.
pub const CONVINCING: u32 = 75;
/// What a half-built solution scores.
pub const PLAUSIBLE: u32 = 40;
/// What a solution that is called in the wrong way may score by chance.
const BEYOND_CHANCE: u32 = 25;
/// How the stubs of most languages say that they are stubs.
const STUB_ERRORS: [&str; 4] = ["implement", "todo", "unsupportedoperation", "delete this"];

/// How likely an entry is to be the solution, by its name alone: from likeliest to least likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// The starter's name for it, or a command.
    Certain,
    /// The user has named it, which does not say how it is called.
    Named,
    Usual,
    Suggestive,
    Unknown,
    Helper,
    Hidden,
    /// The file as a program, which is tried when nothing in it can be called.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Full,
    /// It may have been misunderstood, unless a known fault predicts all of its answers.
    IfDiagnosed,
}

impl Standing {
    /// Whether the entry is private is left to the caller, who knows what else there is.
    pub fn of(route: &Route, examiner: &Examiner) -> Self {
        let Some(name) = route.entry().map(|entry| entry.plain_name()) else { return Self::Script };
        let manifest = &examiner.kata.manifest;
        let starters = examiner.dialect.function.as_ref().unwrap_or(&manifest.function);
        let has_any = |parts: &[String]| parts.iter().any(|part| name.contains(part));
        match () {
            () if name == plain_name(starters.as_str()) => Self::Certain,
            () if examiner.options.call.is_some() => Self::Named,
            () if manifest.names.usual.contains(&name) => Self::Usual,
            () if has_any(&manifest.names.helpers) => Self::Helper,
            () if has_any(&manifest.names.parts) => Self::Suggestive,
            () => Self::Unknown,
        }
    }
}

/// `is_sole` says that the file offers no other entry.
pub fn in_attempt(examiner: &Examiner, attempt: &Attempt, is_sole: bool) -> Option<Trust> {
    let Attempt { standing, percent, candidate, .. } = attempt;
    let has_logic = examiner.solution.hints.outline.as_ref().map(|outline| outline.has_logic);
    let is_the_entry = *standing <= Standing::Named || is_sole && *standing < Standing::Helper;
    let is_likely = is_the_entry || *standing == Standing::Usual;
    let enough = match standing {
        _ if !candidate.form.is_usual() => CONVINCING,
        Standing::Usual => 1,
        Standing::Suggestive | Standing::Unknown | Standing::Script => PLAUSIBLE,
        _ => CONVINCING,
    };
    let is_called_as_asked = examiner.options.input.is_some()
        || *standing == Standing::Certain && candidate.form.is_own_shape();
    let beyond_chance = if candidate.form.is_usual() { BEYOND_CHANCE } else { CONVINCING };
    let constant = constant_answer(attempt);
    match attempt.failure() {
        _ if attempt.is_perfect() => Some(Trust::Full),
        None if !is_the_entry && *percent < enough => None,
        None if constant.is_some() && has_logic == Some(false) => Some(Trust::Full),
        // Code that does not know the words it is given tends to fall through to an empty answer.
        None if constant.is_some_and(is_blank) && has_logic == Some(true) => {
            Some(Trust::IfDiagnosed)
        }
        None if is_called_as_asked || *percent >= beyond_chance => Some(Trust::Full),
        None => Some(Trust::IfDiagnosed),
        // A command that never answers may be still starting up.
        Some(Failure::RanOut(_)) => {
            (has_logic.is_some() && is_called_as_asked).then_some(Trust::Full)
        }
        Some(Failure::Unreadable(_)) => {
            (is_likely && has_logic == Some(false)).then_some(Trust::Full)
        }
        Some(Failure::Raised(error)) => {
            let is_a_stub = STUB_ERRORS.iter().any(|words| error.to_lowercase().contains(words));
            (is_likely && is_a_stub || is_called_as_asked && has_logic == Some(false))
                .then_some(Trust::Full)
        }
        Some(_) => None,
    }
}

/// A file that is named after a class is about that class. Another one is then only its helper, and
/// may be wrong by itself because it was never meant to do the whole job.
pub fn is_of_a_helper(examiner: &Examiner, route: &Route) -> bool {
    let (Location::File(file), None) = (examiner.location, &examiner.options.call) else {
        return false;
    };
    let subject = plain_name(&file.file_stem().unwrap_or_default().to_string_lossy());
    let mut classes = examiner.solution.listing.entries.iter().filter(|it| it.is_class());
    route.owner().is_some_and(|owner| !plain_name(owner).ends_with(&subject))
        && classes.any(|it| it.plain_name() == subject && it.methods.iter().flatten().count() > 0)
}

fn constant_answer(attempt: &Attempt) -> Option<&Value> {
    let mut answers = attempt.answers.iter().flatten();
    answers.next().filter(|&first| answers.all(|other| other == first))
}

fn is_blank(answer: &Value) -> bool {
    *answer == 0
        || *answer == ""
        || *answer == false
        || answer.as_array().is_some_and(Vec::is_empty)
}
