//! Reads the files that each listed commit changes.

use std::path::Path;
use std::process::Command;

use bunkai::refactoring::{Files, Kind};

pub struct Commit {
    /// What its author calls it.
    pub kind: Kind,
    pub is_java: bool,
    pub before: Files,
    pub after: Files,
}

/// Below a heading, each line has `owner/name`, a commit, a language and a kind, with tabs between.
/// The clone is the folder `owner+name` or `owner/name`.
pub fn read(clones: &Path, list: &Path) -> Vec<Commit> {
    let list =
        std::fs::read_to_string(list).unwrap_or_else(|why| panic!("{}: {why}", list.display()));
    let commit = |line: &str| {
        let [repository, hash, language, kind] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("this line does not have four columns: {line}");
        };
        let folders = [repository.replace('/', "+"), repository.into()].map(|it| clones.join(it));
        let versions = folders.iter().find_map(|clone| versions(clone, hash));
        let Some([before, after]) = versions else {
            println!("  left out, since no clone has it: {repository} {hash}");
            return None;
        };
        let kind =
            serde_json::from_value(kind.into()).unwrap_or_else(|why| panic!("{line}: {why}"));
        Some(Commit { kind, is_java: language == "java", before, after })
    };
    list.lines().skip(1).filter_map(commit).collect()
}

fn versions(clone: &Path, hash: &str) -> Option<[Files; 2]> {
    let parent = format!("{hash}^");
    let paths = git(clone, &["diff", "--no-renames", "--name-only", "-z", &parent, hash])?;
    Some([&*parent, hash].map(|revision| {
        let file = |path: &str| {
            let text = git(clone, &["show", &format!("{revision}:{path}")])?;
            (!text.contains('\0'))
                .then(|| (path.into(), text.trim_start_matches('\u{feff}').into()))
        };
        paths.split_terminator('\0').filter_map(file).collect()
    }))
}

fn git(clone: &Path, arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").arg("-C").arg(clone).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
