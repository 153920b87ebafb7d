//! Practising a kata: starting one, running its tests, and watching for saves.
//!
//! - A run of the tests gives a **light**, and becomes a step of the record.
//! - A **verdict** is what the judge says of a green step. `StepJudge` finds one, `Checker` keeps
//!   it in the record, and the watch loop's `Checks` has that done in the background.

pub mod checkable;
pub mod doctor;
pub mod replay;
pub mod revert;
pub mod scratch;
pub mod start;
pub mod starter;
mod step_judge;
pub mod tester;
pub mod text;
pub mod verdicts;
pub mod watch;
