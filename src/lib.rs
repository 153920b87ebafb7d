//! Exact, explained answers to three classic exercises in test-driven development and refactoring.
//!
//! - [`diamond`]: Print Diamond.
//! - [`potter`]: the Potter bookshop, in the kata's own shop or any other.
//! - [`grid`]: the Refactoring Grid Game.
//!
//! They are pure: no I/O and no printing. With `default-features = false` the crate builds only
//! them, without the dependencies of the `bunkai` command.

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
// The commands use more of the katas' private helpers than the public items do. Dead code is still
// reported by the default build.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod budget;
pub mod diamond;
pub mod grid;
pub mod potter;
mod words;

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod kata;
#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "cli")]
mod lesson;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod record;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod refactoring;
#[cfg(feature = "cli")]
mod review;
#[cfg(feature = "cli")]
mod room;
#[cfg(feature = "cli")]
mod syntax;
#[cfg(feature = "cli")]
mod system;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod till;

/// Runs the Rust examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/potter.md")]
struct Manual;
