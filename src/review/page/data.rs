//! What the page's script is given. `templates/review/types.d.ts` describes it from the other side.

use std::collections::BTreeMap;

use serde::Serialize;

use super::sources::{Sources, Version};
use crate::language::Light;
use crate::record::Run;
use crate::record::snapshot::{FilePath, Snapshot};
use crate::review::{Change, Headline, Review, Room, Statistics, Stride};
use crate::words::{clock, count};

#[derive(Serialize)]
pub struct Data<'a> {
    glyphs: BTreeMap<&'static str, char>,
    paths: Vec<Path<'a>>,
    #[serde(flatten)]
    sources: Sources,
}

#[derive(Serialize)]
struct Path<'a> {
    name: &'a str,
    caption: String,
    statistics: &'a Statistics,
    /// Each of `statistics.lights` in words.
    shares: [String; 4],
    headlines: Vec<Headline>,
    steps: Vec<Step<'a>>,
}

#[derive(Serialize)]
struct Step<'a> {
    #[serde(flatten)]
    stride: &'a Stride,
    clock: Option<String>,
    run: Option<&'a Run>,
    finding: Option<&'a str>,
    reverted_to: Option<u32>,
    /// The files that differ from the step before. One that is gone has no version.
    files: Vec<(&'a FilePath, Option<Version>)>,
    changes: Vec<FileChange<'a>>,
    skipped: Vec<String>,
}

#[derive(Serialize)]
struct FileChange<'a> {
    #[serde(flatten)]
    change: &'a Change,
    before: Option<Version>,
}

impl<'a> Data<'a> {
    pub fn of(room: &'a Room) -> Self {
        let mut sources = Sources::new();
        // Colouring has a budget, and the files that were worked on come first.
        for stride in room.paths.iter().flat_map(|path| path.strides.iter().skip(1)) {
            for path in stride.changes.iter().map(|change| &change.path) {
                sources.version(path, stride.step.snapshot.files.get(path));
            }
        }
        Self {
            glyphs: Light::ALL.map(|light| (light.word(), light.glyph())).into(),
            paths: room.paths.iter().map(|review| Path::of(review, &mut sources)).collect(),
            sources,
        }
    }
}

impl<'a> Path<'a> {
    fn of(review: &'a Review, sources: &mut Sources) -> Self {
        let earlier = review.strides.iter().map(|stride| Some(&stride.step.snapshot));
        let steps = review.strides.iter().zip([None].into_iter().chain(earlier));
        let shares = review.statistics.lights.each_ref();
        Self {
            name: &review.name,
            caption: review.caption(),
            statistics: &review.statistics,
            shares: shares.map(|it| it.seconds.map_or_else(|| count(it.steps, "step"), clock)),
            headlines: review.headlines(),
            steps: steps.map(|(stride, earlier)| Step::of(stride, earlier, sources)).collect(),
        }
    }
}

impl<'a> Step<'a> {
    fn of(stride: &'a Stride, earlier: Option<&'a Snapshot>, sources: &mut Sources) -> Self {
        let step = &stride.step;
        let change = |change: &'a Change| FileChange {
            change,
            before: sources.version(&change.path, change.before.as_ref()),
        };
        let changes = stride.changes.iter().map(change).collect();
        let file = |path| (path, sources.version(path, step.snapshot.files.get(path)));
        let skipped = |(path, why)| format!("{path} is not in the record: {why}");
        Self {
            stride,
            clock: stride.seconds.map(clock),
            run: step.run.as_ref(),
            finding: step.verdict.as_ref().map(|verdict| verdict.summary.as_str()),
            reverted_to: step.reverted_to,
            files: differing(earlier, &step.snapshot).map(file).collect(),
            changes,
            skipped: step.snapshot.skipped.iter().map(skipped).collect(),
        }
    }
}

fn differing<'a>(
    earlier: Option<&'a Snapshot>,
    later: &'a Snapshot,
) -> impl Iterator<Item = &'a FilePath> {
    let was = move |path| earlier.and_then(|earlier| earlier.files.get(path));
    let new = later.files.iter().filter(move |&(path, file)| was(path) != Some(file));
    let earlier_paths = earlier.into_iter().flat_map(|earlier| earlier.files.keys());
    new.map(|(path, _)| path).chain(earlier_paths.filter(|path| !later.files.contains_key(path)))
}
