//! The outcome of a check: one value for the text, the JSON and the record of a practice session.

mod example;
mod reveal;
mod stages;

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use example::{Example, Property};
pub use reveal::Reveal;
pub use stages::StageResult;

use super::diagnosis::{self, Analysis, Diagnosis};
use super::exam::Findings;
use super::examiner::{Examiner, Mark, Seen};
use super::probe::Likelihood;
use super::solution::{Feed, Resource, Route};
use crate::kata::{Convention, Explanation, Observation, Version};
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Slow,
    Undecided,
    Wrong,
    Unusable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The file that was judged, if it had to be sought.
    pub file: Option<String>,
    /// The number of different inputs whose answers were marked.
    pub cases: usize,
    /// Which those were.
    pub range: String,
    #[serde(skip)]
    pub diagnosis: Option<Diagnosis>,
    pub observations: Vec<Observation>,
    /// Such as "A to C", if it is wrong only in not being general yet.
    pub right_for: Option<String>,
    /// The edge case only if nothing else fails.
    pub counterexample: Option<Example>,
    pub edge_case: Option<Example>,
    pub limit: Option<Limit>,
    /// Why the verdict is `undecided`, and what would settle it.
    #[serde(flatten)]
    pub open_question: Option<OpenQuestion>,
    pub stages: Vec<StageResult>,
    /// The other rules that it follows, and was judged by.
    pub version: Option<Version>,
    pub conventions: Vec<Convention>,
    /// Sentences, each naming the flag or the change that would settle it.
    pub doubts: Vec<String>,
    pub reveal: Reveal,
    #[serde(flatten)]
    pub appraisal: Explanation,
    /// What the kata calls an input and an answer.
    #[serde(skip)]
    pub nouns: (String, String),
}

/// Where a solution ran out.
#[derive(Clone, Debug, Serialize)]
pub struct Limit {
    pub resource: Resource,
    pub size: u64,
    pub words: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct OpenQuestion {
    pub reason: String,
    pub help: String,
}

impl Report {
    pub(super) fn of(
        examiner: &Examiner,
        findings: &Findings,
        Analysis { diagnosis, observations }: Analysis,
        notes: Vec<String>,
    ) -> Result<Self, Problem> {
        let (kata, candidate) = (examiner.kata, &findings.attempt.candidate);
        let example = |seen, earlier| Example::of(examiner, findings, seen, earlier);
        let edge_case = findings.failed_edge_case().map(|seen| example(seen, &[])).transpose()?;
        let counterexample =
            findings.counterexample.as_ref().map(|it| example(&it.seen, &it.earlier));
        let optional = findings.optional.iter().flat_map(|(_, seen)| seen);
        let marked = findings
            .seen
            .iter()
            .chain(&findings.edge_case)
            .chain(optional)
            .filter(|it| it.is_marked());
        let limit = findings.limit.as_ref().map(|(input, resource)| {
            kata.size_in_words(input).map(|words| Limit {
                resource: *resource,
                size: input.size(),
                words,
            })
        });
        let verdict = match () {
            () if findings.is_wrong() => Verdict::Wrong,
            () if !findings.unsettled.is_empty() => Verdict::Undecided,
            () if limit.is_some() => Verdict::Slow,
            () => Verdict::Right,
        };
        let mut conventions = vec![Convention::new(candidate.route.to_string(), "--call")];
        conventions
            .extend([candidate.form.conventions(), candidate.reading.conventions()].concat());
        let doubted = conventions.iter().filter_map(|it| it.doubt.clone());
        Ok(Self {
            verdict,
            file: None,
            cases: marked.map(|seen| &seen.input).collect::<HashSet<_>>().len(),
            range: range(examiner, findings)?,
            diagnosis,
            observations,
            right_for: match verdict {
                Verdict::Wrong => kata.so_far(&diagnosis::evidence(findings.seen.iter()))?,
                _ => None,
            },
            counterexample: counterexample.transpose()?.or(edge_case.clone()),
            edge_case,
            limit: limit.transpose()?,
            open_question: open_question(examiner, findings)?
                .filter(|_| verdict == Verdict::Undecided),
            stages: stages::of(examiner, findings)?,
            version: candidate.version.clone(),
            doubts: doubts(findings).into_iter().chain(doubted).chain(notes).collect(),
            conventions,
            reveal: Reveal::Cure,
            appraisal: match verdict {
                Verdict::Wrong => Explanation::default(),
                _ => kata.appraise(|| diagnosis::evidence_as_given(&findings.seen))?,
            },
            nouns: (kata.manifest.nouns.input.clone(), kata.manifest.nouns.answer.clone()),
        })
    }

