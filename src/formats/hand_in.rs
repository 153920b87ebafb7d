//! Hand-ins.
