//! Proposes the command that runs a project's tests, from the files at its top.

use std::fs;
use std::path::Path;

use serde::Deserialize;

use super::{Language, Patterns, TestCommand};

/// One of a manifest's `[[proposals]]`, of which the first that suits a project counts.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProposedCommand {
    /// Patterns as in `.gitignore`. Each must name something at the project's top, and may have
    /// alternatives with spaces between them.
    #[serde(default)]
    files: Vec<String>,
    /// The first of those files must hold this text.
    containing: Option<String>,
    /// The project's tests must be written for this framework.
    framework: Option<String>,
    /// Its first word may be one of the language's tools.
    command: Vec<String>,
    /// Runs the same tests without a wrapper or a lock file, for where `command` does not start.
    otherwise: Option<Vec<String>>,
}

impl Language {
    /// The commands that the languages propose for `folder`, each once.
    pub fn proposals_for(folder: &Path) -> Vec<Vec<String>> {
        let mut commands =
            Vec::from_iter(Self::all().iter().filter_map(|it| it.proposal_for(folder)));
        commands.sort();
        commands.dedup();
        commands
    }

    /// The first of its ways that can start, if any can.
    fn proposal_for(&self, folder: &Path) -> Option<Vec<String>> {
        let ways = self.ways_to_test(folder);
        ways.iter().find(|words| TestCommand::own(words, folder).is_ok()).or(ways.first()).cloned()
    }

    /// The command that it proposes for `folder`, and then any other that runs the same tests.
    pub fn ways_to_test(&self, folder: &Path) -> Vec<Vec<String>> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let names = Vec::from_iter(entries.map(|entry| entry.file_name()));
        let named = |pattern: &String| {
            let patterns = Patterns::new(pattern.split(' '));
            names.iter().filter(move |name| patterns.cover(name.as_ref(), true))
        };
        let suits = |ProposedCommand { files, containing, framework, .. }: &&ProposedCommand| {
            let first_files = || files.iter().take(1).flat_map(named);
            let texts = || first_files().flat_map(|name| fs::read_to_string(folder.join(name)));
            let uses = |framework: &String| {
                let tests = self.tests_of(folder);
                !tests.is_empty() && self.framework_of(&tests).name() == framework
            };
            files.iter().all(|pattern| named(pattern).next().is_some())
                && containing.as_ref().is_none_or(|it| texts().any(|text| text.contains(it)))
                && framework.as_ref().is_none_or(uses)
        };
        let suitable = self.proposals.iter().find(suits).into_iter();
        let ways = suitable.flat_map(|it| [&it.command].into_iter().chain(&it.otherwise));
        ways.map(|words| self.as_typed(words)).collect()
    }

    /// With its tool by the name that it has on this computer.
    pub fn as_typed(&self, words: &[String]) -> Vec<String> {
        let found = words.first().and_then(|program| self.tool(program).ok());
        let name = found.and_then(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        name.iter().chain(words.iter().skip(usize::from(name.is_some()))).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_project_gets_the_command_of_its_own_tools() {
        let examples: &[(&[(&str, &str)], &str)] = &[
            (&[("build.gradle.kts", ""), ("gradlew", "")], "./gradlew test"),
            (&[("build.gradle", "")], "gradle test"),
            (&[("Potter.sln", "")], "dotnet test"),
            (&[("phpunit.xml", "")], "phpunit"),
            (&[("pom.xml", "")], "mvn --batch-mode test"),
            (&[("package.json", r#"{"scripts": {"test": "mocha"}}"#)], "npm test"),
            (&[("package.json", r#"{"scripts": {"test": "vitest"}}"#)], "vitest run"),
            (&[("a.test.js", "import 'node:test'")], "node --test"),
            (&[("tests/test_a.py", "def test_a():\n    assert 1")], "-m pytest"),
            (&[("tests/a_test.py", "import unittest")], "--pattern *[tT]est*.py tests"),
            (&[("spec/a_spec.rb", "RSpec.describe A")], "rspec"),
        ];
        for (files, ending) in examples {
            let folder = tempfile::tempdir().unwrap();
            for (name, text) in *files {
                fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
                fs::write(folder.path().join(name), text).unwrap();
                #[cfg(unix)]
                fs::set_permissions(
                    folder.path().join(name),
                    std::os::unix::fs::PermissionsExt::from_mode(0o755),
                )
                .unwrap();
            }
            let commands = Language::proposals_for(folder.path());
            assert!(
                matches!(&commands[..], [it] if it.join(" ").ends_with(ending)),
                "{commands:?}"
            );
        }
    }
}
