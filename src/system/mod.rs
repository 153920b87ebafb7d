//! The operating system: child processes and durable files. Nothing else spawns.

pub mod atomic;
pub mod background;
pub mod browser;
pub mod chance;
pub mod interrupt;
pub mod process;