    /// Without what lies above `reveal`.
    #[must_use]
    pub fn revealing(&self, reveal: Reveal) -> Self {
        let mut report = Self { reveal, ..self.clone() };
        let stages = report.stages.iter_mut().map(|it| (&mut it.counterexample, &mut it.diagnosis));
        for (example, diagnosis) in
            stages.chain([(&mut report.counterexample, &mut report.diagnosis)])
        {
            example.take_if(|_| reveal < Reveal::Example);
            diagnosis.take_if(|_| reveal < Reveal::Diagnosis);
            if let Some(Diagnosis { model, .. }) =
                diagnosis.as_mut().filter(|_| reveal < Reveal::Cure)
            {
                // A lone hint is the cure.
                model.hints.truncate(usize::from(reveal == Reveal::Nudge && model.hints.len() > 1));
            }
        }
        if reveal < Reveal::Diagnosis {
            report.observations.clear();
            report.stages.retain(|stage| stage.optional);
        }
        if reveal < Reveal::Example {
            report.edge_case = None;
            report.right_for = None;
            report.doubts.retain(|_| self.verdict != Verdict::Wrong);
        }
        report
    }

    pub fn as_json(&self) -> Value {
        let add = |to: &mut Value, diagnosis: &Option<Diagnosis>| {
            let model = diagnosis.as_ref().map(|it| &it.model);
            to["diagnosis"] = json!(model.map(|it| &it.id));
            to["behaviour"] = json!(model.map(|it| &it.does));
            if self.reveal >= Reveal::Nudge {
                to["hint"] = json!(model.and_then(|it| it.hints.last()));
            }
        };
        let mut json = json!(self);
        add(&mut json, &self.diagnosis);
        for (position, stage) in self.stages.iter().enumerate() {
            add(&mut json["stages"][position], &stage.diagnosis);
        }
        json
    }
}

fn range(examiner: &Examiner, findings: &Findings) -> Result<String, Problem> {
    let manifest = &examiner.kata.manifest;
    let is_whole = !(findings.is_wrong() || findings.is_abridged || findings.limit.is_some())
        && findings.seen.iter().all(Seen::is_marked);
    let marked = findings.seen.iter().filter(|it| it.is_marked());
    Ok(match (&manifest.range, marked.map(|it| &it.input).max_by_key(|it| it.weight)) {
        (Some(range), _) if is_whole => range.clone(),
        (_, Some(largest)) if manifest.nouns.size.is_some() => {
            format!("{}s of up to {}", manifest.nouns.input, examiner.kata.size_in_words(largest)?)
        }
        (None, _) if is_whole => "the kata's examples, and inputs made at random".to_owned(),
        _ if findings.seen.iter().any(|it| it.mark == Mark::Unreached) => {
            "those of the kata's inputs that your code can take".to_owned()
        }
        _ => "some of the kata's inputs".to_owned(),
    })
}

fn open_question(
    examiner: &Examiner,
    findings: &Findings,
) -> Result<Option<OpenQuestion>, Problem> {
    let Some(smallest) = findings.unsettled.first() else { return Ok(None) };
    let size = examiner.kata.size_in_words(smallest)?;
    let help = match findings.limit {
        Some((_, Resource::Time)) => {
            "Make it quicker, or allow it more time with `--timeout 30s`.".to_owned()
        }
        Some((_, resource)) => format!("Make it use less {resource}, and check again."),
        None => {
            "Name the function with `--call`, or write the call with `bunkai adapter`.".to_owned()
        }
    };
    let reason = format!("A known mistake would show only at {size}, and it gave no answer there.");
    Ok(Some(OpenQuestion { reason, help }))
}

fn doubts(findings: &Findings) -> Vec<String> {
    let attempt = &findings.attempt;
    let starts_processes = matches!(attempt.candidate.route, Route::Process(_));
    let doubts = [
        (attempt.likelihood == Likelihood::Hidden).then(|| {
            "bunkai checked this private function, since no public one did as well. \
             `--call NAME` checks another.".into()
        }),
        (attempt.candidate.route == Route::Process(Feed::JsonLine)).then(|| {
            "It answers only when its input ends, so bunkai had to start it again for each case. \
             If you flush the output after each line, bunkai can try more cases in less time."
                .into()
        }),
        (findings.is_abridged && starts_processes && !findings.is_wrong()).then(|| {
            format!(
                "Starting the program for each case takes {:.1} s, so bunkai tried fewer cases than \
                 usual. With `--lines`, one run of the program answers them all.",
                attempt.pace.as_secs_f64()
            )
        }),
    ];
    doubts.into_iter().flatten().collect()
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}
