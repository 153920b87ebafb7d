//! What a `driver.toml` holds.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::language::Language;
use crate::problem::Problem;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub build: Option<Build>,
    /// A command. Its first word is one of the language's tools, or `{program}` for what was built.
    pub serve: Vec<String>,
    /// Without it, `serve` runs the solution's own `main` when `BUNKAI_SCRIPT` is set.
    pub script: Option<Vec<String>>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    pub exercism: Exercism,
    pub syntax: Syntax,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Go,
    Java,
    Rust,
}

/// The names and result types that Exercism's track for the language asks for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercism {
    pub potter: String,
    pub unit: Unit,
    pub diamond: String,
    pub rows: RowsForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Cents,
    #[value(alias = "dollars")]
    Euros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RowsForm {
    List,
    String,
}

/// Templates for the pieces of a test.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Syntax {
    pub new: String,
    pub variable: String,
    pub statement: String,
    pub list: String,
    pub map: String,
    pub pair: String,
    pub text: String,
    pub field: String,
    pub equal: String,
    /// Equality of whole numbers, where `equal` would be clumsy or would not compile.
    pub whole: Option<String>,
    pub close: String,
    pub prints: Option<String>,
    pub test: String,
}

impl Manifest {
    pub fn of(language: &Language) -> Result<Self, Problem> {
        toml::from_str(language.file("driver/driver.toml").unwrap_or_default()).map_err(|error| {
            Problem::new(format!("{} has no driver: {}", language.title(), error.message()))
                .help("put the command that runs the solution after `--`")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_sound_manifest() {
        for language in Language::all() {
            assert!(!Manifest::of(language).unwrap().serve.is_empty());
        }
    }
}
