//! What a facilitator would ask about a path.

use serde::Serialize;

use super::stop::{Stop, standing};
use crate::judge::Verdict;
use crate::language::Light;
use crate::record::Judgement;
use crate::record::stride::Kind;

/// Every time is in seconds, and is absent from an untimed path.
#[derive(Debug, Serialize)]
pub struct Statistics {
    pub seconds: Option<u64>,
    pub lights: [LightShare; 4],
    pub longest_red: Option<Stretch>,
    pub largest_step: Option<Size>,
    pub refactoring_runs: Vec<Stretch>,
    /// The first step of the green that the path ends in.
    pub green_since: Option<u32>,
    /// The first step from which `check` found nothing wrong, if the path ends green and checked.
    pub right_since: Option<u32>,
    /// The green steps that `check` found wrong.
    pub green_but_wrong: Vec<u32>,
    pub predictions: Predictions,
}

/// A light shines from its step until the next run of the tests.
#[derive(Debug, Serialize)]
pub struct LightShare {
    pub light: Light,
    pub steps: usize,
    pub seconds: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stretch {
    pub first: u32,
    pub last: u32,
    pub steps: usize,
    pub seconds: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Size {
    pub step: u32,
    pub lines: usize,
}

#[derive(Debug, Serialize)]
pub struct Predictions {
    pub made: usize,
    /// The steps whose light was not the one that was called.
    pub missed: Vec<u32>,
}

/// A step that ran the tests, and how long its light shone.
struct TimedRun<'a> {
    stop: &'a Stop,
    light: Light,
    seconds: Option<u64>,
}

impl Statistics {
    pub fn of(stops: &[Stop]) -> Self {
        let runs = runs(stops);
        let wrong = stops.iter().filter(|stop| stop.verdict == Some(Verdict::Wrong));
        Self {
            seconds: stops.last().and_then(|last| last.seconds),
            lights: Light::ALL.map(|light| LightShare::of(light, &runs)),
            longest_red: longest_red(&runs),
            largest_step: largest_step(stops),
            refactoring_runs: refactoring_runs(stops),
            green_since: since(standing(stops).iter().filter(|it| it.light.is_some()), |it| {
                it.step.is_green()
            }),
            right_since: right_since(standing(stops)),
            green_but_wrong: wrong.map(|stop| stop.number).collect(),
            predictions: Predictions::of(&runs),
        }
    }
}

fn runs(stops: &[Stop]) -> Vec<TimedRun<'_>> {
    let tested = || stops.iter().filter_map(|stop| Some((stop, stop.light?)));
    let ends = tested().skip(1).map(|(next, _)| next).chain(stops.last());
    let run = |((stop, light), end)| TimedRun { stop, light, seconds: between(stop, end) };
    tested().zip(ends).map(run).collect()
}

fn between(earlier: &Stop, later: &Stop) -> Option<u64> {
    later.seconds?.checked_sub(earlier.seconds?)
}

impl LightShare {
    fn of(light: Light, runs: &[TimedRun]) -> Self {
        let own_time = |run: &TimedRun| run.seconds.map(|it| it * u64::from(run.light == light));
        Self {
            light,
            steps: runs.iter().filter(|run| run.light == light).count(),
            seconds: runs.iter().map(own_time).sum(),
        }
    }
}

/// By time, then by steps; of equals, the first.
fn longest_red(runs: &[TimedRun]) -> Option<Stretch> {
    let stretch = |runs: &[TimedRun]| {
        Some(Stretch {
            first: runs.first()?.stop.number,
            last: runs.last()?.stop.number,
            steps: runs.len(),
            seconds: runs.iter().map(|run| run.seconds).sum(),
        })
    };
    let stretches = runs.split(|run| run.light == Light::Green).filter_map(stretch);
    stretches.rev().max_by_key(|stretch| (stretch.seconds, stretch.steps))
}

/// The files that a path starts with were not a step that anyone took.
fn largest_step(stops: &[Stop]) -> Option<Size> {
    let taken =
        stops.iter().filter(|stop| stop.stride.kind != Kind::Start && stop.stride.size() > 0);
    let largest = taken.rev().max_by_key(|stop| stop.stride.size())?;
    Some(Size { step: largest.number, lines: largest.stride.size() })
}

/// Only a green step that stands can end a run, so one lives through a hunch that failed.
fn refactoring_runs(stops: &[Stop]) -> Vec<Stretch> {
    let ends_a_run = |Stop { step, stride, .. }: &Stop| {
        let is_harmless = matches!(stride.kind, Kind::Refactoring | Kind::Unchanged | Kind::Other);
        step.is_sound() && step.revert.is_none() && !is_harmless && !stride.goes_back
    };
    let run = |stops: &[Stop]| {
        let refactorings = || stops.iter().filter(|it| it.stride.kind == Kind::Refactoring);
        let (first, last) = (refactorings().next()?, refactorings().next_back()?);
        let (steps, seconds) = (refactorings().count(), between(first, last));
        Some(Stretch { first: first.number, last: last.number, steps, seconds })
    };
    stops.split(ends_a_run).filter_map(run).collect()
}

/// The first of the stops that hold up to the end.
fn since<'a>(
    stops: impl DoubleEndedIterator<Item = &'a Stop>,
    holds: impl Fn(&Stop) -> bool,
) -> Option<u32> {
    stops.rev().take_while(|stop| holds(stop)).last().map(|stop| stop.number)
}

fn right_since(stops: &[Stop]) -> Option<u32> {
    let is_right = |stop: &Stop| stop.step.verdict.as_ref().is_some_and(Judgement::is_right);
    stops.last().filter(|last| last.step.is_sound())?;
    since(stops.iter().filter(|it| it.step.is_sound()), is_right)
}

impl Predictions {
    fn of(runs: &[TimedRun]) -> Self {
        let called = |run: &TimedRun| run.stop.step.run.as_ref()?.prediction;
        let missed = runs.iter().filter(|it| called(it).is_some_and(|light| light != it.light));
        Self {
            made: runs.iter().filter_map(called).count(),
            missed: missed.map(|run| run.stop.number).collect(),
        }
    }
}
