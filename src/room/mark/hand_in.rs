//! Tells a class from one student's work, and finds the code in that, however it was packed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use super::archive::unpack_file;
use crate::language::{Language, Patterns, is_build_output, is_test_file};
use crate::practice::scratch::Scratch;
use crate::problem::Problem;
use crate::record::handout::Handout;
use crate::record::snapshot::MAX_FILE_BYTES;
use crate::record::{Record, Store, is_a_repository};
use crate::system::text::Source;
use crate::words::count;

const MAX_HAND_INS: usize = 10_000;
/// A course site puts a zip in a folder in a zip, and the student's zip has a folder too.
const DEEPEST_WRAPPING: usize = 4;

static LITTER: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::new(".* __MACOSX Thumbs.db desktop.ini *.html *.csv README* grid-hand-ins".split(' '))
});
static OF_A_PROJECT: LazyLock<Patterns> = LazyLock::new(|| {
    let names = "src lib .bunkai package.json pom.xml *.gradle *.gradle.kts Cargo.toml go.mod \
        *.sln *.slnx *.??proj composer.json Gemfile pyproject.toml __init__.py";
    Patterns::new(names.split(' '))
});

pub struct HandIn {
    pub name: String,
    path: PathBuf,
    /// Keeps the class's own zip unpacked.
    _within: Option<Arc<TempDir>>,
}

/// A hand-in's code, on disk for as long as this lives.
pub struct Unpacked {
    pub path: PathBuf,
    pub history: Option<Record>,
    _unpacked: Vec<TempDir>,
    _copy: Option<Scratch>,
}

impl HandIn {
    pub fn all_at(paths: &[PathBuf]) -> Result<Vec<Self>, Problem> {
        let mut all = Vec::new();
        for path in paths {
            path.metadata().map_err(|error| Problem::io("read", path, &error))?;
            let unpacked = is_a_zip(path).then(|| unpack_file(path).ok()).flatten().map(Arc::new);
            match class_in(unpacked.as_ref().map_or(path, |it| it.path()), DEEPEST_WRAPPING) {
                Some(class) => {
                    all.extend(class.into_iter().map(|it| Self::new(it, unpacked.clone())))
                }
                None => all.push(Self::new(path.clone(), None)),
            }
        }
        if all.len() > MAX_HAND_INS {
            return Err(Problem::new(format!(
                "there are more than {}",
                count(MAX_HAND_INS, "hand-in")
            ))
            .help("name the folder that holds just the hand-ins"));
        }
        let mut copies = HashMap::new();
        for hand_in in &mut all {
            let copy = copies.entry(hand_in.name.clone()).and_modify(|it| *it += 1).or_insert(1);
            hand_in.name.extend((*copy > 1).then(|| format!(" ({copy})")));
        }
        Ok(all)
    }

    fn new(path: PathBuf, within: Option<Arc<TempDir>>) -> Self {
        let whole =
            path.canonicalize().ok().filter(|_| path.file_name().is_none()).unwrap_or(path.clone());
        let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
        let name = name.unwrap_or_default().to_string_lossy();
        // Moodle adds `_1234_assignsubmission_file` to a student's name.
        let student = name.split_once("_assignsubmission_").and_then(|it| it.0.rsplit_once('_'));
        Self { name: student.map_or(&*name, |it| it.0).to_owned(), path, _within: within }
    }

    pub fn open(&self) -> Result<Unpacked, Problem> {
        let (mut path, mut unpacked) = (self.path.clone(), Vec::new());
        for _ in 0..DEEPEST_WRAPPING {
            if is_a_zip(&path) {
                let folder = unpack_file(&path)?;
                path = folder.path().to_owned();
                unpacked.push(folder);
            } else if let [only] = entries(&path).as_slice()
                && !has_a_history(&path)
                && (only.is_dir() || is_a_zip(only) || is_a_bundle(only))
            {
                path = only.clone();
            }
        }
        let is_only_a_history =
            is_a_bundle(&path) || is_a_repository(&path) && !path.join(".git").exists();
        let history = match is_only_a_history {
            true => Some(Record::open(&path)?),
            false => has_a_history(&path).then(|| Record::open(&path).ok()).flatten(),
        };
        let copy = history.as_ref().filter(|_| is_only_a_history).map(last_files).transpose()?;
        let path = copy.as_ref().map_or(path, |it| it.path().to_owned());
        Ok(Unpacked { path, history, _unpacked: unpacked, _copy: copy })
    }
}

