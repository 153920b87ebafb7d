//! Self-contained pages and pictures.

pub mod grid;
pub mod review;
