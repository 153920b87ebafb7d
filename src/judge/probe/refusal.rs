//! Why no candidate would do, and what to try.

use indexmap::IndexSet;

use super::{Audition, Standing};
use crate::judge::examiner::{Examiner, missing};
use crate::judge::solution::{Failure, Route};
use crate::judge::subject::{Case, Subject};
use crate::problem::Problem;
use crate::words;

const ENTRIES_NAMED: usize = 8;

pub fn no_such_entry(name: &str, routes: &[Route]) -> Problem {
    Problem::new(format!("the solution has nothing called `{name}` that takes an input"))
        .help(offer(routes))
}

pub fn unusable<S: Subject>(
    examiner: &Examiner<S>,
    favourite: Option<&Audition<S::Convention>>,
) -> Problem {
    let favourite = favourite.filter(|it| it.standing != Standing::Script);
    let failure = favourite.and_then(|it| it.failure.as_ref());
    if let Some(Failure::Missing(what)) = failure {
        return missing(what);
    }
    let probe = examiner.subject.probes().first().map(Case::in_words).unwrap_or_default();
    if examiner.solution.driver().is_none() {
        let what = failure.map_or_else(|| "cannot take it".to_owned(), Failure::to_string);
        return Problem::new(format!("the command gave no answer: for {probe} it {what}")).help(
            "it gets the input as arguments and prints the answer; with --lines it reads a case \
             a line and prints an answer a line, as JSON",
        );
    }
    let listing = examiner.solution.listing();
    let mut cause = format!("found nothing in the file that {}", S::TASK);
    if let (Some(favourite), Some(failure)) = (favourite, failure) {
        cause += &format!("\nfor {probe}, {} {failure}", favourite.candidate.route);
    }
    if let Some(favourite) = favourite.filter(|it| it.failure.is_none()) {
        let nearest = &favourite.candidate.route;
        cause += &format!(
            "\nthe nearest is {nearest}, but it misses so many easy cases that it may be only a part"
        );
    }
    if let Some(error) = listing.skipped.first() {
        cause += &format!("\nas it loaded, the file failed with {error}");
    }
    Problem::new(cause).help(offer(&Route::all_in(listing)))
}

fn offer(routes: &[Route]) -> String {
    let names: IndexSet<String> = routes.iter().filter_map(Route::name).collect();
    let adapter = "write a function that takes the input and calls the solution";
    if names.is_empty() {
        return format!("{adapter}, or put a command that runs it after `--`");
    }
    let names = words::list(names.iter().take(ENTRIES_NAMED).map(|name| format!("`{name}`")), "or");
    format!("name the entry with --call, such as {names}; or {adapter}")
}
