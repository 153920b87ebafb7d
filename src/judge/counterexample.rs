//! Makes a failed case as small as it can be, and confirms it in a fresh process.

use super::exam::Suspect;
use super::examiner::{Candidate, Examiner, Patience, Seen};
use super::solution::Failure;
use super::subject::{Case, Subject};
use crate::problem::Problem;

const SHRINKING_CALLS: usize = 200;
const SHRINKING_REPLAYS: usize = 40;
/// How often a case must fare the same way before earlier calls are blamed, and not chance.
const REPEATS: usize = 3;

pub struct Counterexample<C: Case> {
    pub seen: Seen<C>,
    /// The calls without which it does not fail.
    pub earlier: Vec<C>,
    /// Whether the same calls sometimes pass.
    pub varies: bool,
}

impl<C: Case> Counterexample<C> {
    /// Whether the answer depends on the case alone.
    pub fn is_steady(&self) -> bool {
        self.earlier.is_empty() && !self.varies
    }

    fn steady(seen: Seen<C>) -> Self {
        Self { seen, earlier: Vec::new(), varies: false }
    }
}

/// `None` if all that went wrong was a crash that does not come back.
pub fn find<S: Subject>(
    examiner: &mut Examiner<S>,
    candidate: &Candidate<S::Convention>,
    smallest: Seen<S::Case>,
    first: Suspect<S::Case>,
) -> Result<Option<Counterexample<S::Case>>, Problem> {
    // The exam has confirmed a silence already, and each step of shrinking would be another.
    if smallest.ran_out() {
        return Ok(Some(Counterexample::steady(smallest)));
    }
    let mut search = Search { examiner, candidate };
    for suspect in [&smallest, &first.seen] {
        if let Some(confirmed) = search.failure(&[], &suspect.case)? {
            return search.shrunk(confirmed).map(|seen| Some(Counterexample::steady(seen)));
        }
    }
    if let Some(remembered) = search.after_earlier_calls(first)? {
        return Ok(Some(remembered));
    }
    let is_accident = matches!(smallest.outcome, Err(Failure::Ended(_)));
    Ok((!is_accident).then(|| Counterexample { varies: true, ..Counterexample::steady(smallest) }))
}

struct Search<'a, 'b, S: Subject> {
    examiner: &'a mut Examiner<'b, S>,
    candidate: &'a Candidate<S::Convention>,
}

impl<S: Subject> Search<'_, '_, S> {
    /// How `case` fails in a fresh process after the `earlier` ones, if it does.
    fn failure(
        &mut self,
        earlier: &[S::Case],
        case: &S::Case,
    ) -> Result<Option<Seen<S::Case>>, Problem> {
        let seen = self.examiner.ask_afresh(self.candidate, earlier, case)?;
        Ok(Some(seen).filter(|seen| !seen.is_right))
    }

    fn shrunk(&mut self, confirmed: Seen<S::Case>) -> Result<Seen<S::Case>, Problem> {
        let mut simplest = confirmed.case.clone();
        let mut untried = simplest.simpler().into_iter();
        for _ in 0..SHRINKING_CALLS {
            let Some(case) = untried.next() else { break };
            let seen = self.examiner.ask(self.candidate, &case, Patience::Usual)?;
            if seen.ran_out() {
                break;
            }
            if !seen.is_right {
                untried = case.simpler().into_iter();
                simplest = case;
            }
        }
        if simplest == confirmed.case {
            return Ok(confirmed);
        }
        Ok(self.failure(&[], &simplest)?.unwrap_or(confirmed))
    }

    fn after_earlier_calls(
        &mut self,
        suspect: Suspect<S::Case>,
    ) -> Result<Option<Counterexample<S::Case>>, Problem> {
        let case = suspect.seen.case;
        if self.failure(&suspect.earlier, &case)?.is_none() {
            return Ok(None);
        }
        let earlier = self.fewest_earlier_calls(suspect.earlier, &case)?;
        let mut failed = None;
        for _ in 0..REPEATS {
            failed = self.failure(&earlier, &case)?;
            if failed.is_none() || self.failure(&[], &case)?.is_some() {
                return Ok(None);
            }
        }
        Ok(failed.map(|seen| Counterexample { seen, earlier, varies: false }))
    }

    /// Leaves out ever shorter runs of calls, for as long as `case` still fails.
    fn fewest_earlier_calls(
        &mut self,
        mut earlier: Vec<S::Case>,
        case: &S::Case,
    ) -> Result<Vec<S::Case>, Problem> {
        let (mut start, mut run) = (0, earlier.len().div_ceil(2));
        for _ in 0..SHRINKING_REPLAYS {
            if start >= earlier.len() {
                (start, run) = (0, run / 2);
            }
            if run == 0 || earlier.len() == 1 {
                break;
            }
            let mut fewer = earlier.clone();
            fewer.drain(start..earlier.len().min(start + run));
            match self.failure(&fewer, case)? {
                Some(_) => earlier = fewer,
                None => start += run,
            }
        }
        Ok(earlier)
    }
}
