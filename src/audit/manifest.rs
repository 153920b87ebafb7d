//! A language's `audit/audit.toml`.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;

use serde::Deserialize;

use crate::language::Language;
use crate::problem::Problem;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AuditManifest {
    /// In a value, `$` and the variable's own name stand for what the user has set.
    pub environment: BTreeMap<String, String>,
    pub reruns: Vec<Rerun>,
    /// The language whose manifest and proposed commands serve this one.
    pub tested_as: Option<String>,
    pub last_resorts: Vec<LastResort>,
}

/// In the later runs of one of these `programs`, an `argument` `becomes` others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rerun {
    pub programs: Vec<String>,
    pub argument: String,
    pub becomes: Vec<String>,
}

/// Runs the tests of a project whose own files show no way that works.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastResort {
    /// The word `{tests}` stands for the files of tests, and `{home}` for the solution's folder.
    pub command: Vec<String>,
    /// A file that the project must have.
    pub needs: Option<PathBuf>,
    /// The name under which `audit/build.jinja` is lent to the project.
    pub build_file: Option<PathBuf>,
    /// That build leaves out each file that has one of these texts.
    #[serde(default)]
    pub leaves_out: Vec<String>,
}

impl AuditManifest {
    pub fn of(language: &Language) -> Result<Self, Problem> {
        let text = language.file("audit/audit.toml").unwrap_or_default();
        let mut manifest: Self = toml::from_str(text).map_err(Problem::new)?;
        if let Some(other) = &manifest.tested_as {
            let theirs = Self::of(Language::named(other)?)?;
            return Ok(Self { tested_as: manifest.tested_as, ..theirs });
        }
        for (name, value) in &mut manifest.environment {
            *value = value.replace(&format!("${name}"), &env::var(name).unwrap_or_default());
        }
        Ok(manifest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_manifest_is_sound() {
        for language in Language::all() {
            let manifest = AuditManifest::of(language).unwrap();
            assert!(manifest.tested_as.is_none_or(|it| Language::named(&it).is_ok()));
        }
    }
}
