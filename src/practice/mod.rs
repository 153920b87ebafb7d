//! Records the path through a kata.

pub mod review;
pub mod starter;
