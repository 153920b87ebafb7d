//! Pairs the files of two versions, also those that were renamed, and reads them.

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use super::Files;
use super::cache::Cache;
use super::code::Code;

/// Changed files are read up to this many bytes in all.
const MAX_CHANGED_BYTES: usize = 4 << 20;
/// So are unchanged ones, in which a rule may look for a definition or a use.
const MAX_UNCHANGED_BYTES: usize = 200 << 10;
/// Up to this many removed and added files are searched for one that was renamed and edited.
const MAX_COMPARED: usize = 50;

#[derive(Clone)]
pub struct File<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub code: Option<Rc<Code>>,
}

/// A file that was added or removed lacks one side.
pub struct FilePair<'a> {
    pub old: Option<File<'a>>,
    pub new: Option<File<'a>>,
}

impl<'a> FilePair<'a> {
    pub fn renaming(&self) -> Option<(&'a str, &'a str)> {
        Some((self.old.as_ref()?.path, self.new.as_ref()?.path)).filter(|(old, new)| old != new)
    }

    pub fn is_changed(&self) -> bool {
        self.old.as_ref().map(|it| it.text) != self.new.as_ref().map(|it| it.text)
            || self.renaming().is_some()
    }

    pub fn sides(&self) -> impl Iterator<Item = &File<'a>> {
        self.old.iter().chain(&self.new)
    }

    /// Reads both sides or neither, since half a pair would look like code that came or went.
    fn read(&mut self, bytes_left: &mut usize, cache: &mut Cache) {
        let bytes = self.sides().map(|file| file.text.len()).sum();
        let Some(left) = bytes_left.checked_sub(bytes) else { return };
        let [old, new] =
            [&self.old, &self.new].map(|side| side.as_ref().map(|it| cache.code(it.path, it.text)));
        if old.iter().chain(&new).all(Option::is_some) {
            *bytes_left = left;
            self.old.iter_mut().zip(old).for_each(|(file, code)| file.code = code);
            self.new.iter_mut().zip(new).for_each(|(file, code)| file.code = code);
        }
    }
}

pub fn paired<'a>(before: &'a Files, after: &'a Files, cache: &mut Cache) -> Vec<FilePair<'a>> {
    let file = |(path, text): (&'a String, &'a String)| File { path, text, code: None };
    let mut added: Vec<_> =
        after.iter().filter(|it| !before.contains_key(it.0)).map(file).collect();
    let pair = |old: (&'a String, &'a String)| FilePair {
        old: Some(file(old)),
        new: after.get_key_value(old.0).map(file),
    };
    let mut pairs: Vec<_> = before.iter().map(pair).collect();
    for is_same in [is_copy, is_edited_copy] {
        for pair in pairs.iter_mut().filter(|pair| pair.new.is_none()).take(MAX_COMPARED) {
            let mut candidates = added.iter().take(MAX_COMPARED);
            let found = candidates.position(|new| pair.old.iter().any(|old| is_same(old, new)));
            pair.new = found.map(|index| added.remove(index));
        }
    }
    pairs.extend(added.into_iter().map(|new| FilePair { old: None, new: Some(new) }));

    let (mut changed_bytes, mut unchanged_bytes) = (MAX_CHANGED_BYTES, MAX_UNCHANGED_BYTES);
    let (changed, unchanged): (Vec<_>, Vec<_>) = pairs.iter_mut().partition(|it| it.is_changed());
    let mut extensions = HashSet::new();
    for pair in changed {
        pair.read(&mut changed_bytes, cache);
        extensions.extend(pair.sides().map(|file| extension(file.path)));
    }
    for pair in unchanged {
        if pair.sides().any(|file| extensions.contains(&extension(file.path))) {
            pair.read(&mut unchanged_bytes, cache);
        }
    }
    pairs
}

fn extension(path: &str) -> Option<&std::ffi::OsStr> {
    Path::new(path).extension()
}

fn is_copy(old: &File, new: &File) -> bool {
    old.text == new.text && !old.text.trim().is_empty()
}

/// Whether more of the words stayed than came or went.
fn is_edited_copy<'a>(old: &File<'a>, new: &File<'a>) -> bool {
    let words = |text: &'a str| text.split_whitespace().take(5_000).collect::<HashSet<_>>();
    extension(old.path) == extension(new.path) && {
        let (old, new) = (words(old.text), words(new.text));
        old.intersection(&new).count() > old.symmetric_difference(&new).count()
    }
}
