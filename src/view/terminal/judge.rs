//! Text for judge.
