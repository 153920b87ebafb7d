//! The files that people write for bunkai, read as they really save them.

pub mod canonical_data;
pub mod hand_in;
pub mod orders;
pub mod shop;
pub mod spreadsheet;
