//! What a review says of a path.
