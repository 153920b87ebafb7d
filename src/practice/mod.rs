//! Practising a kata: starting one, running its tests, and watching for saves.
//!
//! - A run of the tests gives a **light**, and becomes a step of the record.
//! - A **verdict** is what the judge says of a green step.

pub mod checkable;
mod referee;
pub mod replay;
pub mod revert;
pub mod scratch;
pub mod start;
pub mod starter;
pub mod tester;
pub mod text;
pub mod verdicts;
pub mod watch;
