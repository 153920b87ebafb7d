//! Why no candidate would do, and what to try.

use indexmap::IndexSet;

use super::{Attempt, Likelihood};
use crate::judge::adapter;
use crate::judge::examiner::{Examiner, Seen, missing};
use crate::judge::solution::{Failure, Location, Resource, Route};
use crate::kata::{Input, quoted};
use crate::problem::Problem;
use crate::words;

const ENTRIES_NAMED: usize = 8;

pub fn no_such_entry(examiner: &Examiner, name: &str) -> Problem {
    Problem::new(format!("the solution has nothing called `{name}`")).help(offer(examiner))
}

pub fn unclear(examiner: &Examiner, seen: &Seen) -> Problem {
    let did = seen.outcome.as_ref().err().map(Failure::to_string).unwrap_or_default();
    not_understood(examiner, &seen.input, &did)
}

pub fn unusable(examiner: &Examiner, favourite: Option<&Attempt>) -> Problem {
    let favourite = favourite.filter(|it| it.likelihood != Likelihood::Script);
    let failure = favourite.and_then(Attempt::failure);
    let Some(first) = examiner.kata.probes().ok().and_then(|it| it.into_iter().next()) else {
        return Problem::new("the kata has no easy example to try the solution on");
    };
    let probe = in_words(examiner, &first);
    match failure {
        Some(Failure::Missing(what)) => return missing(what),
        Some(Failure::Unclear(did)) => return not_understood(examiner, &first, did),
        Some(Failure::RanOut(Resource::Time)) if examiner.solution.language().is_none() => {
            return Problem::new(format!("the command gave no answer for {probe} in time"))
                .help("if it is only slow to start, allow it more with `--timeout 2m`");
        }
        _ if examiner.solution.language().is_none() => {
            let what = failure.map_or_else(|| "cannot take it".to_owned(), Failure::to_string);
            return Problem::new(format!("the command gave no answer: for {probe} it {what}"))
                .help(
                    "it should take the input as arguments and print the answer; with --lines it \
                     should read each input as a line of JSON, and print a line of JSON in answer",
                );
        }
        _ => {}
    }
    let manifest = &examiner.kata.manifest;
    let task = manifest.task.clone().unwrap_or_else(|| format!("solves {}", manifest.title));
    let mut cause = format!("found nothing in the file that {task}");
    match favourite.map(|it| (&it.candidate.route, failure)) {
        Some((route, Some(failure))) => cause += &format!("\nfor {probe}, {route} {failure}"),
        Some((route, None)) => {
            cause += &format!(
                "\nthe nearest is {route}, but it gets so many easy cases wrong that it may be only \
                 a part of the solution, or need its input in another form"
            );
        }
        None => {}
    }
    if let Some(error) = examiner.solution.listing.skipped.first() {
        cause += &format!("\nas it loaded, the file failed with {error}");
    }
    Problem::new(cause).help(offer(examiner))
}

fn not_understood(examiner: &Examiner, input: &Input, did: &str) -> Problem {
    let input = in_words(examiner, input);
    let noun = &examiner.kata.manifest.nouns.answer;
    Problem::new(format!("for {input} it {did}, which bunkai cannot read as the {noun}"))
        .help(adapter(examiner))
}

fn in_words(examiner: &Examiner, input: &Input) -> String {
    examiner.kata.in_words(input).unwrap_or_else(|_| quoted(&input.as_json()))
}

fn adapter(examiner: &Examiner) -> String {
    match &examiner.location {
        Location::File { path, .. } if examiner.location.is_an_adapter() => {
            format!("finish {}, so that it calls the solution", path.display())
        }
        Location::File { .. } => adapter::advice(examiner.kata),
        _ => format!("make the command print {}", examiner.kata.manifest.returns),
    }
}

fn offer(examiner: &Examiner) -> String {
    let routes = Route::all_in(&examiner.solution.listing, &[]);
    let names: IndexSet<String> = routes.iter().filter_map(Route::name).collect();
    if examiner.location.is_an_adapter() {
        return adapter(examiner);
    } else if names.is_empty() {
        return format!("{}, or put a command that runs it after `--`", adapter(examiner));
    }
    let names = words::list(names.iter().take(ENTRIES_NAMED).map(|name| format!("`{name}`")), "or");
    format!("name your function with --call, such as {names}; or {}", adapter(examiner))
}
