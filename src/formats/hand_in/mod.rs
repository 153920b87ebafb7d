//! A student's hand-in: a grid, then moves, with the grid drawn again wherever the student likes.

mod write;

pub use write::write;
