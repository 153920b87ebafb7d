//! The grid game in a terminal. Whatever is drawn here reads back as a grid or a hand-in.

mod drawing;

pub use drawing::{draw, smell_change, smells, step};
