//! The files that are not the learner's work. They are in no step, and no revert touches them.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use ignore::WalkBuilder;

use super::path::is_history;
use super::{Body, FilePath, Snapshot};
use crate::language::{Patterns, is_build_output};
use crate::system::atomic::DRAFT_PREFIX;

const SECRETS: &str = ".env .env.* .envrc";
const EDITORS: &str = r"*~ *.sw[nopx] *.kate-swp *.crswap \#*# .#* 4913 *.bak *.tmp
    *___jb_tmp___ *___jb_old___ .goutputstream-* .idea/ .vs/ .vscode/";
const LITTER: &str = ".DS_Store ._* Thumbs.db desktop.ini *.log nohup.out";

static BY_NAME: LazyLock<Patterns> = LazyLock::new(|| {
    let patterns = [SECRETS, EDITORS, LITTER].into_iter().flat_map(str::split_whitespace);
    Patterns::new(patterns.chain([format!("{DRAFT_PREFIX}*").as_str()]))
});

/// Whether `path`, taken from the practice folder, is left out whatever `.gitignore` says.
pub fn is_never_recorded(path: &Path, is_folder: bool) -> bool {
    path.iter().any(|name| is_history(&name.to_string_lossy()))
        || BY_NAME.cover(path, is_folder)
        || is_build_output(path, is_folder)
}

/// The `.gitignore` files that a snapshot holds, each with the folder that it rules.
pub struct IgnoreRules<'a>(Vec<(&'a Path, Patterns)>);

impl<'a> IgnoreRules<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Self {
        let read = snapshot.files.iter().filter_map(|(path, file)| {
            let path =
                Some(Path::new(path.as_str())).filter(|path| path.ends_with(".gitignore"))?;
            Some((path.parent()?, Patterns::new(file.body.text()?.lines())))
        });
        Self(read.collect())
    }

    pub fn ignore(&self, path: &FilePath) -> bool {
        self.0.iter().any(|(folder, rules)| {
            let inside = Path::new(path.as_str()).strip_prefix(folder);
            inside.is_ok_and(|inside| rules.cover(inside, false))
        })
    }

    /// Whether `path` is a `.gitignore` that hides something in `folder` which `others` would not.
    pub fn would_expose(&self, path: &FilePath, others: &Self, folder: &Path) -> bool {
        let path = Path::new(path.as_str());
        let Some(ruled) = path.parent().filter(|_| path.ends_with(".gitignore")) else {
            return false;
        };
        let root = folder.to_owned();
        let mut walk = WalkBuilder::new(folder.join(ruled));
        walk.standard_filters(false).filter_entry(move |entry| {
            let relative = entry.path().strip_prefix(&root).unwrap_or(entry.path());
            !is_never_recorded(relative, entry.file_type().is_some_and(|kind| kind.is_dir()))
        });
        let files = walk.build().flatten().filter(|entry| !entry.path().is_dir());
        files
            .filter_map(|entry| FilePath::of(entry.path().strip_prefix(folder).ok()?))
            .any(|file| self.ignore(&file) && !others.ignore(&file))
    }
}

/// Whether `folder` is part of a git repository above it, whose ignore rules then hold here too.
/// A home folder that is a repository often ignores `*`, which must not hide a whole kata.
pub fn is_tracked_from_above(folder: &Path) -> bool {
    for above in folder.ancestors().skip(1) {
        let inside = folder.strip_prefix(above).unwrap_or(folder);
        let rules = fs::read(above.join(".gitignore")).ok().and_then(|it| Body::new(it).text());
        if rules.is_some_and(|rules| Patterns::new(rules.lines()).cover(inside, true)) {
            return false;
        }
        if above.join(".git").exists() {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_swap_files_and_builds_are_never_recorded() {
        let paths = ".env a/.env.local .a.py.swp a.py~ #a.py# .#a.py 4913 a.py___jb_tmp___ \
            .idea/workspace.xml target/debug/a .git/HEAD .bunkai/lock .bunkai-draft-x";
        for path in paths.split(' ') {
            assert!(is_never_recorded(Path::new(path), false), "{path}");
        }
    }

    #[test]
    fn work_is_recorded() {
        for path in ["a.py", ".gitignore", "src/env.rs", "a.swift", "log.rb", ".github/ci.yml"] {
            assert!(!is_never_recorded(Path::new(path), false), "{path}");
        }
    }
}
