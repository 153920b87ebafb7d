//! Checks a learner's solution against the exact answer.

pub mod faults;
