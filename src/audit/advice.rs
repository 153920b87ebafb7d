//! Chooses the tests to add: the smallest for each fault that was missed, and a few for all the slips.

use super::baseline::Baseline;
use super::hearing::Hearing;
use super::suspects::{Suspect, Suspects, tested};
use crate::kata::Evidence;
use crate::problem::Problem;

#[derive(Default)]
pub struct Advice<'s> {
    pub faults: Vec<(&'s Suspect, &'s Evidence)>,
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
        let (mut advice, mut slips) = (Self::default(), Vec::new());
        let unsure = baseline.trial.log.unsure.iter().map(|it| Ok((it.clone(), hearing.right(it)?)));
        let unsure = unsure.collect::<Result<Vec<_>, Problem>>()?;
        for suspect in missed {
            let Some(smallest) = suspects.exposing(hearing, suspect).next().transpose()? else { continue };
            let siblings = advice.faults.iter().filter(|(it, _)| it.model.id == suspect.model.id);
            if is_exposed(suspect, hearing, &unsure)? {
                advice.unproven += 1;
            } else if suspect.is_a_slip {
                slips.push((suspect, smallest));
            } else if !is_exposed(suspect, hearing, siblings.map(|(_, case)| *case))? {
                let case = match gives_way(suspect, smallest, hearing, baseline)? {
                    true => suspects.exposing(hearing, suspect).next_back().unwrap_or(Ok(smallest))?,
                    false => smallest,
                };
                advice.faults.push((suspect, case));
            }
        }
        advice.slips_missed = slips.len();
        advice.cover(&slips, hearing)?;
        Ok(advice)
    }

    /// Takes the test that catches the most, until none is left.
    fn cover(&mut self, slips: &[(&Suspect, &'s Evidence)], hearing: &Hearing) -> Result<(), Problem> {
        let mut offers = Vec::from_iter(slips.iter().map(|(_, case)| *case));
        offers.sort_by_key(|(input, _)| std::cmp::Reverse(input.weight));
        let mut left = Vec::new();
        for (slip, _) in slips {
            if !is_exposed(slip, hearing, self.faults.iter().map(|(_, case)| *case))? {
                left.push(offers.iter().map(|it| slip.is_exposed_by(hearing, it)).collect::<Result<Vec<_>, _>>()?);
            }
        }
        while let Some(best) = (0..offers.len()).filter(|_| !left.is_empty()).max_by_key(|&at| left.iter().filter(|it| it[at]).count()) {
            self.for_slips.push(offers[best]);
            left.retain(|caught_by| !caught_by[best]);
        }
        self.for_slips.sort_by_key(|(input, _)| input.weight);
        Ok(())
    }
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
fn gives_way(suspect: &Suspect, case: &Evidence, hearing: &Hearing, baseline: &Baseline) -> Result<bool, Problem> {
    let tested = [tested(baseline), vec![case.clone()]].concat();
    let refitted = hearing.kata.models(hearing.entry.form(), &tested)?;
    Ok(refitted.iter().all(|it| it.does != suspect.model.does))
}
