//! What a pair or a student is called. A name that exists is safe in a page and as a file's name.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::problem::Problem;

const LONGEST: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// Some file systems ignore case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl TryFrom<String> for Name {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        let name = String::from_iter(text.trim().nfc());
        let is_allowed =
            |it: char| it.is_alphanumeric() || is_combining_mark(it) || " -_&+,.'’".contains(it);
        let is_plain = name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed);
        if is_plain && name.chars().count() <= LONGEST && !name.contains("..") {
            return Ok(Self(name));
        }
        Err(Problem::new(format!(
            "a name has up to {LONGEST} letters, digits, spaces and signs such as - or &, and begins with a letter or a digit"
        )))
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_neither_markup_nor_a_path_nor_a_formula() {
        for text in ["pair-1", " Équipe 2 ", "A & B", "टीम"] {
            assert_eq!(Name::try_from(text.to_owned()).unwrap().0, text.trim());
        }
        let long = "a".repeat(LONGEST + 1);
        for text in
            ["", "<b>", "a/b", "a\\b", "..", ".room", "=1+1", "a\nb", "a\u{1b}", "c:x", &long]
        {
            assert!(Name::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
