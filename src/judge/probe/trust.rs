//! Whether a candidate's wrong answers are the solution's, or bunkai's own misunderstanding of it.

use serde_json::Value;

use super::Attempt;
use crate::judge::adapter;
use crate::judge::examiner::Examiner;
use crate::judge::solution::{Failure, Location, Route, plain_name};
use crate::kata::Kata;
use crate::problem::Problem;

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
pub enum Likelihood {
    /// The starter's name for it, or a command.
    Certain,
    /// The user has named it, which does not say how it is called.
    Named,
    Usual,
    Suggestive,
    Unknown,
    Helper,
    Hidden,
    /// It comes from another file, and this one has a likely entry of its own.
    Imported,
    /// The file as a program, which is tried when nothing in it can be called.
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Full,
    /// It may have been misunderstood, unless a known fault predicts all of its answers.
    IfDiagnosed,
}

impl Likelihood {
    /// Whether the entry is private is left to the caller, who knows what else there is.
    pub fn of(route: &Route, examiner: &Examiner) -> Self {
        let Some(entry) = route.entry() else { return Self::Script };
        let language = examiner.solution.language().map_or("", |it| it.name());
        match Self::by_name(entry.short_name(), examiner.kata, language) {
            _ if is_imported_by_an_entry(route, examiner) => Self::Imported,
            Self::Certain => Self::Certain,
            _ if examiner.options.call.is_some() => Self::Named,
            other => other,
        }
    }

    pub fn by_name(name: &str, kata: &Kata, language: &str) -> Self {
        let (name, names) = (plain_name(name), &kata.manifest.names);
        let has_any = |parts: &[String]| parts.iter().any(|part| name.contains(part));
        match () {
            () if name == plain_name(kata.manifest.function_in(language)) => Self::Certain,
            () if names.usual.contains(&name) => Self::Usual,
            () if has_any(&names.helpers) => Self::Helper,
            () if has_any(&names.parts) => Self::Suggestive,
            () => Self::Unknown,
        }
    }
}

/// `is_sole` says that the file offers no other entry.
pub fn in_attempt(examiner: &Examiner, attempt: &Attempt, is_sole: bool) -> Option<Trust> {
    let Attempt { likelihood, percent, candidate, .. } = attempt;
    // An adapter that only passes the input on is no stub.
    let outline = examiner.solution.hints.outline.as_ref();
    let has_logic = outline.map(|it| it.has_logic || examiner.location.is_an_adapter());
    let is_the_entry =
        *likelihood <= Likelihood::Named || is_sole && *likelihood < Likelihood::Helper;
    let is_likely = is_the_entry || *likelihood == Likelihood::Usual;
    let is_a_helper = |name| Likelihood::by_name(name, examiner.kata, "") == Likelihood::Helper;
    let enough = match likelihood {
        _ if !candidate.form.is_usual() => CONVINCING,
        Likelihood::Usual => 1,
        // A part, such as one frame of a game, gets the easiest inputs right too.
        _ if candidate.route.owner().is_some_and(is_a_helper) => CONVINCING,
        Likelihood::Suggestive | Likelihood::Unknown | Likelihood::Script => PLAUSIBLE,
        _ => CONVINCING,
    };
    let is_called_as_asked = examiner.options.input.is_some()
        || *likelihood == Likelihood::Certain && candidate.form.is_own_shape();
    let beyond_chance = if candidate.form.is_usual() { BEYOND_CHANCE } else { CONVINCING };
    let constant = attempt.constant_answer();
    match attempt.failure() {
        _ if attempt.is_perfect() => Some(Trust::Full),
        None if !is_the_entry && *percent < enough => None,
        // Where many inputs are their own answer, any getter would pass for a poor solution.
        None if !is_likely && attempt.echoes => None,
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

/// What a file imports is only a helper, if the file has a likely entry of its own.
fn is_imported_by_an_entry(route: &Route, examiner: &Examiner) -> bool {
    let (names, language) = (&examiner.solution.hints.names, examiner.solution.language());
    let likelihood = |name: &String| {
        Likelihood::by_name(name, examiner.kata, language.map_or("", |it| it.name()))
    };
    examiner.options.call.is_none()
        && !route.is_defined_in(names)
        && names.functions.iter().any(|name| likelihood(name) <= Likelihood::Usual)
}

/// A file that is named after a class is about that class. Another one is then only its helper, and
/// may be wrong by itself because it was never meant to do the whole job.
pub fn is_of_a_helper(examiner: &Examiner, route: &Route) -> bool {
    let (Location::File { path: file, .. }, None) = (&examiner.location, &examiner.options.call)
    else {
        return false;
    };
    let subject = plain_name(&file.file_stem().unwrap_or_default().to_string_lossy());
    let mut classes = examiner.solution.listing.entries.iter().filter(|it| it.is_class());
    is_imported_by_an_entry(route, examiner)
        || route.owner().is_some_and(|owner| !plain_name(owner).ends_with(&subject))
            && classes
                .any(|it| it.plain_name() == subject && it.methods.iter().flatten().count() > 0)
}

/// An object that was put together by a guess may be wrong only because of the guess.
/// An error says why the wrong answers of this attempt are no verdict.
pub fn rule_out_guesses(attempt: &Attempt, is_diagnosed: bool, kata: &Kata) -> Result<(), Problem> {
    let route = &attempt.candidate.route;
    let (Route::Method { class, .. }
    | Route::Constructor { class, .. }
    | Route::Series { class, .. }) = route
    else {
        return Ok(());
    };
    // A missing collaborator can look just like a known fault, and so can an input that counts
    // twice. Only the latter would spoil the easy inputs too.
    let is_proven = is_diagnosed && attempt.percent >= CONVINCING;
    if !class.guessed && (is_proven || !attempt.gives_the_input_twice) {
        return Ok(());
    }
    Err(Problem::new(format!(
        "bunkai had to guess what to give the constructor of {}, and with that guess some answers \
         are wrong",
        class.short_name()
    ))
    .help(adapter::advice(kata)))
}

fn is_blank(answer: &Value) -> bool {
    *answer == 0
        || *answer == ""
        || *answer == false
        || answer.as_array().is_some_and(Vec::is_empty)
}
