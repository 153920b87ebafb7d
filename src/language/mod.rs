//! What bunkai knows about each language, for the judge and for practice.

pub mod driver;
