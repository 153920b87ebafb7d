//! Text for potter.
