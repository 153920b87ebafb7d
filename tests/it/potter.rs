//! Tests of potter.
