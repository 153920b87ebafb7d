//! Finds a language's programs on this computer.

use std::path::PathBuf;

use indexmap::IndexSet;
use serde::Deserialize;

use super::{Framework, Language};
use crate::problem::Problem;
use crate::words;

/// One program of a toolchain, and the names that it goes by.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tool {
    names: Vec<String>,
    windows_names: Option<Vec<String>>,
    /// Completes the sentence "install ...".
    install: String,
}

impl Tool {
    pub fn goes_by(&self, name: &str) -> bool {
        self.names.iter().chain(self.windows_names.iter().flatten()).any(|known| known == name)
    }

    /// The first of its names that is on the `PATH`.
    pub fn find(&self, language: &str) -> Result<PathBuf, Problem> {
        let names = self.windows_names.as_ref().filter(|_| cfg!(windows)).unwrap_or(&self.names);
        names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
            let names = words::list(names.iter().map(|name| format!("`{name}`")), "or");
            Problem::new(format!("{language} needs {names}, which is not on the PATH"))
                .help(self.advice())
        })
    }

    fn advice(&self) -> String {
        format!("install {}", self.install)
    }
}

impl Language {
    /// What to do about a tool that is there but does not work.
    pub(super) fn advice_for(&self, tool: &str) -> String {
        self.tools.get(tool).map(Tool::advice).unwrap_or_default()
    }

    /// What to do when a starter for `framework` does not work: install the tools that are missing.
    /// If none is, any of them may be at fault.
    pub fn advice(&self, framework: &Framework) -> IndexSet<String> {
        let is_needed = |name: &String| {
            let is_for = |it: &Framework| it.tool.as_ref() == Some(name);
            is_for(framework) || !self.frameworks.iter().any(is_for)
        };
        let needed = self.tools.iter().filter(|(name, _)| is_needed(name)).map(|(_, tool)| tool);
        let (missing, found): (Vec<_>, Vec<_>) = needed.partition(|it| it.find("").is_err());
        if missing.is_empty() {
            let again = |it: &&Tool| format!("if yours is broken or too old, {}", it.advice());
            return found.iter().map(again).collect();
        }
        missing.into_iter().map(Tool::advice).collect()
    }

    /// Changes when one of the language's programs is replaced.
    pub(super) fn toolchain_stamp(&self) -> String {
        let stamp = |tool: &Tool| {
            let program = tool.find(self.title()).ok()?.canonicalize().ok()?;
            Some(format!("{program:?} {:?}", program.metadata().ok()?.modified().ok()))
        };
        self.tools.values().filter_map(stamp).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tool(names: &[&str]) -> Tool {
        let names = names.iter().map(ToString::to_string).collect();
        Tool { names, windows_names: None, install: "it".into() }
    }

    #[test]
    fn a_later_name_stands_in_for_a_missing_one() {
        let this_test = std::env::current_exe().unwrap();
        let found = tool(&["no-such-tool", this_test.to_str().unwrap()]).find("X");
        assert_eq!(found, Ok(this_test));
    }

    #[test]
    fn a_missing_tool_says_what_to_install() {
        let problem = tool(&["no-such-a", "no-such-b"]).find("X").unwrap_err();
        assert_eq!(problem.cause, "X needs `no-such-a` or `no-such-b`, which is not on the PATH");
        assert_eq!(problem.help.unwrap(), "install it");
    }
}
