//! Text for cases.
