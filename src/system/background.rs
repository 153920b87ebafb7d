//! Work that goes on after bunkai has ended.
