//! Records the path through a kata.

pub mod diff;
pub mod record;
pub mod review;
pub mod snapshot;
pub mod starter;
