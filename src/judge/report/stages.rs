//! How far a solution has come.

use serde::Serialize;

use super::Example;
use crate::judge::diagnosis::{self, Diagnosis};
use crate::judge::exam::Findings;
use crate::judge::examiner::{Examiner, Mark, Seen};
use crate::kata::Stage;
use crate::problem::Problem;

#[derive(Clone, Debug, Serialize)]
pub struct StageResult {
    pub name: String,
    pub optional: bool,
    /// `None` if no input could be asked that needs it and no stage that failed.
    pub right: Option<bool>,
    pub counterexample: Option<Example>,
    #[serde(skip)]
    pub diagnosis: Option<Diagnosis>,
}

/// The optional stages of a solution that is not wrong, or the others of one that is.
pub fn of(examiner: &Examiner, findings: &Findings) -> Result<Vec<StageResult>, Problem> {
    let (kata, candidate) = (examiner.kata, &findings.attempt.candidate);
    let is_wrong = findings.counterexample.as_ref().is_some_and(|it| it.is_steady());
    let mut by_stage = vec![Vec::new(); kata.stages().len()];
    if is_wrong || kata.stages().iter().any(|stage| stage.optional) && !findings.is_wrong() {
        for seen in &findings.seen {
            let last = kata.stages_of(&seen.input)?.pop();
            last.into_iter().for_each(|position| by_stage[position].push(seen.clone()));
        }
        findings
            .optional
            .iter()
            .for_each(|(position, seen)| by_stage[*position].extend_from_slice(seen));
    } else {
        by_stage.clear();
    }
    let result = |(stage, seen): (&Stage, Vec<Seen>)| {
        let is_open =
            seen.iter().all(|it| !it.is_marked()) || seen.iter().any(|it| it.mark == Mark::Unclear);
        let failed = seen.iter().filter(|it| it.is_wrong()).min_by_key(|it| it.input.weight);
        let shown = failed.filter(|_| stage.optional);
        let diagnosis =
            shown.map(|_| diagnosis::diagnose(kata, candidate, Some(&stage.name), &seen));
        Ok(StageResult {
            name: stage.name.clone(),
            optional: stage.optional,
            right: (failed.is_some() || !is_open).then_some(failed.is_none()),
            counterexample: shown.map(|it| Example::of(examiner, findings, it, &[])).transpose()?,
            diagnosis: diagnosis.transpose()?.flatten(),
        })
    };
    kata.stages().iter().zip(by_stage).map(result).collect()
}
