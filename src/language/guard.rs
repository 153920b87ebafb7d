//! Notices when the tested code ends a run that its runner would then pass.
//!
//! A guard is a script that the runner loads because a variable of the environment says so, which
//! also works behind `npm test` or `rake`. All that it does is leave files in its own folder.

use std::path::Path;
use std::{env, fs};

use serde::Deserialize;
use tempfile::TempDir;

use super::Language;
use crate::system::files::temporary_folder;

const MARK: &str = "cut-short";

/// The `guard` of a manifest's `[tests]`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    file: String,
    /// Holds options for the runner, and gains a `--require` of the file.
    variable: String,
}

/// Every language's guard, on disk for one run.
pub struct Guards {
    folder: TempDir,
    /// To add to the environment.
    pub env: Vec<(&'static str, String)>,
}

impl Guards {
    /// `None` if there is nowhere to write them.
    pub fn post() -> Option<Self> {
        let folder = temporary_folder("guards").ok()?;
        let post = |language: &'static Language| {
            let Guard { file, variable } = language.tests.guard.as_ref()?;
            let path = folder.path().join(file);
            fs::write(&path, language.file(file)?).ok()?;
            Some((variable.as_str(), requiring(&path, &env::var(variable).unwrap_or_default())?))
        };
        let env = Language::all().iter().filter_map(post).collect();
        Some(Self { folder, env })
    }

    /// Where a runner or its guard may leave a report.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn saw_an_exit(&self) -> bool {
        self.folder.path().join(MARK).exists()
    }
}

/// The user's own `options`, and then ours, quoted as both Node and RSpec read them.
fn requiring(path: &Path, options: &str) -> Option<String> {
    let quoted = path.to_str()?.replace('\\', r"\\").replace('"', "\\\"");
    Some(format!("{options} --require \"{quoted}\"").trim_start().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_follows_the_users_own_options() {
        let options = requiring(Path::new(r"C:\My Temp\guard.cjs"), "--no-warnings");
        assert_eq!(options.unwrap(), r#"--no-warnings --require "C:\\My Temp\\guard.cjs""#);
    }
}
