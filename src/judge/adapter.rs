//! An adapter: a few lines in the learner's project that have the kata's signature and call the
//! solution. It ends the guessing, so where there is one, nothing else is called.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::examiner::Examiner;
use super::probe::{Likelihood, Probe};
use super::solution::{Route, Signature, plain_name};
use super::{Check, Location, folder};
use crate::kata::Kata;
use crate::language::driver::MAX_SOURCE_BYTES;
use crate::language::{Language, SourceFile};
use crate::problem::Problem;
use crate::system::text::Source;

/// As [`plain_name`] gives it, so that each language can spell it in its own way.
const FILE_STEM: &str = "bunkaiadapter";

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

impl Location {
    pub(super) fn is_an_adapter(&self) -> bool {
        matches!(self, Self::File { path, .. } if is_adapter(path))
    }
}

fn is_adapter(file: &Path) -> bool {
    file.file_stem().is_some_and(|stem| plain_name(&stem.to_string_lossy()) == FILE_STEM)
}

/// The kata's adapter in a folder, or the one beside a file that it names. It comes with its name.
pub(super) fn of(location: &Location, kata: &Kata) -> Option<(Location, String)> {
    let (folder, files, subject) = match location {
        Location::Folder(folder) => (folder.as_path(), SourceFile::all_in(folder).ok()?, None),
        Location::File { path, .. } => {
            (path.parent()?, SourceFile::beside(path, is_adapter), path.file_name()?.to_str())
        }
        Location::Command { .. } => return None,
    };
    let serves = |file: &&SourceFile| {
        let function = plain_name(kata.manifest.function_in(file.language.name()));
        is_adapter(&file.path)
            && plain_name(&file.text).contains(&function)
            && subject.is_none_or(|name| file.text.contains(name))
    };
    let [only] = Vec::from_iter(files.iter().filter(serves))[..] else { return None };
    let within = subject.is_none().then(|| folder.to_owned());
    Some((
        Location::File { path: folder.join(&only.path), within },
        only.path.display().to_string(),
    ))
}

/// An adapter's file leads to all that it imports too, which may have the same name as its function.
pub(super) fn route_among(routes: Vec<Route>, examiner: &Examiner) -> Option<Route> {
    let is_named = |route: &Route| Likelihood::of(route, examiner) == Likelihood::Certain;
    let is_imported =
        |route: &Route| route.owner().is_some_and(|it| !plain_name(it).ends_with(FILE_STEM));
    let is_direct = |route: &Route| matches!(route, Route::Function(_) | Route::Method { .. });
    routes.into_iter().filter(is_named).filter(is_direct).min_by_key(is_imported)
}

pub(super) fn advice(kata: &Kata) -> String {
    let name = kata.name();
    format!(
        "run `bunkai adapter {name}`, which writes a few lines for you to finish that make the call"
    )
}
