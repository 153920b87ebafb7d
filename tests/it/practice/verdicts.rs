//! Verdicts
