//! The grid game as a picture, as a page to play on and as a worksheet to print.

mod picture;
mod tokens;

use crate::grid::Grid;

/// A picture of `grid` that needs no style sheet and no font but the reader's own.
pub fn svg(grid: &Grid) -> String {
    picture::Picture::of(grid).to_string() + "\n"
}
