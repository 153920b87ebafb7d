//! Text for grid.
