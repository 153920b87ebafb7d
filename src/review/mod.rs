//! What a review says of a path.
//!
//! - A *stride* is the way to a step from the one that it built on.
//! - A *red stretch* runs from a step that is not green to the next one that is.
//! - A *refactoring* is a stride from green to green that leaves the tests as they were.

mod headlines;
pub mod page;
mod room;
mod statistics;
mod stride;
pub mod text;
mod walkthrough;

use serde::Serialize;

pub use headlines::Headline;
pub use room::Room;
pub use statistics::Statistics;
pub use stride::{FileChange, Kind, Stride, Timing};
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
    pub strides: Vec<Stride>,
    pub damage: Vec<String>,
}

impl Review {
    pub fn of(record: Record, timing: Timing) -> Self {
        let strides = stride::strides(&record, timing);
        Self {
            name: record.name,
            kata: record.settings.kata,
            language: record.settings.language,
            statistics: Statistics::of(&strides),
            strides,
            damage: record.damage,
        }
    }
}

#[cfg(test)]
mod tests;
