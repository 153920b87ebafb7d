//! Remembers the files that have been read. Along a path each version of a file is the later side
//! of one step and the earlier side of the next, and reading it is most of the work.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::code::Code;
use super::contents::Contents;

/// A file that is read takes a hundred times the memory of its text.
const MAX_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Cache {
    /// By path and text. `None` for what could not be read.
    files: HashMap<(String, String), Option<ReadFile>>,
    bytes: usize,
}

struct ReadFile {
    code: Rc<Code>,
    contents: OnceCell<Option<Arc<Contents>>>,
}

impl Cache {
    /// As [`Contents::of`] gives them.
    pub fn contents(&mut self, path: &str, text: &str) -> Option<Arc<Contents>> {
        let ReadFile { code, contents } = self.read(path, text)?;
        contents.get_or_init(|| Contents::of_code(code).map(Arc::new)).clone()
    }

    pub(super) fn code(&mut self, path: &str, text: &str) -> Option<Rc<Code>> {
        Some(Rc::clone(&self.read(path, text)?.code))
    }

    /// For between two comparisons, so that neither loses a file while it needs it.
    pub(super) fn empty_if_full(&mut self) {
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
    }

    fn read(&mut self, path: &str, text: &str) -> Option<&ReadFile> {
        let read = || {
            self.bytes += text.len();
            Some(ReadFile { code: Rc::new(Code::read(path, text)?), contents: OnceCell::new() })
        };
        self.files.entry((path.into(), text.into())).or_insert_with(read).as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::refactoring::Files;

    fn version(number: usize) -> Files {
        let files = [("a.py", format!("a = {number}\n")), ("b.py", "b = 0\n".to_owned())];
        files.into_iter().map(|(path, text)| (path.into(), text)).collect()
    }

    #[test]
    fn along_a_path_each_version_of_a_file_is_read_once() {
        let mut cache = Cache::default();
        for number in 1..5 {
            assert_eq!(cache.compare(&version(number - 1), &version(number)).other_lines, 2);
            assert!(cache.contents("a.py", &version(number)["a.py"]).is_some());
        }
        assert_eq!(cache.bytes, 5 * "a = 0\n".len() + "b = 0\n".len());
    }

    #[test]
    fn a_full_cache_is_emptied_before_the_next_comparison() {
        let mut cache = Cache::default();
        cache.contents("notes.txt", &"a".repeat(MAX_BYTES + 1));
        cache.compare(&version(0), &version(1));
        assert_eq!(cache.files.len(), 3);
    }
}
