//! What a facilitator would ask about a path.

use serde::Serialize;

use super::{Kind, Stride};
use crate::language::Light;
use crate::record::Finding;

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
    /// The first step from which `check` found nothing wrong.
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
struct Shine<'a> {
    stride: &'a Stride,
    light: Light,
    seconds: Option<u64>,
}

impl Statistics {
    pub fn of(strides: &[Stride]) -> Self {
        let shines = shines(strides);
        let wrong = strides.iter().filter(|stride| stride.verdict == Some(Finding::Wrong));
        Self {
            seconds: strides.last().and_then(|last| last.seconds),
            lights: Light::ALL.map(|light| LightShare::of(light, &shines)),
            longest_red: longest_red(&shines),
            largest_step: largest_step(strides),
            refactoring_runs: refactoring_runs(strides),
            green_since: since(shines.iter().map(|shine| shine.stride), |it| it.step.is_green()),
            right_since: since(strides.iter().filter(|it| it.verdict.is_some()), is_right),
            green_but_wrong: wrong.map(|stride| stride.number).collect(),
            predictions: Predictions::of(&shines),
        }
    }
}

fn shines(strides: &[Stride]) -> Vec<Shine<'_>> {
    let tested = || strides.iter().filter_map(|stride| Some((stride, stride.light?)));
    let ends = tested().skip(1).map(|(next, _)| next).chain(strides.last());
    let shine = |((stride, light), end)| Shine { stride, light, seconds: between(stride, end) };
    tested().zip(ends).map(shine).collect()
}

fn between(earlier: &Stride, later: &Stride) -> Option<u64> {
    later.seconds?.checked_sub(earlier.seconds?)
}

impl LightShare {
    fn of(light: Light, shines: &[Shine]) -> Self {
        let own_time = |shine: &Shine| shine.seconds.map(|it| it * u64::from(shine.light == light));
        Self {
            light,
            steps: shines.iter().filter(|shine| shine.light == light).count(),
            seconds: shines.iter().map(own_time).sum(),
        }
    }
}

/// By time, then by steps; of equals, the first.
fn longest_red(shines: &[Shine]) -> Option<Stretch> {
    let stretch = |shines: &[Shine]| {
        Some(Stretch {
            first: shines.first()?.stride.number,
            last: shines.last()?.stride.number,
            steps: shines.len(),
            seconds: shines.iter().map(|shine| shine.seconds).sum(),
        })
    };
    let stretches = shines.split(|shine| shine.light == Light::Green).filter_map(stretch);
    stretches.rev().max_by_key(|stretch| (stretch.seconds, stretch.steps))
}

/// The files that a path starts with were not a step that anyone took.
fn largest_step(strides: &[Stride]) -> Option<Size> {
    let taken = strides.iter().filter(|stride| stride.kind != Kind::Start && stride.size() > 0);
    let largest = taken.rev().max_by_key(|stride| stride.size())?;
    Some(Size { step: largest.number, lines: largest.size() })
}

/// Running the tests again neither ends a run nor adds to it.
fn refactoring_runs(strides: &[Stride]) -> Vec<Stretch> {
    let is_rerun = |stride: &Stride| stride.kind == Kind::Unchanged && stride.step.is_green();
    let run = |strides: &[Stride]| {
        let refactorings = || strides.iter().filter(|stride| !is_rerun(stride));
        let (first, last) = (refactorings().next()?, refactorings().next_back()?);
        let (steps, seconds) = (refactorings().count(), between(first, last));
        Some(Stretch { first: first.number, last: last.number, steps, seconds })
    };
    strides.split(|it| it.kind != Kind::Refactoring && !is_rerun(it)).filter_map(run).collect()
}

/// The first of the strides that hold up to the end.
fn since<'a>(
    strides: impl DoubleEndedIterator<Item = &'a Stride>,
    holds: impl Fn(&Stride) -> bool,
) -> Option<u32> {
    strides.rev().take_while(|stride| holds(stride)).last().map(|stride| stride.number)
}

fn is_right(stride: &Stride) -> bool {
    matches!(stride.verdict, Some(Finding::Right | Finding::Slow))
}

impl Predictions {
    fn of(shines: &[Shine]) -> Self {
        let called = |shine: &Shine| shine.stride.step.run.as_ref()?.prediction;
        let missed = shines.iter().filter(|it| called(it).is_some_and(|light| light != it.light));
        Self {
            made: shines.iter().filter_map(called).count(),
            missed: missed.map(|shine| shine.stride.number).collect(),
        }
    }
}
