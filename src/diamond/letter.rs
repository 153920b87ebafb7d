//! The one input that a diamond has, checked once.

use std::fmt;
use std::str::FromStr;

/// A letter from A to Z, in either case.
///
/// ```
/// use bunkai::diamond::Letter;
///
/// assert_eq!(Letter::try_from('c').map(Letter::index), Ok(2));
/// assert!("7".parse::<Letter>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

/// The input was anything but one letter from A to Z.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a letter from A to Z")]
pub struct NotALetter(String);

impl Letter {
    /// The capitals, from A to Z.
    pub fn capitals() -> impl DoubleEndedIterator<Item = Self> {
        Self(b'Z').alphabet_so_far()
    }

    /// The letter's place in the alphabet, where A is 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - self.first())
    }

    /// The letters from A up to and including this one, in its case.
    pub(super) fn alphabet_so_far(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.first()..=self.0).map(Self)
    }

    fn first(self) -> u8 {
        if self.0.is_ascii_lowercase() { b'a' } else { b'A' }
    }
}

impl TryFrom<char> for Letter {
    type Error = NotALetter;

    fn try_from(character: char) -> Result<Self, NotALetter> {
        character.to_string().parse()
    }
}

impl FromStr for Letter {
    type Err = NotALetter;

    fn from_str(text: &str) -> Result<Self, NotALetter> {
        match text.as_bytes() {
            &[byte] if byte.is_ascii_alphabetic() => Ok(Self(byte)),
            _ => Err(NotALetter(text.to_owned())),
        }
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        Self::from(letter.0)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
