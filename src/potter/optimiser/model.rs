//! A basket as linear algebra.

use super::row::Row;

/// Rows over the same unknowns, where no unknown may be negative and every one takes up books.
pub struct Model {
    /// What is to be made as large as possible. It is never negative.
    pub saving: Row,
    /// How many sets there are of each size, largest first. These must come out whole.
    pub tally: Vec<Row>,
    /// Quantities that must not be negative, in the order in which to mend them. Every unknown is
    /// here, or in the tally.
    pub limits: Vec<Row>,
    /// The books not yet in any set, which are limits too. Each unknown draws on exactly one.
    pub supplies: Vec<Row>,
}
