//! Records the path through a kata.
//!
//! - A **snapshot** is the learner's files at one moment.
//! - A **step** is a snapshot, with the **light** that a run of the tests gave it.
//! - The **record** is the steps so far. It grows in a **store**, and travels as a **bundle**.
//! - A **verdict** is what the judge says of a green step.
//! - A **handout** is a file made from records to pass on: a bundle, or the page of a review.

pub mod diff;
pub mod git;
pub mod handout;
pub mod record;
pub mod revert;
pub mod review;
pub mod snapshot;
pub mod start;
pub mod starter;
pub mod tester;
pub mod verdicts;
pub mod watch;
