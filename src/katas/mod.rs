//! The rules and solvers of the three exercises: pure, with no I/O and no printing.

pub mod budget;
pub mod diamond;
pub mod grid;
pub mod potter;
