//! A git history as a record: a step for each commit of the first-parent line.
//!
//! The repository may be a stranger's. Only plumbing that reads objects is used, so nothing in it
//! changes, and none of its hooks, filters or drivers runs.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::snapshot::{Body, File, FilePath, MAX_FILE_BYTES, Skip, Snapshot, is_never_recorded};
use super::{MAX_BUNDLE_BYTES, Record, Settings, Step};
use crate::problem::Problem;
use crate::system::process::{Ending, Limits, Program};
use crate::system::text::size;
use crate::words::count;

const MAX_COMMITS: usize = 5_000;
/// The files of all steps together, each counted in every step that has it.
const MAX_FILES: usize = 2_000_000;
const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: MAX_BUNDLE_BYTES as usize };
/// These two settings would make even plumbing start a program of the repository's choosing.
const HARMLESS: [&str; 4] = ["-c", "core.fsmonitor=false", "-c", "protocol.allow=never"];

/// Whether `folder` is the top of a repository, bare or not.
pub fn is_a_repository(folder: &Path) -> bool {
    git_folder_of(folder).is_some()
}

pub(super) fn is_kept(folder: &Path) -> bool {
    Repository::around(folder).is_some()
}

/// Of a folder inside a repository, only the commits that changed it.
pub(super) fn read(folder: &Path) -> Result<Record, Problem> {
    let repository = Repository::around(folder)
        .ok_or_else(|| Problem::new(format!("{} is in no git repository", folder.display())))?;
    let commits = repository.commits()?;
    let changes = repository.changes(&commits)?;
    let bodies = repository.bodies(changes.values().flatten())?;
    let (mut steps, mut snapshot, mut files) = (Vec::new(), Snapshot::default(), 0);
    for Commit { id, time, message } in commits {
        let Some(changes) = changes.get(&id) else { continue };
        changes.iter().for_each(|change| change.apply(&mut snapshot, &bodies));
        files += snapshot.files.len();
        if files > MAX_FILES {
            return Err(
                repository.too_large(&format!("{} in all its commits", count(MAX_FILES, "file")))
            );
        }
        let (number, note) = (steps.len() as u32 + 1, Some(message).filter(|it| !it.is_empty()));
        steps.push(Step { number, note, commit: Some(id), ..Step::new(time, snapshot.clone()) });
    }
    let started = steps.first().map(|it| it.time).ok_or_else(|| {
        Problem::new(format!(
            "{} is not a practice folder, and no commit changed it",
            folder.display()
        ))
        .help("record this project with `bunkai start --here`")
    })?;
    let name = repository.folder.file_name().unwrap_or_default().to_string_lossy();
    let record = Record::new(
        name.trim_end_matches(".git").into(),
        Settings::new(started),
        steps,
        Vec::new(),
    );
    Ok(Record { folder: Some(repository.folder), ..record })
}

fn git_folder_of(folder: &Path) -> Option<PathBuf> {
    let is_bare = folder.join("HEAD").is_file() && folder.join("objects").is_dir();
    Some(folder.join(".git")).filter(|it| it.exists()).or(is_bare.then(|| folder.to_owned()))
}

struct Repository {
    git_folder: PathBuf,
    /// The folder whose history is read, and its path in the repository.
    folder: PathBuf,
    inside: PathBuf,
}

struct Commit {
    id: String,
    time: Timestamp,
    message: String,
}

/// What a commit made of one path.
struct PathChange {
    path: FilePath,
    mode: u32,
    blob: String,
}

impl Repository {
    fn around(folder: &Path) -> Option<Self> {
        let folder = super::Store::at(folder).ok()?.folder().to_owned();
        let (top, git_folder) = folder.ancestors().find_map(|it| Some((it, git_folder_of(it)?)))?;
        let inside = folder.strip_prefix(top).ok()?.to_owned();
        Some(Self { git_folder, inside, folder })
    }

    /// The oldest first.
    fn commits(&self) -> Result<Vec<Commit>, Problem> {
        let most = format!("--max-count={}", MAX_COMMITS + 1);
        let args = [
            "rev-list",
            "--first-parent",
            "--reverse",
            "--encoding=UTF-8",
            &most,
            "--format=%at%n%B%x00",
            "HEAD",
            "--",
        ];
        let listing = String::from_utf8_lossy(&self.git(&args, "")?).into_owned();
        let commit = |entry: &str| {
            let mut lines = entry.trim_start().strip_prefix("commit ")?.splitn(3, '\n');
            let (id, seconds) = (lines.next()?.to_owned(), lines.next()?.parse().unwrap_or(0));
            let time = Timestamp::from_second(seconds).unwrap_or_default();
            Some(Commit { id, time, message: lines.next()?.trim().to_owned() })
        };
        let commits = Vec::from_iter(listing.split('\0').filter_map(commit));
        match commits.len() {
            ..=MAX_COMMITS => Ok(commits),
            _ => Err(self.too_large(&count(MAX_COMMITS, "commit"))),
        }
    }

