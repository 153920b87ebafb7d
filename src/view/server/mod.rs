//! The loopback server of the grid game.
