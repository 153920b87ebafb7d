//! Gathers the paths that are reviewed together.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Review, Timing, Walkthrough};
use crate::lesson::hand_in;
use crate::problem::Problem;
use crate::record::{Record, Store, is_a_repository};

/// One path or more, each with a step at least and a name of its own.
#[derive(Debug, Serialize)]
pub struct RoomReview {
    pub paths: Vec<Review>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Walkthrough>,
    /// A sentence for each thing that was given but is not among the paths.
    pub left_out: Vec<String>,
}

impl RoomReview {
    /// Each place is a practice folder, a git repository, a bundle or a folder of those.
    /// `complete` may add to each record before it is reviewed.
    pub fn open(
        places: &[PathBuf],
        complete: impl Fn(&mut Record) -> Result<(), Problem>,
    ) -> Result<Self, Problem> {
        let mut records = Vec::new();
        let mut left_out = Vec::new();
        for place in places {
            records.extend(records_at(place, &mut left_out)?);
        }
        let (unbegun, mut records): (Vec<_>, Vec<_>) =
            records.into_iter().partition(|record| record.steps.is_empty());
        left_out.extend(unbegun.iter().map(why_empty));
        if records.is_empty() {
            return Err(Problem::new(format!(
                "there is nothing to review: {}",
                left_out.join("; ")
            ))
            .help("record a step with `bunkai test`, or try `bunkai review --example diamond`"));
        }
        records.iter_mut().try_for_each(complete)?;
        let paths = named_apart(records).map(|record| Review::of(record, Timing::Timed)).collect();
        Ok(Self { paths, lesson: None, left_out })
    }

    pub fn of_one(record: Record) -> Self {
        Self { paths: vec![Review::of(record, Timing::Timed)], lesson: None, left_out: Vec::new() }
    }

    /// A worked path. It was recorded at a machine's pace, so its times say nothing.
    pub fn example(name: &str) -> Result<Self, Problem> {
        let (lesson, record) = Walkthrough::open(name)?;
        let paths = vec![Review::of(record, Timing::Untimed)];
        Ok(Self { paths, lesson: Some(lesson), left_out: Vec::new() })
    }

    /// Whatever a reader should know is missing.
    pub fn warnings(&self) -> Vec<String> {
        let damage = self.paths.iter().flat_map(|path| {
            path.damage.iter().map(|sentence| format!("{}: {sentence}", path.name))
        });
        self.left_out.iter().cloned().chain(damage).collect()
    }
}

/// A folder of hand-ins may itself be inside a practice folder, so it is looked into first.
/// A stray file there does not stop the review of the rest.
fn records_at(place: &Path, left_out: &mut Vec<String>) -> Result<Vec<Record>, Problem> {
    let hand_ins = if Store::is_at(place) { Vec::new() } else { contents(place) };
    let (mut records, mut strays) = (Vec::new(), Vec::new());
    for path in hand_ins {
        match record_at(&path) {
            Ok(record) => records.push(record),
            Err(stray) => strays.push(stray.to_string()),
        }
    }
    if records.is_empty() {
        return Ok(vec![Record::open(place)?]);
    }
    left_out.extend(strays);
    Ok(records)
}

fn record_at(path: &Path) -> Result<Record, Problem> {
    if path.is_dir() && !Store::is_at(path) && !is_a_repository(path) {
        return Err(Problem::new(format!("{} is not a practice folder", path.display())));
    }
    Record::open(path)
}

/// What a folder holds, in order, but for hidden files, earlier reviews, pipes and devices.
fn contents(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_none_or(|extension| extension != "html"))
        .filter(|path| (path.is_file() || path.is_dir()) && !path.ends_with(hand_in::FOLDER))
        .collect();
    paths.sort();
    paths
}

fn why_empty(record: &Record) -> String {
    match record.damage.first() {
        Some(damage) => format!("{} has no step that can be read ({damage})", record.name),
        None => format!("{} has no steps yet", record.name),
    }
}

/// A whole room may have called its folder `kata`.
fn named_apart(records: Vec<Record>) -> impl Iterator<Item = Record> {
    let mut taken = HashSet::new();
    records.into_iter().map(move |record| {
        let (mut name, mut copy) = (record.name.clone(), 1);
        while !taken.insert(name.clone()) {
            copy += 1;
            name = format!("{} ({copy})", record.name);
        }
        Record { name, ..record }
    })
}
