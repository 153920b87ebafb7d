//! The one source of chance. Everything random follows from a seed, so it can be repeated.

use std::hash::{BuildHasher, RandomState};

/// A fresh seed, short enough to retype.
pub fn any_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
