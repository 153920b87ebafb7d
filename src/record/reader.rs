//! Reads the steps of a store, from either end, and names the damage that it passes.

use std::collections::{BTreeSet, HashMap};

use serde::de::DeserializeOwned;

use super::format::{self, StoredRevert, StoredStep};
use super::store::{FOLDER, Part, STEPS, read_text};
use super::{Step, Store};
use crate::record::snapshot::{Body, Hash};

pub struct Reader<'a> {
    store: &'a Store,
    numbers: std::vec::IntoIter<u32>,
    parts: BTreeSet<(u32, Part)>,
    bodies: HashMap<Hash, Option<Body>>,
    /// What has been skipped so far.
    pub damage: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(store: &'a Store, parts: BTreeSet<(u32, Part)>) -> Self {
        let steps = parts.iter().filter(|(_, part)| *part == Part::Step);
        let numbers: Vec<u32> = steps.map(|&(number, _)| number).collect();
        let damage = missing_steps(&numbers, parts.last().map_or(0, |&(number, _)| number));
        Self { store, numbers: numbers.into_iter(), parts, bodies: HashMap::new(), damage }
    }

    pub fn last_green(&mut self) -> Option<u32> {
        self.rfind(Step::is_green).map(|step| step.number)
    }

    /// The step that step `number` builds on.
    pub fn base_of(&mut self, number: u32) -> Option<Step> {
        let mut earlier = self.numbers.clone().rev().filter(|&earlier| earlier < number);
        let previous = earlier.find_map(|earlier| self.step(earlier))?;
        match previous.continued_from() {
            base if base == previous.number => Some(previous),
            base => self.step(base).or(Some(previous)),
        }
    }

    /// `None` if there is no such step, or if it is damaged.
    pub fn step(&mut self, number: u32) -> Option<Step> {
        let stored: StoredStep = self.part(number, Part::Step)?;
        let step = stored.into_step(number, |hash| {
            self.bodies.entry(hash.clone()).or_insert_with(|| self.store.body(hash)).clone()
        });
        let verdict = self.part(number, Part::Verdict);
        let reverted_to = self.part(number, Part::Revert).map(|StoredRevert { to }| to);
        Some(Step { verdict, reverted_to, ..step })
    }

    fn part<T: DeserializeOwned>(&mut self, number: u32, part: Part) -> Option<T> {
        self.parts.get(&(number, part))?;
        let text = read_text(&self.store.part_path(number, part));
        let name_damage = |cause| {
            let file = format!("{FOLDER}/{STEPS}/{}", part.file_name(number));
            let what = if part == Part::Step { "step" } else { "a file beside step" };
            self.damage
                .push(format!("{what} {number} is damaged and was skipped ({file}): {cause}"));
        };
        text.and_then(|text| format::parse(text.text())).map_err(name_damage).ok()
    }
}

impl Iterator for Reader<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            let number = self.numbers.next()?;
            if let Some(step) = self.step(number) {
                return Some(step);
            }
        }
    }
}

impl DoubleEndedIterator for Reader<'_> {
    fn next_back(&mut self) -> Option<Step> {
        loop {
            let number = self.numbers.next_back()?;
            if let Some(step) = self.step(number) {
                return Some(step);
            }
        }
    }
}

/// A sentence for each gap in `numbers`, which should run from 1 to `last`.
fn missing_steps(numbers: &[u32], last: u32) -> Vec<String> {
    let found = || numbers.iter().map(|&number| u64::from(number));
    let gaps = [0].into_iter().chain(found()).zip(found().chain([u64::from(last) + 1]));
    let sentence = |(before, after): (u64, u64)| match after - before {
        0 | 1 => None,
        2 => Some(format!("step {} is missing", before + 1)),
        _ => Some(format!("steps {} to {} are missing", before + 1, after - 1)),
    };
    gaps.filter_map(sentence).collect()
}
