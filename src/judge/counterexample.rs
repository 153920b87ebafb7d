//! Makes a failed input as small as it can be, and confirms it in a fresh process.

use std::collections::HashMap;
use std::time::Duration;

use super::examiner::{Candidate, Examiner, Mark, Patience, Seen};
use super::solution::{Failure, Stopwatch};
use crate::kata::Input;
use crate::problem::Problem;

const SHRINKING_TIME: Duration = Duration::from_secs(3);
const SHRINKING_CALLS_IF_COSTLY: usize = 200;
const SHRINKING_REPLAYS: usize = 40;
/// How often an input must fare the same way before earlier calls are blamed, and not chance.
const REPEATS: usize = 3;

pub struct Counterexample {
    pub seen: Seen,
    /// The calls without which it does not fail.
    pub earlier: Vec<Input>,
    /// Whether the same calls sometimes pass.
    pub varies: bool,
}

impl Counterexample {
    /// Whether the answer depends on the input alone.
    pub fn is_steady(&self) -> bool {
        self.earlier.is_empty() && !self.varies
    }

    fn steady(seen: Seen) -> Self {
        Self { seen, earlier: Vec::new(), varies: false }
    }
}

/// `until_first_failure` is what one process was asked. `None` if all that went wrong was a crash
/// that does not come back.
pub fn find(
    examiner: &mut Examiner,
    candidate: &Candidate,
    seen: &[Seen],
    until_first_failure: Vec<Input>,
    is_costly: bool,
) -> Result<Option<Counterexample>, Problem> {
    let failed = || seen.iter().filter(|it| it.is_wrong());
    // Of equals, one from the sweep is the plainest.
    let is_unusual = |it: &Seen| !examiner.inputs.sweep.contains(&it.input);
    let least = failed().map(rank).min();
    let smallest = failed().filter(|it| Some(rank(it)) == least).min_by_key(|it| is_unusual(it));
    let (Some(smallest), Some(first)) = (smallest, failed().next()) else {
        return Ok(None);
    };
    // The exam has confirmed a silence already, and each step of shrinking would be another.
    if smallest.ran_out() {
        return Ok(Some(Counterexample::steady(smallest.clone())));
    }
    let mut shrinker = Shrinker { examiner, candidate };
    let generated = failed().filter(|it| it.input.picks.is_some()).min_by_key(|it| rank(it));
    let shrunk = generated.map(|start| shrinker.shrunk(start, seen, is_costly)).transpose()?;
    let shrunk = shrunk.filter(|it| rank(it) < rank(smallest) || smallest.input.picks.is_some());
    for suspect in shrunk.iter().chain([smallest, first]) {
        if let Some(confirmed) = shrinker.failure(&[], &suspect.input)? {
            return Ok(Some(Counterexample::steady(confirmed)));
        }
    }
    if let Some(remembered) = shrinker.after_earlier_calls(until_first_failure)? {
        return Ok(Some(remembered));
    }
    let is_accident = matches!(smallest.outcome, Err(Failure::Ended(_)));
    let unsteady = Counterexample { varies: true, ..Counterexample::steady(smallest.clone()) };
    Ok((!is_accident).then_some(unsteady))
}

/// The lowest makes the best counterexample.
fn rank(seen: &Seen) -> (Mark, (u64, u64)) {
    (seen.mark, seen.input.weight)
}

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    candidate: &'a Candidate,
}

impl Shrinker<'_, '_> {
    /// How `input` fails in a fresh process after the `earlier` ones, if it does.
    fn failure(&mut self, earlier: &[Input], input: &Input) -> Result<Option<Seen>, Problem> {
        Ok(Some(self.examiner.ask_afresh(self.candidate, earlier, input)?).filter(Seen::is_wrong))
    }

    fn shrunk(&mut self, start: &Seen, seen: &[Seen], is_costly: bool) -> Result<Seen, Problem> {
        let (kata, edge_case) = (self.examiner.kata, self.examiner.kata.edge_case()?);
        let mut known: HashMap<Input, Seen> =
            seen.iter().map(|it| (it.input.clone(), it.clone())).collect();
        let most_known =
            if is_costly { known.len() + SHRINKING_CALLS_IF_COSTLY } else { usize::MAX };
        let mut stopwatch = Stopwatch::start(SHRINKING_TIME, &self.examiner.solution);
        let mut simplest = start.clone();
        kata.simplest(&start.input, |input| {
            if Some(input) == edge_case.as_ref() || !kata.optional_stages_of(input)?.is_empty() {
                return Ok(Some(false));
            }
            if !known.contains_key(input) {
                let seen = self.examiner.ask(self.candidate, input, Patience::Usual)?;
                stopwatch.add_last_call(&self.examiner.solution);
                let is_late =
                    stopwatch.is_used_up(&self.examiner.solution) || stopwatch.is_in_overtime();
                if seen.ran_out() || is_late || known.len() >= most_known {
                    return Ok(None);
                }
                known.insert(input.clone(), seen);
            }
            let failed = known.get(input).filter(|it| it.mark <= simplest.mark);
            if let Some(failed) = failed {
                simplest = Seen { input: input.clone(), ..failed.clone() };
            }
            Ok(Some(failed.is_some()))
        })?;
        Ok(simplest)
    }

    fn after_earlier_calls(
        &mut self,
        mut calls: Vec<Input>,
    ) -> Result<Option<Counterexample>, Problem> {
        let Some(input) = calls.pop() else { return Ok(None) };
        if self.failure(&calls, &input)?.is_none() {
            return Ok(None);
        }
        let earlier = self.fewest_earlier_calls(calls, &input)?;
        let mut failed = None;
        for _ in 0..REPEATS {
            failed = self.failure(&earlier, &input)?;
            if failed.is_none() || self.failure(&[], &input)?.is_some() {
                return Ok(None);
            }
        }
        Ok(failed.map(|seen| Counterexample { seen, earlier, varies: false }))
    }

    /// Leaves out ever shorter runs of calls, for as long as `input` still fails.
    fn fewest_earlier_calls(
        &mut self,
        mut earlier: Vec<Input>,
        input: &Input,
    ) -> Result<Vec<Input>, Problem> {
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
            match self.failure(&fewer, input)? {
                Some(_) => earlier = fewer,
                None => start += run,
            }
        }
        Ok(earlier)
    }
}
