//! The operating system: child processes, durable files and the text in them. Nothing else spawns.

pub mod atomic;
pub mod background;
pub mod chance;
pub mod file_names;
pub mod files;
pub mod interrupt;
pub mod new_files;
pub mod process;
pub mod spreadsheet;
pub mod text;

pub use process::open_in_browser;
