//! The one error that a user is shown: its cause, its place, and what to try.

use std::fmt::{self, Display};
use std::io;
use std::ops::Range;
use std::path::Path;

/// Bad input or a bad set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: String,
    pub place: Option<Box<TextPlace>>,
    pub help: Option<String>,
}

/// Where in a user's text a problem lies. `Source::problem` makes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPlace {
    /// A file's path. Text from the command line has none.
    pub file: Option<String>,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The line, or of a long line the part around the fault.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
}

impl Problem {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), place: None, help: None }
    }

    /// A failure to `action` (a verb, such as "read") the file or folder at `path`.
    pub fn io(action: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {action} {}: {}", path.display(), reason(error)))
    }

    #[must_use]
    pub fn help(self, what_to_try: impl Display) -> Self {
        Self { help: Some(what_to_try.to_string()), ..self }
    }
}

/// The system's words for `error`, without the number that means nothing to a user.
pub fn reason(error: &io::Error) -> String {
    let words = error.to_string();
    words.split(" (os error").next().unwrap_or_default().to_owned()
}

/// The one-line form, for a table cell or a warning.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(TextPlace { file: Some(file), line, .. }) = self.place.as_deref() {
            write!(f, "{file}:{line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Problem {}
