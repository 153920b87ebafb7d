//! Grid pages.
