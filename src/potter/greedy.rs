//! The first answer that most people find: always take the largest set that is left.
//!
//! Stand the piles side by side, tallest first, and every layer is a set:
//!
//! ```text
//! A B          a set of 2
//! A B C D      a set of 4
//! ```
//!
//! So there are as many sets of a size as the step down from that pile to the next is high.
//! This overcharges whenever a set of five meets a set of three; see `adjusted`.

use super::grouping::{Batch, Grouping};
use super::shelf::Shelf;

pub fn group(shelf: &Shelf) -> Grouping {
    (1..=shelf.piles().len()).map(|size| sets_of(size, shelf)).collect()
}

pub fn sets_of(size: usize, shelf: &Shelf) -> Batch {
    let step_down = shelf.height(size) - shelf.height(size + 1);
    Batch { titles: shelf.tallest(size), times: step_down }
}
