//! The Refactoring Grid Game: name a smell, apply small moves that preserve behaviour, and check an
//! invariant.
//!
//! - A **grid** has two rows of three **windows**, `a b c` above `d e f`.
//! - A **column** is a window and the one below it. No move crosses from one column to another.
//! - A window has four **panes**, and a pane holds any number of `X` and `O` **tokens**.
//! - A **place** is one pane of one window.
//! - A **rule**, such as `R1XX`, trades some tokens for others. Its letter is its **family**, and a
//!   **rule set** lists the families that are in play.
//! - A **move**, such as `R1XX@d:rev`, is a rule used in one window, forward or reversed.
//! - A **smell** is one of four patterns that the moves are meant to remove.
//! - A column's **value** is the sum of its tokens' weights: 1, 2, 4 and 8 in panes 1 to 4, plus
//!   for an `X` and minus for an `O`.
//!
//! ```
//! use bunkai::grid::{Grid, Smell};
//!
//! let before: Grid = ". . . . . . / . . . . . . / . . . . . . / X . . . . .".parse()?;
//! assert!(before.smells().contains(Smell::Basement));
//!
//! let after = before.apply("V4X@d".parse()?)?;
//! assert!(after.smells().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod figures;
pub(crate) mod invariant;
mod join;
mod moves;
pub(crate) mod name;
pub(crate) mod notation;
mod place;
pub(crate) mod puzzle;
pub(crate) mod reading;
mod rule;
mod smell;
mod solver;
mod step;
pub(crate) mod strategy;
mod tidy;

pub use board::{Grid, TooManyTokens};
pub use figures::Figure;
pub use join::{NotJoined, join};
pub use moves::{Direction, IllegalMove, Move};
pub use name::MoveName;
pub use notation::ParseError;
pub use place::{Column, Pane, Place, Token, Window};
pub use puzzle::{NoPuzzle, Puzzle};
pub use reading::{Misreading, Reading, read};
pub use rule::{Family, Rule, RuleSet};
pub use smell::{Smell, Smells};
pub use solver::{DEFAULT_WORK, Solution, Stay, solve};
pub use step::Step;

/// The grid that a figure's name or a puzzle's id stands for.
pub fn named(name: &str) -> Option<Grid> {
    Figure::named(name).map(Figure::grid).or_else(|| puzzle::id::decode(name))
}
