//! Tests of diamond.
