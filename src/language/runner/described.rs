//! The runners that a language's `runners.toml` describes, which need no code of their own.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;

use super::scan::{LinePattern, out_of};
use super::{Phase, Runner, RunnerReport, Transcript};
use crate::language::Outcome::{Failed, Passed, Skipped};
use crate::language::{Counts, Language, TestResult};

/// A test proves that no file is dropped here.
static DESCRIBED: LazyLock<Vec<Description>> =
    LazyLock::new(|| Language::all().iter().flat_map(descriptions).flatten().collect());

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    light: Option<SummaryPatterns>,
    names: Option<NamePatterns>,
}

/// How a runner sums up. Each count is the sum of what its pattern captures in a summary.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SummaryPatterns {
    called_by: Vec<String>,
    /// The options that change the summary or leave it out.
    silenced_by: Vec<String>,
    summary: LinePattern,
    passed: LinePattern,
    /// For a runner that does not count its passes.
    total: Option<LinePattern>,
    failed: LinePattern,
    skipped: LinePattern,
    /// Beside a summary, the sign that some code did not load.
    unloaded: LinePattern,
    /// With no summary, the sign that the tests began.
    started: LinePattern,
}

/// How a runner names its tests. All name their failures, and some name no others.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NamePatterns {
    /// What shows that it was this runner. Nothing after the last such sign is read.
    sign: LinePattern,
    passed: LinePattern,
    skipped: LinePattern,
    failed: LinePattern,
    /// What looks like a name and is none.
    except: Vec<String>,
}

fn descriptions(language: &Language) -> Result<Vec<Description>, toml::de::Error> {
    let by_name: IndexMap<String, Description> =
        toml::from_str(language.file("runners.toml").unwrap_or_default())?;
    Ok(by_name.into_values().collect())
}

pub fn runners() -> impl Iterator<Item = &'static dyn Runner> {
    DESCRIBED.iter().filter_map(|it| Some(it.light.as_ref()? as &dyn Runner))
}

impl Runner for SummaryPatterns {
    fn is_called(&self, run: &Transcript) -> bool {
        run.calls(&self.called_by)
    }

    fn is_silenced(&self, run: &Transcript) -> bool {
        self.silenced_by.iter().any(|option| run.has_option(&[option]))
    }

    fn read(&self, &Transcript { output, .. }: &Transcript) -> Option<RunnerReport> {
        let counts = |summary| {
            let (failed, skipped) = (self.failed.sum(summary), self.skipped.sum(summary));
            match &self.total {
                Some(total) => out_of(total.sum(summary), failed, skipped),
                None => Counts { passed: self.passed.sum(summary), failed, skipped },
            }
        };
        match RunnerReport::of(self.summary.all(output).map(counts)) {
            Some(report) => Some(report.stopped_if(self.unloaded.is_in(output), Phase::Loading)),
            None => RunnerReport::at_if(Phase::Running, self.started.is_in(output)),
        }
    }
}

/// The tests that are named in `output`. A failure overrules a skip, and a skip a pass.
pub fn results(output: &str) -> Vec<TestResult> {
    let mut found = IndexMap::new();
    for names in DESCRIBED.iter().flat_map(|it| &it.names) {
        let Some(text) = names.sign.up_to_last(output) else { continue };
        for (outcome, line) in
            [(Passed, &names.passed), (Skipped, &names.skipped), (Failed, &names.failed)]
        {
            let tests = line.groups(text).filter(|name| !names.except.contains(name));
            found.extend(tests.map(|name| (name, outcome)));
        }
    }
    found.into_iter().map(|(name, outcome)| TestResult::new(name, outcome)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_sound() {
        for language in Language::all() {
            assert_eq!(descriptions(language).err(), None, "{}", language.name());
        }
    }
}
