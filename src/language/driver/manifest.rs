//! What a `driver.toml` holds.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::language::Language;
use crate::problem::Problem;

/// Its first word is one of the language's tools, or `{program}` for what was built.
pub type Words = Vec<String>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DriverManifest {
    /// A language whose driver's files lie under this one's.
    shares: Option<String>,
    /// These build the driver itself, once.
    #[serde(default)]
    pub prepare: Vec<Words>,
    pub build: Option<Build>,
    /// These build each solution.
    #[serde(default)]
    pub compile: Vec<Words>,
    pub serve: Words,
    /// Without it, `serve` runs the solution's own `main` when `BUNKAI_SCRIPT` is set.
    pub script: Option<Words>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Go,
    Java,
    Rust,
    /// Builds nothing, and gives the driver the project's syntax trees.
    Trees,
}

impl DriverManifest {
    pub fn of(language: &Language) -> Result<Self, Problem> {
        toml::from_str(language.file("driver/driver.toml").unwrap_or_default()).map_err(|error| {
            Problem::new(format!("{} has no driver: {}", language.title(), error.message()))
                .help("put the command that runs the solution after `--`")
        })
    }

    /// The driver's source, by each file's path in its folder.
    pub fn files(&self, language: &Language) -> Result<BTreeMap<String, &'static str>, Problem> {
        let shared = self.shares.as_deref().map(Language::named).transpose()?;
        Ok(shared.into_iter().chain([language]).flat_map(|it| it.files("driver")).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_sound_manifest() {
        for language in Language::all() {
            assert!(!DriverManifest::of(language).unwrap().serve.is_empty());
        }
    }
}
