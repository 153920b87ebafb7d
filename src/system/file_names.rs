//! Names from another computer, which this one may not be able to give to a file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];
const NUMBERED_DEVICES: [&str; 2] = ["COM", "LPT"];

/// `name` itself, or a like one with `_` in it if this system does not allow it.
pub fn allowed(name: &str) -> String {
    if cfg!(windows) { allowed_on_windows(name) } else { name.to_owned() }
}

fn allowed_on_windows(name: &str) -> String {
    let name = name.replace(|it| it < ' ' || r#"<>:"/\|?*"#.contains(it), "_");
    let start = if is_a_device(&name) { "_" } else { "" };
    // Windows would drop these, and so write to another file.
    let end = if name.ends_with(['.', ' ']) { "_" } else { "" };
    format!("{start}{name}{end}")
}

fn is_a_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(' ').to_ascii_uppercase();
    let unnumbered = stem.strip_suffix(|it: char| it.is_ascii_digit() || "¹²³".contains(it));
    DEVICES.contains(&stem.as_str()) || unnumbered.is_some_and(|it| NUMBERED_DEVICES.contains(&it))
}

/// Gives each path a place of its own in a new folder, even where the disk ignores case.
pub struct Places {
    folder: PathBuf,
    given: HashMap<(PathBuf, String), PathBuf>,
}

impl Places {
    pub fn within(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), given: HashMap::new() }
    }

    /// The disk is asked what is taken, so fill each place before asking for the next.
    pub fn of(&mut self, path: impl IntoIterator<Item = impl Into<String>>) -> PathBuf {
        path.into_iter().fold(self.folder.clone(), |folder, name| {
            let place = self.given.entry((folder, name.into()));
            place.or_insert_with_key(|(folder, name)| free_place(folder, allowed(name))).clone()
        })
    }
}

fn free_place(folder: &Path, mut name: String) -> PathBuf {
    while folder.join(&name).exists() {
        name.insert(0, '_');
    }
    folder.join(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_windows_does_not_allow_is_mended() {
        let names = [
            ("aux.py", "_aux.py"),
            ("Con", "_Con"),
            ("nul .tar.gz", "_nul .tar.gz"),
            ("com1.txt", "_com1.txt"),
            ("LPT²", "_LPT²"),
            ("conout$", "_conout$"),
            ("a?.py", "a_.py"),
            ("C:<a>|\"*\t", "C__a_____"),
            ("a.", "a._"),
            ("a ", "a _"),
        ];
        for (name, mended) in names {
            assert_eq!(allowed_on_windows(name), mended);
        }
    }

    #[test]
    fn other_names_are_kept() {
        for name in ["auxiliary.py", "com10", "com", "a.con", ".nul", "é & b.py"] {
            assert_eq!(allowed_on_windows(name), name);
        }
    }

    #[test]
    fn a_place_that_is_taken_is_given_only_to_its_own_path() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("a")).unwrap();
        let mut places = Places::within(folder.path());
        assert_eq!(places.of(["a", "b"]), folder.path().join("_a/b"));
        std::fs::create_dir(folder.path().join("_a")).unwrap();
        assert_eq!(places.of(["a", "c"]), folder.path().join("_a/c"));
    }
}
