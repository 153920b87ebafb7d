//! The practice commands.

pub mod diff;
pub mod export;
mod json;
pub mod log;
mod record;
pub mod revert;
pub mod start;
pub mod test;
pub mod verdict;
pub mod watch;

pub use record::{wait_for_verdicts, warn_of};
pub use start::{language, next_commands};

use record::{chosen_or_last_green, open_record, store_here};