    /// By the id of their commit. Naming each commit's parent makes a merge show all that it brought.
    fn changes(&self, commits: &[Commit]) -> Result<HashMap<String, Vec<PathChange>>, Problem> {
        let parents = [""].into_iter().chain(commits.iter().map(|it| it.id.as_str()));
        let pair = |(commit, parent): (&Commit, _)| {
            format!("{} {parent}", commit.id).trim_end().to_owned() + "\n"
        };
        let pairs = String::from_iter(commits.iter().zip(parents).map(pair));
        let output =
            self.git(&["diff-tree", "--stdin", "-r", "-z", "--root", "--no-renames"], &pairs)?;
        let mut fields = output.split(|&byte| byte == 0).map(String::from_utf8_lossy);
        let (mut changes, mut commit) = (HashMap::<_, Vec<_>>::new(), String::new());
        while let Some(field) = fields.next() {
            if let [_, mode, _, blob, _] = Vec::from_iter(field.split(' '))[..] {
                let path = fields.next().and_then(|path| self.recorded(Path::new(&*path)));
                let (mode, blob) = (u32::from_str_radix(mode, 8).unwrap_or(0), blob.to_owned());
                if let Some(path) = path {
                    changes.entry(commit.clone()).or_default().push(PathChange {
                        path,
                        mode,
                        blob,
                    });
                }
            } else {
                commit = field.into_owned();
            }
        }
        Ok(changes)
    }

    fn recorded(&self, path: &Path) -> Option<FilePath> {
        FilePath::of(
            path.strip_prefix(&self.inside).ok().filter(|it| !is_never_recorded(it, false))?,
        )
    }

    /// By their ids, but for those that are too large.
    fn bodies<'e>(
        &self,
        changes: impl Iterator<Item = &'e PathChange>,
    ) -> Result<HashMap<String, Body>, Problem> {
        let ids = BTreeSet::from_iter(
            changes.filter(|it| it.is_a_file()).map(|it| format!("{}\n", it.blob)),
        );
        let sizes = self.git(&["cat-file", "--batch-check"], &String::from_iter(ids))?;
        let small = sizes
            .split(|&byte| byte == b'\n')
            .filter_map(blob_header)
            .filter(|it| it.1 as u64 <= MAX_FILE_BYTES);
        let output =
            self.git(&["cat-file", "--batch"], &String::from_iter(small.map(|it| it.0 + "\n")))?;
        let mut rest = output.as_slice();
        let next = || {
            let start = rest.iter().position(|&byte| byte == b'\n')? + 1;
            let (id, length) = blob_header(&rest[..start])?;
            let body = Body::new(rest.get(start..start + length)?);
            rest = rest.get(start + length + 1..)?;
            Some((id, body))
        };
        Ok(std::iter::from_fn(next).collect())
    }

    fn git(&self, args: &[&str], input: &str) -> Result<Vec<u8>, Problem> {
        let git =
            Program::new("git").env("GIT_DIR", &self.git_folder).env("GIT_NO_LAZY_FETCH", "1");
        let finished = git.args(HARMLESS).args(args).run(input.into(), LIMITS)?;
        if finished.ending != Ending::Exited(0) {
            let said = finished.stderr.text();
            let cause = if said.contains("'HEAD'") { "it has no commit yet" } else { said.trim() };
            return Err(Problem::new(format!(
                "cannot read the git history of {}: {cause}",
                self.folder.display()
            )));
        }
        finished.stdout.whole().ok_or_else(|| self.too_large(&size(MAX_BUNDLE_BYTES)))
    }

    fn too_large(&self, limit: &str) -> Problem {
        Problem::new(format!("the git history of {} has more than {limit}", self.folder.display()))
            .help("take its last commits with `git clone --depth 500`")
    }
}

/// The id and the length, from a line such as `1f7a... blob 120`.
fn blob_header(line: &[u8]) -> Option<(String, usize)> {
    let (id, length) = str::from_utf8(line).ok()?.trim_end().split_once(" blob ")?;
    Some((id.to_owned(), length.parse().ok()?))
}

impl PathChange {
    const FILE: u32 = 0o10;
    const LINK: u32 = 0o12;

    fn is_a_file(&self) -> bool {
        self.mode >> 12 == Self::FILE
    }

    fn apply(&self, snapshot: &mut Snapshot, bodies: &HashMap<String, Body>) {
        let path = self.path.clone();
        snapshot.files.remove(&path);
        snapshot.skipped.remove(&path);
        match (self.mode >> 12, bodies.get(&self.blob).cloned()) {
            (Self::FILE, Some(body)) => {
                drop(snapshot.files.insert(path, File { body, mode: self.mode & 0o777 }))
            }
            (Self::FILE, None) => drop(snapshot.skipped.insert(path, Skip::Oversized)),
            (Self::LINK, _) => drop(snapshot.skipped.insert(path, Skip::Link)),
            _ => {}
        }
    }
}
