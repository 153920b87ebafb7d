//! The files that are not the learner's work. They are in no step, and no revert touches them.

use std::path::Path;
use std::sync::LazyLock;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::path::is_history;
use super::{FilePath, Snapshot};
use crate::language::is_build_output;
use crate::system::atomic::DRAFT_PREFIX;

const SECRETS: &str = ".env .env.* .envrc";
const EDITORS: &str = r"*~ *.sw[nopx] *.kate-swp *.crswap \#*# .#* 4913 *.bak *.tmp
    *___jb_tmp___ *___jb_old___ .goutputstream-* .idea/ .vs/ .vscode/";
const LITTER: &str = ".DS_Store ._* Thumbs.db desktop.ini *.log nohup.out";

/// How a bundle starts, and what the head of a review says.
const BUNDLE_MARK: &[u8] = br#"{"bundle":"#;
const REVIEW_MARK: &[u8] = br#"<meta name="generator" content="bunkai""#;
const HEAD_BYTES: usize = 512;

static BY_NAME: LazyLock<Gitignore> = LazyLock::new(|| {
    let patterns = [SECRETS, EDITORS, LITTER].into_iter().flat_map(str::split_whitespace);
    rules(patterns.chain([format!("{DRAFT_PREFIX}*").as_str()]))
});

/// Whether `path`, taken from the practice folder, is left out whatever `.gitignore` says.
pub fn is_never_recorded(path: &Path, is_folder: bool) -> bool {
    path.iter().any(|name| is_history(&name.to_string_lossy()))
        || ignores(&BY_NAME, path, is_folder)
        || is_build_output(path, is_folder)
}

/// A bundle or a review that was saved in the practice folder would otherwise record itself.
pub fn is_made_by_bunkai(bytes: &[u8]) -> bool {
    let mut head = bytes.windows(REVIEW_MARK.len()).take(HEAD_BYTES);
    bytes.starts_with(BUNDLE_MARK) || head.any(|window| window == REVIEW_MARK)
}

/// The `.gitignore` files that a snapshot holds, each with the folder that it rules.
pub struct IgnoreRules<'a>(Vec<(&'a Path, Gitignore)>);

impl<'a> IgnoreRules<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Self {
        let read = snapshot.files.iter().filter_map(|(path, file)| {
            let path =
                Some(Path::new(path.as_str())).filter(|path| path.ends_with(".gitignore"))?;
            Some((path.parent()?, rules(file.body.text()?.lines())))
        });
        Self(read.collect())
    }

    pub fn ignore(&self, path: &FilePath) -> bool {
        self.0.iter().any(|(folder, rules)| {
            let inside = Path::new(path.as_str()).strip_prefix(folder);
            inside.is_ok_and(|inside| ignores(rules, inside, false))
        })
    }
}

/// Whether `folder` is part of a git repository above it, whose ignore rules then hold here too.
/// A home folder that is a repository often ignores `*`, which must not hide a whole kata.
pub fn is_tracked_from_above(folder: &Path) -> bool {
    for above in folder.ancestors().skip(1) {
        let inside = folder.strip_prefix(above).unwrap_or(folder);
        if ignores(&Gitignore::new(above.join(".gitignore")).0, inside, true) {
            return false;
        }
        if above.join(".git").exists() {
            return true;
        }
    }
    false
}

/// As git does, this passes over a pattern that makes no sense.
fn rules<'a>(patterns: impl Iterator<Item = &'a str>) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    for pattern in patterns {
        builder.add_line(None, pattern).ok();
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

fn ignores(rules: &Gitignore, path: &Path, is_folder: bool) -> bool {
    let mut folders = path.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
    rules.matched(path, is_folder).is_ignore()
        || folders.any(|folder| rules.matched(folder, true).is_ignore())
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
