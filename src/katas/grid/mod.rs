//! The Refactoring Grid Game.
