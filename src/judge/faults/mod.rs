//! Models of common misconceptions.