/// The files that the learner was left with.
fn last_files(record: &Record) -> Result<Scratch, Problem> {
    Scratch::of(&record.standing().ok_or(Problem::new("it has no steps"))?.snapshot, None)
}

/// `None` if the folder is one student's.
fn class_in(folder: &Path, depth: usize) -> Option<Vec<PathBuf>> {
    let entries = entries(folder);
    let packed = entries.iter().filter(|it| is_a_zip(it) || is_a_bundle(it) || has_a_history(it));
    let works = entries.iter().filter(|it| it.is_dir() || Language::of_file(it).is_some());
    match entries.as_slice() {
        _ if Store::is_at(folder) => None,
        _ if packed.clone().count() > 1 => Some(entries),
        _ if is_a_project(folder, &entries) => None,
        [only] => class_in(only, depth.checked_sub(1)?),
        _ if packed.chain(works).count() > 1 => Some(entries),
        _ => None,
    }
}

fn is_a_project(folder: &Path, entries: &[PathBuf]) -> bool {
    let name = |path: &PathBuf| PathBuf::from(path.file_name().unwrap_or_default());
    let is_a_sign = |path: &PathBuf| {
        OF_A_PROJECT.cover(&name(path), path.is_dir())
            || path.is_dir() && is_test_file(name(path).join("_"))
    };
    // Among many files, one that is named like a test is more likely one student's.
    let (tests, others): (Vec<_>, Vec<_>) = entries.iter().partition(|it| is_test_file(name(it)));
    let is_tested = !tests.is_empty() && others.len() <= tests.len() + 2;
    is_a_repository(folder) || is_tested || entries.iter().any(is_a_sign) || use_each_other(entries)
}

/// Whether most of these sources import another or name its class, or are so named.
fn use_each_other(entries: &[PathBuf]) -> bool {
    let sources = Vec::from_iter(entries.iter().filter(|it| Language::of_file(it).is_some()));
    let stems = HashMap::<&str, usize>::from_iter(
        sources.iter().zip(0..).filter_map(|(it, place)| Some((it.file_stem()?.to_str()?, place))),
    );
    let mut is_linked = vec![false; sources.len()];
    for (user, path) in sources.iter().enumerate() {
        let Ok(source) = Source::read(path, MAX_FILE_BYTES) else { continue };
        for line in source.text().lines() {
            let imports = ["import", "require", "mod ", "#load"].iter().any(|it| line.contains(it));
            let words = line.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
            let named =
                words.filter(|it| imports || it.len() > 2 && it.starts_with(char::is_uppercase));
            for &used in named.filter_map(|it| stems.get(it)).filter(|&&it| it != user) {
                (is_linked[user], is_linked[used]) = (true, true);
            }
        }
    }
    is_linked.iter().filter(|&&it| it).count() * 2 > sources.len()
}

/// In the order of their names. A file has none.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let is_work = |entry: &fs::DirEntry| {
        let (name, path) = (PathBuf::from(entry.file_name()), entry.path());
        (path.is_file() || path.is_dir())
            && !LITTER.cover(&name, path.is_dir())
            && !is_build_output(&name, path.is_dir())
    };
    let mut paths = Vec::from_iter(
        fs::read_dir(folder).into_iter().flatten().flatten().filter(is_work).map(|it| it.path()),
    );
    paths.sort();
    paths
}

fn has_a_history(folder: &Path) -> bool {
    is_a_repository(folder) || Store::is_at(folder)
}

fn is_a_zip(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

fn is_a_bundle(path: &Path) -> bool {
    Handout::Bundle.is_in(path)
        || path.is_file() && path.extension().is_some_and(|it| it == "bunkai")
}
