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
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Go,
    Java,
    Rust,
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
