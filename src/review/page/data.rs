//! What the page's script is given. `templates/review/types.d.ts` describes it from the other side.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::highlight::ColouredFiles;
use crate::judge::Behaviour;
use crate::language::Light;
use crate::record::Run;
use crate::record::snapshot::{Body, File, FilePath, Hash, Snapshot};
use crate::record::stride::FileChange;
use crate::review::{Headline, Review, RoomReview, Sign, Statistics, Stop};
use crate::words::{clock, count};

#[derive(Serialize)]
pub struct Data<'a> {
    glyphs: BTreeMap<&'static str, char>,
    paths: Vec<PathData<'a>>,
    #[serde(flatten)]
    sources: ColouredFiles,
}

#[derive(Serialize)]
struct PathData<'a> {
    name: &'a str,
    caption: String,
    statistics: &'a Statistics,
    /// Each of `statistics.lights` in words.
    shares: [String; 4],
    headlines: Vec<Headline>,
    signs: &'a [Sign],
    steps: Vec<StepData<'a>>,
}

#[derive(Serialize)]
struct StepData<'a> {
    #[serde(flatten)]
    stop: &'a Stop,
    clock: Option<String>,
    run: Option<&'a Run>,
    finding: Option<&'a str>,
    /// The drawings, tables and tests that go with the verdict, and with the behaviour.
    evidence: &'a [String],
    behaviour_evidence: Vec<String>,
    reverted_to: Option<u32>,
    /// The files that differ from the step before. One that is gone has no version.
    files: Vec<(&'a FilePath, Option<VersionId>)>,
    changes: Vec<ChangeData<'a>>,
    skipped: Vec<String>,
}

#[derive(Serialize)]
struct ChangeData<'a> {
    #[serde(flatten)]
    change: &'a FileChange,
    before: Option<VersionId>,
}

impl<'a> Data<'a> {
    pub fn of(room: &'a RoomReview) -> Self {
        let mut sources = Sources::default();
        // Colouring has a budget, and the files that were worked on come first.
        for stop in room.paths.iter().flat_map(|path| path.stops.iter().skip(1)) {
            for path in stop.stride.changes.iter().map(|change| &change.path) {
                sources.version(path, stop.step.snapshot.files.get(path));
            }
        }
        Self {
            glyphs: Light::ALL.map(|light| (light.word(), light.glyph())).into(),
            paths: room.paths.iter().map(|review| PathData::of(review, &mut sources)).collect(),
            sources: sources.coloured(),
        }
    }
}

impl<'a> PathData<'a> {
    fn of(review: &'a Review, sources: &mut Sources) -> Self {
        let earlier = review.stops.iter().map(|stop| Some(&stop.step.snapshot));
        let steps = review.stops.iter().zip([None].into_iter().chain(earlier));
        let shares = review.statistics.lights.each_ref();
        Self {
            name: &review.name,
            caption: review.caption(),
            statistics: &review.statistics,
            shares: shares.map(|it| it.seconds.map_or_else(|| count(it.steps, "step"), clock)),
            headlines: review.headlines(),
            signs: &review.signs,
            steps: steps.map(|(stop, earlier)| StepData::of(stop, earlier, sources)).collect(),
        }
    }
}

impl<'a> StepData<'a> {
    fn of(stop: &'a Stop, earlier: Option<&'a Snapshot>, sources: &mut Sources) -> Self {
        let step = &stop.step;
        let change = |change: &'a FileChange| ChangeData {
            change,
            before: sources.version(
                change.renamed_from.as_ref().unwrap_or(&change.path),
                change.before.as_ref(),
            ),
        };
        let changes = stop.stride.changes.iter().map(change).collect();
        let file = |path| (path, sources.version(path, step.snapshot.files.get(path)));
        let skipped = |(path, why)| format!("{path} is not in the record: {why}");
        Self {
            stop,
            clock: stop.seconds.map(clock),
            run: step.run.as_ref(),
            finding: step.verdict.as_ref().map(|verdict| verdict.summary.as_str()),
            evidence: step.verdict.as_ref().map_or(&[], |verdict| &verdict.evidence),
            behaviour_evidence: stop
                .stride
                .behaviour
                .iter()
                .flat_map(Behaviour::evidence)
                .collect(),
            reverted_to: step.reverted_to(),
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

/// A place in [`Sources`].
type VersionId = usize;

/// Every version of every file on the page.
#[derive(Default)]
struct Sources(IndexMap<(FilePath, Hash), Body>);

impl Sources {
    /// Adds the file, if there is one and it is new.
    fn version(&mut self, path: &FilePath, file: Option<&File>) -> Option<VersionId> {
        let body = &file?.body;
        Some(self.0.insert_full((path.clone(), body.hash().clone()), body.clone()).0)
    }

    fn coloured(&self) -> ColouredFiles {
        ColouredFiles::of(self.0.iter().map(|((path, _), body)| (path.as_str(), body.text())))
    }
}
