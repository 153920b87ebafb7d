//! The judge's best guess at how a solution is called, from which an adapter is written.

use std::path::PathBuf;

use serde::Serialize;

use super::examiner::Examiner;
use super::probe::Probe;
use super::solution::{Route, Signature};
use super::{Check, Location, folder};
use crate::language::Language;
use crate::language::driver::MAX_SOURCE_BYTES;
use crate::problem::Problem;
use crate::system::text::Source;

/// The call that an adapter should probably make.
pub struct Guess {
    /// The file that holds the entry. The adapter goes beside it.
    pub file: PathBuf,
    pub source: String,
    pub language: &'static Language,
    /// Each after the first is sent to what the first made.
    pub calls: Vec<GuessedCall>,
}

#[derive(Serialize)]
pub struct GuessedCall {
    /// As the driver listed it.
    entry: Signature,
    is_given_the_input: bool,
}

pub fn guess(check: Check, location: &Location) -> Result<Guess, Problem> {
    let location = match location {
        Location::Folder(folder) => folder::likeliest_file(check, folder)?,
        other => other.clone(),
    };
    let Location::File { path: file, .. } = location.clone() else {
        return Err(Problem::new("a command needs no adapter"));
    };
    let language = Language::of_solution(&file)?;
    let source = Source::read(&file, MAX_SOURCE_BYTES)?.text().to_owned();
    // An adapter may be just what a file needs that cannot be loaded by itself.
    let route = Examiner::new(check, location)
        .ok()
        .and_then(|mut examiner| Probe::new(&examiner).ok()?.nearest_route(&mut examiner));
    let route = route.filter(|route| route.entry().is_some());
    let calls = calls(route.unwrap_or(Route::Function(Signature::named("YourSolution"))));
    Ok(Guess { file, source, language, calls })
}

fn calls(route: Route) -> Vec<GuessedCall> {
    let given = |entry| GuessedCall { entry, is_given_the_input: true };
    let bare = |entry| GuessedCall { entry, is_given_the_input: false };
    match route {
        Route::Method { class, method } => vec![bare(class), given(method)],
        Route::Constructor { class, method } => {
            [given(class)].into_iter().chain(method.map(bare)).collect()
        }
        Route::Series { class, method, .. } => {
            [class].into_iter().chain(method).map(bare).collect()
        }
        other => Vec::from_iter(other.entry().cloned().map(given)),
    }
}
