//! The grid game as a picture, as a page to play on and as a worksheet to print.

mod choice;
mod legend;
pub mod link;
mod page;
mod picture;
mod tokens;
mod worksheet;

pub use page::{PlayPage, RefusalPage};
pub use worksheet::Worksheet;

use crate::grid::Grid;

/// A picture of `grid` that needs no style sheet.
pub fn svg(grid: &Grid) -> String {
    picture::Picture::of(grid).to_string() + "\n"
}
