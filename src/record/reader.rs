//! Reads a record. The steps of a store are read from either end, and any damage passed is named.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::bundle::MAX_BUNDLE_BYTES;
use super::format::{self, FormatError, Settings, StoredStep};
use super::store::{FOLDER, SETTINGS, STEPS, StepFile, read_text, too_new};
use super::{Record, Step, Store, bundle, history};
use crate::problem::Problem;
use crate::record::snapshot::{Body, Hash};
use crate::system::text::Source;

impl Record {
    /// Opens a bundle, the record of a practice folder or of any folder inside one, or else a
    /// folder's git history.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        if path.is_dir() {
            return match Store::find(path) {
                Ok(store) => store.read(),
                Err(_) if !Store::is_around(path) && history::is_kept(path) => history::read(path),
                Err(problem) => Err(problem),
            };
        }
        let advise = |problem: Problem| {
            problem.help("give a practice folder, or a file that `bunkai export --bundle` wrote")
        };
        let source = Source::read(path, MAX_BUNDLE_BYTES).map_err(advise)?;
        bundle::parse(source.text()).map_err(|error| match error {
            FormatError::Newer(_) => too_new(path, &error),
            FormatError::Damaged(_) => {
                advise(Problem::new(format!("{} is not a bundle", path.display())))
            }
        })
    }
}

impl Store {
    pub fn read(&self) -> Result<Record, Problem> {
        let settings = self.read_settings()?;
        let mut reader = self.reader()?;
        let steps: Vec<Step> = reader.by_ref().collect();
        let mut damage = reader.damage;
        let settings = settings.unwrap_or_else(|cause| {
            damage.insert(0, format!("{FOLDER}/{SETTINGS} is damaged and was skipped: {cause}"));
            Settings::new(steps.first().map_or(Timestamp::UNIX_EPOCH, |step| step.time))
        });
        let name = self.folder().file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Record {
            folder: Some(self.folder().into()),
            ..Record::new(name, settings, steps, damage)
        })
    }

    pub fn step(&self, number: u32) -> Result<Step, Problem> {
        let mut reader = self.reader()?;
        reader.damage.clear();
        reader.step(number).ok_or_else(|| {
            let cause = reader.damage.pop().unwrap_or(format!("there is no step {number}"));
            Problem::new(cause).help("`bunkai log` lists the steps")
        })
    }

    /// The steps that open, each read only when it is reached, from either end.
    pub fn reader(&self) -> Result<StepReader<'_>, Problem> {
        Ok(StepReader::new(self, self.step_files()?))
    }
}

pub struct StepReader<'a> {
    store: &'a Store,
    numbers: std::vec::IntoIter<u32>,
    step_files: BTreeSet<(u32, StepFile)>,
    bodies: HashMap<Hash, Option<Body>>,
    /// What has been skipped so far.
    pub damage: Vec<String>,
}

impl<'a> StepReader<'a> {
    fn new(store: &'a Store, step_files: BTreeSet<(u32, StepFile)>) -> Self {
        let steps = step_files.iter().filter(|(_, kind)| *kind == StepFile::Step);
        let numbers: Vec<u32> = steps.map(|&(number, _)| number).collect();
        let damage = missing_steps(&numbers, step_files.last().map_or(0, |&(number, _)| number));
        Self { store, numbers: numbers.into_iter(), step_files, bodies: HashMap::new(), damage }
    }

    pub fn last_green(&mut self) -> Option<u32> {
        self.rfind(Step::is_green).map(|step| step.number)
    }

    /// `None` if there is no such step, or if it is damaged.
    pub fn step(&mut self, number: u32) -> Option<Step> {
        let stored: StoredStep = self.read(number, StepFile::Step)?;
        let step = stored.into_step(number, |hash| {
            self.bodies.entry(hash.clone()).or_insert_with(|| self.store.body(hash)).clone()
        });
        Some(Step {
            verdict: self.read(number, StepFile::Verdict),
            behaviour: self.read(number, StepFile::Behaviour),
            audit: self.read(number, StepFile::Audit),
            revert: self.read(number, StepFile::Revert),
            ..step
        })
    }

    fn read<T: DeserializeOwned>(&mut self, number: u32, kind: StepFile) -> Option<T> {
        self.step_files.get(&(number, kind))?;
        let text = read_text(&self.store.path_of(number, kind));
        let name_damage = |cause| {
            let file = format!("{FOLDER}/{STEPS}/{}", kind.file_name(number));
            let what = if kind == StepFile::Step { "step" } else { "a file beside step" };
            self.damage
                .push(format!("{what} {number} is damaged and was skipped ({file}): {cause}"));
        };
        text.and_then(|text| format::parse(text.text())).map_err(name_damage).ok()
    }
}

impl Iterator for StepReader<'_> {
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

impl DoubleEndedIterator for StepReader<'_> {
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
