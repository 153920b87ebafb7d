//! Print Diamond: given a letter, draw the diamond that runs from A to that letter and back.
//!
//! ```text
//! ··A        The tip is the row of A, and the waist is the row of the widest letter.
//! ·B·B       The margin is the space before a row's first letter.
//! C···C      The gap is the space between its two letters.
//! ·B·B       A padded row has its margin on the right as well, which makes the diamond a square.
//! ··A
//! ```
//!
//! ```
//! use bunkai::diamond::Diamond;
//!
//! let diamond = Diamond::new("B".parse()?);
//! assert_eq!(diamond.rows(), [" A", "B B", " A"]);
//! assert_eq!(diamond.padded_rows(), [" A ", "B B", " A "]);
//! assert_eq!(diamond.to_string(), " A\nB B\n A\n");
//! # Ok::<(), bunkai::diamond::NotALetter>(())
//! ```

mod letter;

use std::fmt;

pub use letter::{Letter, NotALetter};

/// The diamond whose waist is a given letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diamond {
    waist: Letter,
}

impl Diamond {
    /// The diamond from A to `waist` and back, in the letter case of `waist`.
    pub fn new(waist: Letter) -> Self {
        Self { waist }
    }

    /// The rows from top to bottom, with no trailing spaces.
    pub fn rows(self) -> Vec<String> {
        self.letters().map(|letter| self.row(letter)).collect()
    }

    /// The rows from top to bottom, all of one width, as most tests of the kata expect them.
    pub fn padded_rows(self) -> Vec<String> {
        self.letters().map(|letter| self.row(letter) + &self.margin(letter)).collect()
    }

    fn letters(self) -> impl Iterator<Item = Letter> {
        let down_to_the_waist = self.waist.alphabet_so_far();
        let back_to_the_tip = self.waist.alphabet_so_far().rev().skip(1);
        down_to_the_waist.chain(back_to_the_tip)
    }

    fn row(self, letter: Letter) -> String {
        let margin = self.margin(letter);
        match gap(letter) {
            Some(gap) => format!("{margin}{letter}{gap}{letter}"),
            None => format!("{margin}{letter}"),
        }
    }

    fn margin(self, letter: Letter) -> String {
        " ".repeat(self.waist.index() - letter.index())
    }
}

/// The tip has no gap: its letter stands alone.
fn gap(letter: Letter) -> Option<String> {
    (letter.index() > 0).then(|| " ".repeat(2 * letter.index() - 1))
}

/// The unpadded rows, each ended by a newline.
impl fmt::Display for Diamond {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
