//! The kata's answer: greedy, and then each set of five with a set of three becomes two of four.
//!
//! ```text
//! A B C        21.60            A B C E      25.60
//! A B C D E    30.00    ->      A B C D      25.60
//! ```
//!
//! With the kata's discounts no other exchange pays. With others this is simply wrong.

use super::greedy;
use super::grouping::{Batch, Grouping};
use super::shelf::Shelf;

pub fn group(shelf: &Shelf) -> Grouping {
    let [ones, twos, mut threes, mut fours, mut fives] =
        [1, 2, 3, 4, 5].map(|size| greedy::sets_of(size, shelf));

    let exchanges = fives.times.min(threes.times);
    fives.times -= exchanges;
    threes.times -= exchanges;

    // Each five gives its fifth book to a three, and is left as a four itself.
    let fifth_book = fives.titles.get(4);
    let titles = threes.titles.iter().chain(fifth_book).copied().collect();
    let grown_threes = Batch { titles, times: exchanges };
    fours.times += exchanges;

    vec![ones, twos, threes, grown_threes, fours, fives]
}
