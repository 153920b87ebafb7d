//! What bunkai knows about each language, for the judge and for practice.
//!
//! A language is a folder under `languages/`, embedded in the binary and described by its
//! `language.toml`.

mod catalogue;
pub mod driver;
mod excerpt;
mod framework;
mod guard;
mod launcher;
mod light;
mod nearby_tests;
mod outline;
mod patterns;
mod project;
mod proposal;
mod runner;
mod scripts;
mod template;
mod test_command;
mod toolchain;

pub use crate::syntax::Outline;
pub use crate::system::process::Ending;
pub use catalogue::Language;
pub use excerpt::excerpt;
pub use framework::Framework;
pub use light::{Counts, Light, LightReading, Outcome, TestResult};
pub use patterns::{Patterns, is_build_output, is_test_file};
pub use project::SourceFile;
pub use runner::{as_plain_text, read_run};
pub use test_command::{STARTER_MEMORY, TestCommand, TestRun};
