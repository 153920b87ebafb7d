//! How likely an entry is to be the solution, by its name alone.

use crate::judge::solution::Route;
use crate::judge::subject::Names;

/// From the likeliest to the least likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Exercism's name for it, the name given with `--call`, or a command.
    Certain,
    Usual,
    Suggestive,
    Unknown,
    Helper,
    Hidden,
    /// The file as a program, which is tried when nothing in it can be called.
    Script,
}

impl Standing {
    /// Whether the entry is private is left to the caller, who knows what else there is.
    pub fn of(route: &Route, exercism_name: &str, names: &Names) -> Self {
        let Some(entry) = route.entry() else { return Self::Script };
        let name = entry.short_name().to_lowercase().replace('_', "");
        let has_any = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        match () {
            () if entry.short_name() == exercism_name => Self::Certain,
            () if names.usual.contains(&name.as_str()) => Self::Usual,
            () if has_any(names.helpers) => Self::Helper,
            () if has_any(names.parts) => Self::Suggestive,
            () => Self::Unknown,
        }
    }
}
