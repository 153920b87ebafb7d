//! What a file holds, and the hash that it is stored under.

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::system::files::digest;

/// A SHA-256 in lower-case hexadecimal, and so safe as a file's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Hash(String);

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let is_hash = text.len() == 64 && text.bytes().all(is_digit);
        if is_hash { Ok(Self(text)) } else { Err("a hash is 64 hexadecimal digits") }
    }
}

impl Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A file's bytes. Clones share them, so a file costs the same in a thousand steps as in one.
#[derive(Clone, Debug)]
pub struct Body(Arc<(Hash, Vec<u8>)>);

impl Body {
    pub fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Self(Arc::new((Hash(digest(&bytes)), bytes)))
    }

    pub fn hash(&self) -> &Hash {
        &self.0.0
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0.1
    }

    /// The text to show, with `\n` for line ends, or `None` for a binary file.
    pub fn text(&self) -> Option<String> {
        let source = crate::system::text::Source::decode("", self.bytes().to_vec()).ok()?;
        Some(source.text().to_owned())
    }
}

impl PartialEq for Body {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

impl Eq for Body {}
