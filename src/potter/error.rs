//! Why a basket has no price.

use crate::budget::Stopped;

/// Why a shop did not price a basket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PriceError {
    /// The basket has more different titles than the shop.
    #[error("the basket has {found} different titles, but the shop has only {limit}")]
    TooManyTitles {
        /// The titles in the basket.
        found: usize,
        /// The titles in the shop.
        limit: usize,
    },
    /// The shop lists its titles, and this is not one of them.
    #[error("the basket has a title that the shop does not sell")]
    UnknownTitle {
        /// Where the title stands in [`Basket::copies`](super::Basket::copies).
        index: usize,
    },
    /// [`Strategy::Adjusted`](super::Strategy::Adjusted) was asked for outside the kata's shop.
    #[error("the adjusted strategy is only right in the kata's own shop")]
    NotTheKataShop,
    /// No price was proven the lowest within the work allowed.
    #[error("the basket is too complex: no price was proven the lowest within the work allowed")]
    TooComplex,
    /// The budget's watcher called the work off.
    #[error("the pricing was cancelled")]
    Cancelled,
    /// The checker rejected a strategy's grouping. This is a bug in bunkai.
    #[error("the sets found do not make up the basket, which is a bug in bunkai")]
    Unsound,
}

impl From<Stopped> for PriceError {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Exhausted => Self::TooComplex,
            Stopped::Cancelled => Self::Cancelled,
        }
    }
}
