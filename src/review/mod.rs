//! What a review says of a path.
//!
//! - A *stop* is a step on the timeline, with the stride that led to it.
//! - A *red stretch* runs from a step that is not green to the next one that is.
//! - A *sign* is something that a coach would ask about.

mod headlines;
pub mod page;
mod room;
mod signs;
mod statistics;
mod stop;
pub mod text;
mod walkthrough;

use serde::Serialize;

pub use headlines::Headline;
pub use room::RoomReview;
pub use signs::Sign;
pub use statistics::Statistics;
pub use stop::{Stop, Timing};
pub use walkthrough::Walkthrough;

use crate::record::Record;

/// One person's or pair's path. Its serialised form is what `review --json` prints.
#[derive(Debug, Serialize)]
pub struct Review {
    pub name: String,
    pub kata: Option<String>,
    pub language: Option<String>,
    #[serde(flatten)]
    pub statistics: Statistics,
    #[serde(rename = "steps")]
    pub stops: Vec<Stop>,
    pub signs: Vec<Sign>,
    pub damage: Vec<String>,
}

impl Review {
    pub fn of(record: Record, timing: Timing) -> Self {
        let stops = stop::all_of(&record, timing);
        Self {
            name: record.name,
            kata: record.settings.kata,
            language: record.settings.language,
            statistics: Statistics::of(&stops),
            signs: signs::along(&stops),
            stops,
            damage: record.damage,
        }
    }
}

#[cfg(test)]
mod tests;
