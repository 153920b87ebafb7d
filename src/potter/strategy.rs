//! The ways to group a basket.

/// A way to split a basket into sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lowest price in any shop, in a time that does not grow with the copies.
    #[default]
    Exact,
    /// The largest set first. It can overcharge, which is the kata's catch.
    Greedy,
    /// Greedy, then each 5+3 becomes 4+4. The lowest price, but only in the kata's shop.
    Adjusted,
    /// Try every set, and remember the baskets seen. The lowest price, but only of small baskets:
    /// others are [`TooComplex`](super::PriceError::TooComplex).
    Memoised,
}
