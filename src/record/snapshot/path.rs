//! The name of a recorded file.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::system::file_names::allowed;

/// Folders that hold a history. Writing into one could make another tool run someone's code.
const HISTORIES: [&str; 6] = [".bunkai", ".git", ".hg", ".jj", ".svn", "git~1"];

const REPLACEMENT: &str = "\u{fffd}";

/// A path with `/` between its parts, which cannot lead out of the folder that it starts in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct FilePath(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the path {0:?} does not name a file of the practice folder")]
pub struct BadPath(String);

impl FilePath {
    /// The name of `path`, which is relative to the practice folder, unless it cannot be stored.
    pub fn of(path: &Path) -> Option<Self> {
        let parts: Option<Vec<&str>> = path.iter().map(|part| part.to_str()).collect();
        parts?.join("/").parse().ok()
    }

    /// The same for any path, with U+FFFD for what cannot be stored. It serves to name a skipped file.
    pub fn resembling(path: &Path) -> Self {
        let mend = |part: &OsStr| {
            let name = part.to_string_lossy().replace(is_special, REPLACEMENT);
            if is_plain_name(&name) { name } else { name + REPLACEMENT }
        };
        let text = path.iter().map(mend).collect::<Vec<_>>().join("/");
        text.parse().unwrap_or_else(|_| Self(REPLACEMENT.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A record from another system may hold `aux.py` or `a?.py`, which Windows does not allow.
    pub fn is_allowed_here(&self) -> bool {
        self.0.split('/').all(|part| allowed(part) == part)
    }

    /// Always inside `folder`, even for a name such as `C:a`.
    pub fn under(&self, folder: &Path) -> PathBuf {
        self.0.split('/').fold(folder.to_owned(), |path, part| path.join(allowed(part)))
    }

    /// `a` and `a/b`, for `a/b/c`.
    pub fn folders(&self) -> impl DoubleEndedIterator<Item = Self> {
        self.0.match_indices('/').map(|(end, _)| Self(self.0[..end].to_owned()))
    }
}

/// Windows drops the dots and spaces that end a name, and macOS ignores case and some joiners.
pub fn is_history(name: &str) -> bool {
    let mut name: String = name.chars().filter(char::is_ascii).collect();
    name.make_ascii_lowercase();
    HISTORIES.contains(&name.trim_end_matches(['.', ' ']))
}

fn is_special(c: char) -> bool {
    c.is_control() || c == '\\'
}

fn is_plain_name(name: &str) -> bool {
    !name.trim_matches(['.', ' ']).is_empty() && !name.contains(is_special) && !is_history(name)
}

impl TryFrom<String> for FilePath {
    type Error = BadPath;

    fn try_from(text: String) -> Result<Self, BadPath> {
        if text.split('/').all(is_plain_name) { Ok(Self(text)) } else { Err(BadPath(text)) }
    }
}

impl FromStr for FilePath {
    type Err = BadPath;

    fn from_str(text: &str) -> Result<Self, BadPath> {
        text.to_owned().try_into()
    }
}

impl Display for FilePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_are_paths() {
        for text in ["a", "src/my diamond.py", ".gitignore", "ü/..x", ".github/ci.yml"] {
            assert_eq!(text.parse::<FilePath>().unwrap().as_str(), text);
        }
    }

    #[test]
    fn no_path_leads_outside_or_into_a_history() {
        let outside = ["", "/etc/x", "../x", "a/../../x", "a//b", "a/", "./a", "..\\x", ".. /x"];
        let histories = [".git/config", "a/.GIT./x", ".g\u{200c}it/x", "GIT~1/x", ".bunkai/lock"];
        for text in outside.into_iter().chain(histories).chain(["a\nb", "a\0"]) {
            assert_eq!(text.parse::<FilePath>(), Err(BadPath(text.to_owned())));
        }
    }
}
