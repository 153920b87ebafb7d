//! Exact, explained answers to three classic exercises in test-driven development and refactoring.
//!
//! - [`diamond`]: Print Diamond.
//! - [`potter`]: the Potter bookshop, in the kata's own shop or any other.
//! - [`grid`]: the Refactoring Grid Game.
//!
//! They are pure: no I/O and no printing. With `default-features = false` the crate builds only
//! them, without the dependencies of the `bunkai` command.

#![cfg_attr(not(test), warn(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod katas;
mod words;

pub use katas::{budget, diamond, grid, potter};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod formats;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod system;
#[cfg(feature = "cli")]
mod view;

/// Runs the Rust examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/potter.md")]
struct Manual;
