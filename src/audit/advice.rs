//! Chooses the tests to add: the smallest for each fault that was missed, and a few for all the slips.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::baseline::Baseline;
use super::calls::CallReader;
use super::mutants::{Mutant, Mutants, tested};
use crate::kata::Evidence;
use crate::problem::Problem;

/// A mutant that was missed, and the smallest test that would catch it.
type Finding<'s> = (&'s Mutant, &'s Evidence);

#[derive(Default)]
pub struct Advice<'s> {
    pub faults: Vec<Finding<'s>>,
    pub slips_missed: usize,
    /// For the slips that the tests for the faults would still miss.
    pub for_slips: Vec<&'s Evidence>,
    /// Mutants that were missed, unless a call that bunkai could not answer would catch them.
    pub unproven: usize,
}

impl<'s> Advice<'s> {
    /// A mutant that no further test could catch is left out.
    pub fn about(
        missed: impl Iterator<Item = &'s Mutant>,
        mutants: &'s Mutants,
        reader: &'s CallReader,
        baseline: &Baseline,
    ) -> Result<Self, Problem> {
        let unsure = baseline.trial.log.unanswered().map(|it| Ok((it.clone(), reader.right(it)?)));
        let unsure = unsure.collect::<Result<Vec<_>, Problem>>()?;
        let (mut advice, mut slips) = (Self::default(), Vec::new());
        let mut faults = IndexMap::<&str, Vec<Finding>>::new();
        for mutant in missed {
            let mut exposing = mutants.exposing(reader, mutant);
            let Some(smallest) = exposing.next().transpose()? else { continue };
            if is_exposed(mutant, reader, &unsure)? {
                advice.unproven += 1;
            } else if mutant.is_a_slip {
                advice.slips_missed += 1;
                slips.push((mutant, smallest));
            } else {
                let largest = is_fitted_to_the_tests(mutant, smallest, reader, baseline)?
                    .then(|| exposing.next_back());
                let case = largest.flatten().unwrap_or(Ok(smallest))?;
                faults.entry(&mutant.model.id).or_default().push((mutant, case));
            }
        }
        for models in faults.values() {
            advice.faults.extend(cover(models, reader)?);
        }
        let mut left = Vec::new();
        for finding in slips {
            let is_covered = is_exposed(finding.0, reader, advice.faults.iter().map(|it| it.1))?;
            left.extend((!is_covered).then_some(finding));
        }
        advice.for_slips = cover(&left, reader)?.into_iter().map(|(_, case)| case).collect();
        Ok(advice)
    }
}

/// Few of the findings, whose tests catch all the mutants: each is the one that catches most.
fn cover<'s>(findings: &[Finding<'s>], reader: &CallReader) -> Result<Vec<Finding<'s>>, Problem> {
    let mut offers = findings.to_vec();
    offers.sort_by_key(|(_, (input, _))| input.weight);
    let caught_by = |(mutant, _): &Finding| -> Result<Vec<bool>, Problem> {
        offers.iter().map(|(_, case)| mutant.is_exposed_by(reader, case)).collect()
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
    mutant: &Mutant,
    reader: &CallReader,
    cases: impl IntoIterator<Item = &'e Evidence>,
) -> Result<bool, Problem> {
    for case in cases {
        if mutant.is_exposed_by(reader, case)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the fault is fitted to the tests, as hard-coding is, so that it would pass `case` too.
fn is_fitted_to_the_tests(
    mutant: &Mutant,
    case: &Evidence,
    reader: &CallReader,
    baseline: &Baseline,
) -> Result<bool, Problem> {
    let tested = [tested(baseline), vec![case.clone()]].concat();
    let refitted = reader.kata.models(reader.entry.form(), &tested)?;
    Ok(refitted.iter().all(|it| it.does != mutant.model.does))
}
