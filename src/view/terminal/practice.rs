//! Text for practice.
