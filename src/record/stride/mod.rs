//! The way to a step: what changed, what kind of change that was, and what it is called.
//!
//! A learner often saves in the middle of a refactoring, or tries a hunch that fails. So a green
//! step is named against the last green step that it descends from, and its lines are counted
//! against the step that it built on.

mod change;
mod description;
mod part;

use rayon::prelude::*;
use serde::Serialize;

pub use change::FileChange;

use super::snapshot::Snapshot;
use super::{Record, Step};
use crate::judge::{Behaviour, Direction, Verdict};
use crate::refactoring::{Cache, Refactoring};
use change::Change;

/// Each run of steps begins with an empty cache, so shorter ones would gain nothing.
const SHORTEST_RUN: usize = 16;

#[derive(Clone, Debug, Serialize)]
pub struct Stride {
    pub kind: Kind,
    /// The step that it built on: the one before, or the one that a revert brought back.
    pub from: Option<u32>,
    pub added: usize,
    pub removed: usize,
    /// The step that the names and the behaviour compare it with.
    pub compared_with: Option<u32>,
    pub refactorings: Vec<Refactoring>,
    pub other_lines: usize,
    /// Only a step that was meant to keep the behaviour has one.
    #[serde(flatten)]
    pub behaviour: Option<Behaviour>,
    /// Such as "Extract `margin`; behaviour kept on 26 letters".
    pub description: Option<String>,
    #[serde(skip)]
    pub changes: Vec<FileChange>,
    /// What can be said of a step that no refactoring explains.
    #[serde(skip)]
    gist: String,
    /// Whether it only undid what was done since the last green step.
    #[serde(skip)]
    pub goes_back: bool,
    /// Whether it was meant to keep the behaviour, and the two versions have yet to be run.
    #[serde(skip)]
    pub awaits_comparison: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Start,
    Tests,
    Code,
    TestsAndCode,
    /// From green to green with the same tests, and no answer was seen to change.
    Refactoring,
    /// The same, but wrong answers became right.
    Generalising,
    /// The same, but answers changed in another way.
    BehaviourChange,
    /// Only notes or settings changed.
    Other,
    Unchanged,
}

impl Record {
    /// One for each step. A core takes a run of neighbouring steps, since they share their files.
    pub fn strides(&self) -> Vec<Stride> {
        let steps = self.steps.par_iter().with_min_len(SHORTEST_RUN);
        steps.map_init(Cache::default, |cache, step| self.stride_with(step, cache)).collect()
    }

    pub fn stride_to(&self, step: &Step) -> Stride {
        self.stride_with(step, &mut Cache::default())
    }

    fn stride_with(&self, step: &Step, cache: &mut Cache) -> Stride {
        let Some((base, before)) =
            self.base_of(step.number).zip(self.files_before(step.number, &step.snapshot))
        else {
            return Stride::new(
                Kind::Start,
                None,
                Change::between(&Snapshot::default(), &step.snapshot, cache),
            );
        };
        let change = Change::between(&before, &step.snapshot, cache);
        let mut stride = Stride::new(change.kind(), Some(base.number), change.clone());
        let has_arrived = step.is_sound() && stride.kind != Kind::Unchanged;
        let green = has_arrived.then(|| self.green_before(step)).flatten();
        // A hunch can fail under a green light too, and then be undone.
        let broke = |it: &&Step| {
            it.behaviour.as_ref().and_then(Behaviour::direction) == Some(Direction::Broken)
        };
        let undone = green.filter(broke).and_then(|it| self.green_before(it));
        match undone.filter(|it| it.snapshot == step.snapshot).or(green) {
            Some(green) if green.snapshot == before => stride.compare(green, step, change),
            Some(green) => {
                let change = Change::between(&green.snapshot, &step.snapshot, cache);
                if have_the_same_tests(green, step, &change) {
                    stride.goes_back = matches!(change.kind(), Kind::Unchanged | Kind::Other);
                    stride.compare(green, step, change);
                }
            }
            None => {}
        }
        Stride { description: description::of(&stride), ..stride }
    }

    /// The green step whose behaviour has yet to be compared with that of `step`.
    pub fn comparison_due(&self, step: &Step) -> Option<&Step> {
        let is_open = step.is_sound() && step.behaviour.is_none();
        let stride = is_open.then(|| self.stride_to(step)).filter(|it| it.awaits_comparison)?;
        self.up_to(stride.compared_with?)
    }

    /// The last green step that `step` descends from.
    fn green_before(&self, step: &Step) -> Option<&Step> {
        let base_of = |it: &Step| self.base_of(it.number);
        std::iter::successors(base_of(step), |it| base_of(it)).find(|it| it.is_sound())
    }
}

impl Stride {
    fn new(kind: Kind, from: Option<u32>, change: Change) -> Self {
        Self {
            kind,
            from,
            added: change.files.iter().map(|it| it.added.len()).sum(),
            removed: change.files.iter().map(|it| it.removed.len()).sum(),
            compared_with: from,
            gist: description::gist(&change),
            refactorings: change.refactorings,
            other_lines: change.other_lines,
            behaviour: None,
            description: None,
            changes: change.files,
            goes_back: false,
            awaits_comparison: false,
        }
    }

    pub fn direction(&self) -> Option<Direction> {
        self.behaviour.as_ref()?.direction()
    }

    /// The lines that it added or removed.
    pub fn size(&self) -> usize {
        self.added + self.removed
    }

    /// `change` leads from one green step to the other.
    fn compare(&mut self, green: &Step, step: &Step, change: Change) {
        if change.touches_code() {
            let behaviour = behaviour(green, step);
            self.kind = match behaviour.direction() {
                _ if !have_the_same_tests(green, step, &change) => Kind::TestsAndCode,
                // With no light and no run of both, only the names can vouch for a commit.
                None if step.run.is_none() && !behaviour.is_kept() && change.other_lines > 0 => {
                    Kind::Code
                }
                None => Kind::Refactoring,
                Some(Direction::Generalising) => Kind::Generalising,
                Some(Direction::Broken | Direction::Neither) => Kind::BehaviourChange,
            };
            self.behaviour = Some(behaviour);
            self.awaits_comparison = step.behaviour.is_none();
        }
        (self.compared_with, self.gist) = (Some(green.number), description::gist(&change));
        (self.refactorings, self.other_lines) = (change.refactorings, change.other_lines);
    }
}

/// Some tests show in no tree, such as doctests. Then only their count does.
fn have_the_same_tests(green: &Step, step: &Step, change: &Change) -> bool {
    let [counted, counts] = [green, step].map(|it| it.run.as_ref().map(|run| &run.summary));
    change.keeps_the_tests() && counted == counts
}

/// Where no run of both versions showed a change, their verdicts may still prove one.
fn behaviour(green: &Step, step: &Step) -> Behaviour {
    let verdicts = green.verdict.as_ref().zip(step.verdict.as_ref());
    let proven = verdicts.and_then(|(before, after)| match (before.verdict, after.verdict) {
        (Verdict::Right, Verdict::Wrong) => Some(Direction::Broken),
        (Verdict::Wrong, Verdict::Right) => Some(Direction::Generalising),
        _ => None,
    });
    let seen = step.behaviour.clone().filter(|it| it.direction().is_some() || proven.is_none());
    let known = seen.or(proven.map(Behaviour::changed));
    known.unwrap_or(Behaviour::unchecked("the two versions have not been run side by side"))
}
