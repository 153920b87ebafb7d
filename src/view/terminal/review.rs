//! Text for a review.
