//! A whole class at once: marking what it hands in, and watching it work.

pub mod live;
pub mod mark;
