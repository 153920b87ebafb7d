//! Text for play.
