//! Chooses the tests to add: the smallest for each fault that was missed, and a few for all the slips.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::baseline::Baseline;
use super::hearing::Hearing;
use super::suspects::{Suspect, Suspects, tested};
use crate::kata::Evidence;
use crate::problem::Problem;

/// A suspect that was missed, and the smallest test that would catch it.
type Finding<'s> = (&'s Suspect, &'s Evidence);

#[derive(Default)]
pub struct Advice<'s> {
    pub faults: Vec<Finding<'s>>,
    pub slips_missed: usize,
    /// For the slips that the tests for the faults would still miss.
    pub for_slips: Vec<&'s Evidence>,
    /// Suspects that were missed, unless a call that bunkai could not answer would catch them.
    pub unproven: usize,
}

impl<'s> Advice<'s> {
    /// A suspect that no further test could catch is left out.
    pub fn about(
        missed: impl Iterator<Item = &'s Suspect>,
        suspects: &'s Suspects,
        hearing: &'s Hearing,
        baseline: &Baseline,
    ) -> Result<Self, Problem> {
        let unsure =
            baseline.trial.log.unsure.iter().map(|it| Ok((it.clone(), hearing.right(it)?)));
        let unsure = unsure.collect::<Result<Vec<_>, Problem>>()?;
        let (mut advice, mut slips) = (Self::default(), Vec::new());
        let mut faults = IndexMap::<&str, Vec<Finding>>::new();
        for suspect in missed {
            let mut exposing = suspects.exposing(hearing, suspect);
            let Some(smallest) = exposing.next().transpose()? else { continue };
            if is_exposed(suspect, hearing, &unsure)? {
                advice.unproven += 1;
            } else if suspect.is_a_slip {
                advice.slips_missed += 1;
                slips.push((suspect, smallest));
            } else {
                let largest =
                    gives_way(suspect, smallest, hearing, baseline)?.then(|| exposing.next_back());
                let case = largest.flatten().unwrap_or(Ok(smallest))?;
                faults.entry(&suspect.model.id).or_default().push((suspect, case));
            }
        }
        for models in faults.values() {
            advice.faults.extend(cover(models, hearing)?);
        }
        let mut left = Vec::new();
        for finding in slips {
            let is_covered = is_exposed(finding.0, hearing, advice.faults.iter().map(|it| it.1))?;
            left.extend((!is_covered).then_some(finding));
        }
        advice.for_slips = cover(&left, hearing)?.into_iter().map(|(_, case)| case).collect();
        Ok(advice)
    }
}

/// Few of the findings, whose tests catch all the suspects: each is the one that catches most.
fn cover<'s>(findings: &[Finding<'s>], hearing: &Hearing) -> Result<Vec<Finding<'s>>, Problem> {
    let mut offers = findings.to_vec();
    offers.sort_by_key(|(_, (input, _))| input.weight);
    let caught_by = |(suspect, _): &Finding| -> Result<Vec<bool>, Problem> {
        offers.iter().map(|(_, case)| suspect.is_exposed_by(hearing, case)).collect()
    };
    let mut left = findings.iter().map(caught_by).collect::<Result<Vec<_>, _>>()?;
    let mut chosen = BTreeSet::new();
    let catches = |left: &[Vec<bool>], at: usize| left.iter().filter(|it| it[at]).count();
    while let Some(best) = (0..offers.len())
        .rev()
        .max_by_key(|&at| catches(&left, at))
        .filter(|&at| catches(&left, at) > 0)
    {
        chosen.insert(best);
        left.retain(|caught_by| !caught_by[best]);
    }
    Ok(chosen.into_iter().map(|at| offers[at]).collect())
}

fn is_exposed<'e>(
    suspect: &Suspect,
    hearing: &Hearing,
    cases: impl IntoIterator<Item = &'e Evidence>,
) -> Result<bool, Problem> {
    for case in cases {
        if suspect.is_exposed_by(hearing, case)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the fault is fitted to the tests, as hard-coding is, so that it would pass `case` too.
fn gives_way(
    suspect: &Suspect,
    case: &Evidence,
    hearing: &Hearing,
    baseline: &Baseline,
) -> Result<bool, Problem> {
    let tested = [tested(baseline), vec![case.clone()]].concat();
    let refitted = hearing.kata.models(hearing.entry.form(), &tested)?;
    Ok(refitted.iter().all(|it| it.does != suspect.model.does))
}
