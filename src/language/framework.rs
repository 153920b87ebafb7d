//! A language's test frameworks: the one that a starter is written for, or that a project uses.

use std::path::Path;

use serde::Deserialize;

use super::Language;
use crate::problem::Problem;
use crate::words;

/// One of a manifest's `[[frameworks]]`. The first is the language's usual one, which `starter/`
/// and `[tests]` describe. Any other says only how it differs.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Framework {
    name: String,
    /// Pieces of text that are common in its tests, and rare in the other frameworks'.
    signs: Vec<String>,
    /// The files of `starter/` that it has no use for.
    pub leaves_out: Vec<String>,
    pub(super) tool: Option<String>,
    pub(super) args: Option<Vec<String>>,
    pub(super) seconds: Option<u64>,
    pub installation: Option<Installation>,
}

/// What the learner must run once in a new starter.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Installation {
    pub command: String,
    /// A path in the practice folder that is there afterwards.
    makes: String,
}

/// Stands in for the list of a language that has only one framework.
static UNNAMED: Framework = Framework {
    name: String::new(),
    signs: Vec::new(),
    leaves_out: Vec::new(),
    tool: None,
    args: None,
    seconds: None,
    installation: None,
};

impl Framework {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Fails if the starter in `folder` still waits for its installation.
    pub fn check_installed(&self, folder: &Path) -> Result<(), Problem> {
        match &self.installation {
            Some(Installation { command, makes }) if !folder.join(makes).exists() => {
                Err(Problem::new(format!("{} is not installed in this folder yet", self.name))
                    .help(format!("run `{command}` in {}, and try again", folder.display())))
            }
            _ => Ok(()),
        }
    }
}

impl Language {
    pub fn usual_framework(&self) -> &Framework {
        self.frameworks.first().unwrap_or(&UNNAMED)
    }

    /// The frameworks that have a starter, the usual one first.
    pub fn starter_frameworks(&self) -> impl Iterator<Item = &Framework> {
        let others = self.frameworks.iter().skip(1).filter(|it| it.args.is_some());
        [self.usual_framework()].into_iter().chain(others)
    }

    /// The framework for a starter, by its name in any case, or else the usual one.
    pub fn framework(&self, name: Option<&str>) -> Result<&Framework, Problem> {
        let Some(name) = name else { return Ok(self.usual_framework()) };
        let named = || self.starter_frameworks().filter(|it| !it.name.is_empty());
        named().find(|it| it.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let help = match words::list(named().map(Framework::name), "or") {
                names if names.is_empty() => "leave out `--framework`".to_owned(),
                names => format!("choose {names}"),
            };
            Problem::new(format!("{} has no starter for the framework `{name}`", self.title()))
                .help(help)
        })
    }

    /// The framework with the most signs in `tests`. Of equals, the one that is listed first.
    pub(super) fn framework_of(&self, tests: &str) -> &Framework {
        let signs = |it: &&Framework| it.signs.iter().filter(|sign| tests.contains(*sign)).count();
        self.frameworks.iter().rev().max_by_key(signs).unwrap_or(&UNNAMED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_framework_is_known_by_its_tests() {
        let examples = [
            ("python", "", "unittest"),
            (
                "python",
                "from potter import cost\n\ndef test_one():\n    assert cost([1])",
                "pytest",
            ),
            (
                "python",
                "class TestCost:\n    def test_one(self):\n        assert cost([1])",
                "pytest",
            ),
            (
                "python",
                "class A(unittest.TestCase):\n    def test_a(self):\n        assert a",
                "unittest",
            ),
            ("ruby", "describe Potter do\n  it('a') { expect(1).to eq 1 }\nend", "rspec"),
            ("ruby", "require 'minitest/autorun'\ndescribe Potter do\nend", "minitest"),
            ("javascript", "it('a', () => expect(1).toBe(1));", "jest"),
            ("javascript", "import { it } from 'vitest'; expect(1).toBe(1);", "vitest"),
            ("javascript", "it('a', () => expect(1).to.equal(1));", "chai"),
            ("javascript", "it('a', () => assert.equal(1, 1));", "node"),
        ];
        for (language, tests, framework) in examples {
            let found = Language::named(language).unwrap().framework_of(tests);
            assert_eq!(found.name(), framework, "{tests}");
        }
    }

    #[test]
    fn an_unknown_framework_is_answered_with_those_that_have_a_starter() {
        let help = |language| Language::named(language)?.framework(Some("chai")).map(|_| ());
        assert_eq!(help("javascript").unwrap_err().help.unwrap(), "choose node, jest or vitest");
        assert_eq!(help("go").unwrap_err().help.unwrap(), "leave out `--framework`");
    }
}
