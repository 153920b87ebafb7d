//! Shop files.
