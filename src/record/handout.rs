//! Tells the files that bunkai makes from the learner's own, which they must never replace.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::problem::Problem;
use crate::system::atomic;

/// How a bundle starts, and what the head of a review says.
const BUNDLE_MARK: &[u8] = br#"{"bundle":"#;
const REVIEW_MARK: &[u8] = br#"<meta name="generator" content="bunkai""#;
const HEAD_BYTES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    Bundle,
    Review,
}

impl Handout {
    /// What a file that starts with `bytes` is, if bunkai made it.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(BUNDLE_MARK) {
            return Some(Self::Bundle);
        }
        let head = bytes.get(..HEAD_BYTES).unwrap_or(bytes);
        head.windows(REVIEW_MARK.len()).any(|it| it == REVIEW_MARK).then_some(Self::Review)
    }

    pub fn is_in(self, file: &Path) -> bool {
        Self::of(&head_of(file)) == Some(self)
    }

    pub fn write(self, file: &Path, text: &str) -> Result<(), Problem> {
        self.vet(file).and_then(|()| atomic::write(file, text.as_bytes()))
    }

    /// One slip of tab completion must not put it in the place of the solution.
    pub fn vet(self, file: &Path) -> Result<(), Problem> {
        if self.may_replace(file) {
            return Ok(());
        }
        let (kind, example) = match self {
            Self::Bundle => ("bundle", "pair-1.bunkai"),
            Self::Review => ("review", "room.html"),
        };
        Err(Problem::new(format!("{} is already there, and is not a {kind}", file.display()))
            .help(format!("name a new file, such as {example}")))
    }

    fn may_replace(self, file: &Path) -> bool {
        let head = head_of(file);
        let is_named_as_a_page = file.extension().is_some_and(|extension| extension == "html");
        match Self::of(&head) {
            Some(found) => found == self,
            None => head.is_empty() || (self == Self::Review && is_named_as_a_page),
        }
    }
}

/// Empty for what is not a plain file: reading a pipe would use it up, or never end.
fn head_of(file: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if file.is_file() {
        File::open(file).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head)).ok();
    }
    head
}
