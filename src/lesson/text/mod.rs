//! The grid game in a terminal. A grid that is drawn here reads back as that grid, and a sequence
//! of steps as a hand-in.

mod drawing;
mod exercise;
mod marks;
mod sequence;

pub use drawing::{draw, labelled, smell_change, smells};
pub use exercise::{exercise, footnote, prose};
pub use marks::marks;
pub use sequence::{Stepping, misreading, sequence, smells_left, solution, strategy_run};
