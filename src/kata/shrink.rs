//! Makes picks simpler, as Hypothesis does. Any picks make a legal input, so no kata needs a shrinker.

use super::{Input, Kata};
use crate::problem::Problem;

const MAX_TRIES: usize = 6000;
/// A pick is tried at every value below this, since a failure may come and go as it falls.
const VALUES_TRIED_ONE_BY_ONE: u64 = 256;
const LONGEST_RUN_DELETED: usize = 8;
/// How far before a run of picks the one that counts them is looked for.
const REACH_OF_A_COUNT: usize = 24;

impl Kata {
    /// The simplest input that can be reached from `start` through inputs that `still_fail`. If that
    /// gives `None`, the search ends where it is.
    pub fn simplest(
        &self,
        start: &Input,
        mut still_fails: impl FnMut(&Input) -> Result<Option<bool>, Problem>,
    ) -> Result<Input, Problem> {
        let order =
            |it: &Input| (it.weight, it.picks.as_ref().map(|it| it.len()), it.picks.clone());
        let (mut simplest, mut tries) = (start.clone(), 0..MAX_TRIES);
        'simpler: loop {
            let picks = simplest.picks.clone().unwrap_or_default();
            for (picks, _) in simpler_picks(&picks).zip(&mut tries) {
                let input = self.replay(picks)?;
                if order(&input) >= order(&simplest) {
                    continue;
                }
                let Some(fails) = still_fails(&input)? else { break };
                if fails {
                    simplest = input;
                    continue 'simpler;
                }
            }
            return Ok(simplest);
        }
    }
}

/// Picks that are fewer or lower than these, the boldest change first.
fn simpler_picks(picks: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    deletions(picks).chain(lowerings(picks)).chain(exchanges(picks))
}

/// Without a run of picks, and with one less in the earlier pick that may have been their count.
fn deletions(picks: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    let lengths = (1..=LONGEST_RUN_DELETED.min(picks.len())).rev();
    let runs = lengths.flat_map(|length| (0..=picks.len() - length).map(move |at| at..at + length));
    runs.flat_map(move |run| {
        let rest = [&picks[..run.start], &picks[run.end..]].concat();
        let counts = (0..run.start).filter(move |&at| at < 2 || run.start - at <= REACH_OF_A_COUNT);
        let shorter = rest.clone();
        let recounted =
            counts.filter(|&at| picks[at] > 0).map(move |at| with(&shorter, at, picks[at] - 1));
        [rest].into_iter().chain(recounted)
    })
}

/// One pick lower, or all the picks of one value lower together.
fn lowerings(picks: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    picks.iter().enumerate().flat_map(move |(at, &pick)| {
        let halvings = (1..u64::BITS).map(move |bits| pick >> bits).take_while(|&step| step > 0);
        let lower =
            (0..pick.min(VALUES_TRIED_ONE_BY_ONE)).chain(halvings.map(move |step| pick - step));
        lower.flat_map(move |lower| {
            let together = picks.iter().map(|&it| if it == pick { lower } else { it }).collect();
            [with(picks, at, lower), together]
        })
    })
}

/// Two neighbours in rising order, or the first of them added to the second.
fn exchanges(picks: &[u64]) -> impl Iterator<Item = Vec<u64>> {
    (1..picks.len()).flat_map(move |at| {
        let (first, second) = (picks[at - 1], picks[at]);
        let pair = |first, second| with(&with(picks, at - 1, first), at, second);
        [pair(first.min(second), first.max(second)), pair(0, first.saturating_add(second))]
    })
}

fn with(picks: &[u64], at: usize, pick: u64) -> Vec<u64> {
    let mut changed = picks.to_vec();
    changed[at] = pick;
    changed
}
