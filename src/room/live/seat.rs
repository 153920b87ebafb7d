//! One pair's place in the room. Its steps stay on disk, so a full room needs little memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::Name;
use super::protocol::{Claim, stamp};
use super::tile::Tile;
use crate::problem::Problem;
use crate::record::{Record, bundle};
use crate::system::file_names::allowed;
use crate::system::text::size;
use crate::words::count;

const MAX_STEPS: usize = 5_000;
const MAX_BYTES: u64 = 32 << 20;
/// A pair calls every second while it watches.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub struct Seat {
    pub claim: Claim,
    pub bundle: PathBuf,
    pub held: BTreeMap<u32, String>,
    tile: Tile,
    heard: Option<Instant>,
    /// How far the pair's clock is ahead of the room's.
    clock_lead: SignedDuration,
}

impl Seat {
    pub fn new(claim: Claim, folder: &Path) -> Self {
        let bundle = folder.join(allowed(&format!("{}.bunkai", claim.name)));
        let (held, tile, clock_lead) = Default::default();
        let mut seat = Self { claim, bundle, held, tile, heard: None, clock_lead };
        Record::open(&seat.bundle).iter().for_each(|record| seat.show(record));
        seat
    }

    pub fn hear(&mut self, clock: Timestamp) {
        (self.heard, self.clock_lead) =
            (Some(Instant::now()), clock.duration_since(Timestamp::now()));
    }

    pub fn show(&mut self, record: &Record) {
        self.held = record.steps.iter().map(|step| (step.number, stamp(step))).collect();
        self.tile = Tile::of(record);
    }

    pub fn for_the_board(&self) -> Value {
        let red_for =
            |since| Timestamp::now().duration_since(since).saturating_add(self.clock_lead);
        let mut tile = json!(self.tile);
        tile["name"] = json!(self.claim.name);
        tile["steps"] = json!(self.held.len());
        tile["red_seconds"] = json!(self.tile.red_since.map(|it| red_for(it).as_secs().max(0)));
        tile["is_away"] = json!(self.heard.is_none_or(|it| it.elapsed() > LONGEST_SILENCE));
        tile
    }
}

/// The record in `file` with the steps that were `sent`, and its new bundle.
pub fn with_steps(file: &Path, name: &Name, sent: &str) -> Result<(Record, String), Problem> {
    let record = merged(Record::open(file).ok(), sent, name)?;
    let text = bundle::write(&record).map_err(Problem::new)?;
    match text.len() as u64 {
        ..=MAX_BYTES => Ok((record, text)),
        _ => Err(Problem::new(format!("the room keeps up to {} for a pair", size(MAX_BYTES)))),
    }
}

/// A step that is sent again takes its own place, with whatever has been added to it.
pub fn merged(held: Option<Record>, sent: &str, name: &Name) -> Result<Record, Problem> {
    let damaged = |cause: &dyn ToString| {
        Problem::new(format!("the steps are damaged: {}", cause.to_string()))
    };
    let sent = bundle::parse(sent).map_err(|error| damaged(&error))?;
    if let Some(damage) = sent.damage.first() {
        return Err(damaged(damage));
    }
    let mut steps =
        BTreeMap::from_iter(held.into_iter().flat_map(|it| it.steps).map(|it| (it.number, it)));
    for step in sent.steps {
        let (number, time) = (step.number, step.time);
        if steps.insert(number, step).is_some_and(|earlier| earlier.time != time) {
            return Err(Problem::new(format!(
                "the room already has a different step {number} from {name}"
            )));
        }
    }
    match steps.len() {
        ..=MAX_STEPS => Ok(Record::new(
            name.to_string(),
            sent.settings,
            steps.into_values().collect(),
            Vec::new(),
        )),
        _ => Err(Problem::new(format!(
            "the room keeps up to {} for a pair",
            count(MAX_STEPS, "step")
        ))),
    }
}
