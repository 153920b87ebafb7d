//! An adapter's file: a language's `adapter.jinja`, filled from a kata's shape and the judge's guess.

use std::path::PathBuf;

use serde::Serialize;

use super::Shape;
use crate::judge::{Guess, GuessedCall};
use crate::kata::Kata;
use crate::problem::Problem;

#[derive(Serialize)]
struct AdapterVariables<'a> {
    #[serde(flatten)]
    shape: Shape,
    /// The name of the solution's file, that name without its extension, and the file's text.
    file: &'a str,
    stem: &'a str,
    source: &'a str,
    calls: &'a [GuessedCall],
}

/// Where the adapter goes, and its text.
pub fn adapter(kata: &Kata, guess: &Guess) -> Result<(PathBuf, String), Problem> {
    let Guess { file, source, language, calls } = guess;
    let [name, stem] = [file.file_name(), file.file_stem()].map(|it| it.unwrap_or_default());
    let variables = AdapterVariables {
        shape: Shape::of(kata, language)?.with_records_renamed("Kata"),
        file: &name.to_string_lossy(),
        stem: &stem.to_string_lossy(),
        source,
        calls,
    };
    let is_named_for_a_class = language.solution().contains("{{class}}");
    let own_name = if is_named_for_a_class { "BunkaiAdapter" } else { "bunkai_adapter" };
    let path = file.with_file_name(own_name).with_extension(language.extension());
    Ok((path, language.render("adapter.jinja", variables)?))
}
