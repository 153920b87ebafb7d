//! Brings back the files of an earlier step, without losing those that they replace.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use jiff::Timestamp;

use crate::language::is_test_file;
use crate::problem::Problem;
use crate::record::diff::FileStatus;
use crate::record::snapshot::{
    File, FilePath, IgnoreRules, Scan, Skip, Snapshot, file_at, is_never_recorded,
};
use crate::record::{Revert, Step, Store, Writer};
use crate::system::atomic::{self, Draft};
use crate::words::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everything,
    KeepTests,
}

/// What a revert really did.
#[derive(Debug)]
pub struct Reverted {
    pub to: u32,
    /// The step that holds what was replaced. `None` if nothing had to be.
    pub kept_as: Option<u32>,
    pub changes: Vec<(FilePath, FileStatus)>,
    /// The files that still differ from the step's, each with the reason.
    pub left_alone: Vec<(FilePath, String)>,
    /// The folder as the revert left it.
    pub snapshot: Snapshot,
}

pub fn revert(store: &Store, to: u32, scope: Scope) -> Result<Reverted, Problem> {
    let writer = store.writer()?;
    let now = Scan::of(store.folder())?.snapshot;
    writer.keep_bodies(now.bodies())?;
    let target = whole(store.step(to)?)?;
    let RevertPlan { paths, left_alone } = RevertPlan::new(store.folder(), &now, &target, scope);
    let mut reverted =
        Reverted { to, kept_as: None, changes: Vec::new(), left_alone, snapshot: now };
    if paths.is_empty() {
        return Ok(reverted);
    }

    let kept_as = keep(store, &writer, &reverted.snapshot)?;
    // Every new file is on disk before the first old one goes, so a full disk changes nothing.
    let restorations = prepare(&writer, &paths, &target)?;
    for restoration in restorations {
        reverted.apply(store.folder(), restoration, &target).map_err(|problem| {
            problem.help(format!("the revert is unfinished; `bunkai revert {kept_as}` undoes it"))
        })?;
    }
    reverted.sync(store.folder())?;
    if !reverted.changes.is_empty() {
        reverted.kept_as = Some(kept_as);
        writer.set_revert(kept_as, Revert { to, kept_tests: Some(scope == Scope::KeepTests) })?;
    }
    Ok(reverted)
}

/// Half of a step, mixed with today's files, would be a state that nobody asked for.
fn whole(step: Step) -> Result<Snapshot, Problem> {
    let skipped = step.snapshot.skipped.iter();
    let lost: Vec<_> =
        skipped.filter(|(_, why)| **why == Skip::Damaged).map(|(path, _)| path).collect();
    if lost.is_empty() {
        return Ok(step.snapshot);
    }
    Err(Problem::new(format!("step {} is damaged: it has lost {}", step.number, list(lost, "and")))
        .help("nothing was changed; `bunkai log` shows the other steps"))
}

/// The number of a step that holds `now`: the latest if it does, or else a new one.
fn keep(store: &Store, writer: &Writer, now: &Snapshot) -> Result<u32, Problem> {
    if let Some(latest) = store.reader()?.next_back().filter(|step| step.snapshot == *now) {
        return Ok(latest.number);
    }
    let mut step = Step::new(Timestamp::now(), now.clone());
    writer.append(&mut step)?;
    Ok(step.number)
}

#[derive(Default)]
struct RevertPlan {
    paths: Vec<FilePath>,
    left_alone: Vec<(FilePath, String)>,
}

impl RevertPlan {
    fn new(folder: &Path, now: &Snapshot, target: &Snapshot, scope: Scope) -> Self {
        let mut plan = Self::default();
        let (ignored_now, ignored_then) = (IgnoreRules::of(now), IgnoreRules::of(target));
        for path in now.changed_paths(target) {
            if scope == Scope::KeepTests && is_test_file(path.as_str()) {
                plan.leave(path, "tests are kept");
            } else if !path.is_allowed_here() {
                plan.leave(path, "Windows does not allow its name");
            } else if is_never_recorded(Path::new(path.as_str()), false) {
                plan.leave(path, "such a file is never recorded");
            } else if !target.files.contains_key(path) && ignored_then.ignore(path) {
                plan.leave(path, "that step's .gitignore lists it");
            } else if ignored_now.would_expose(path, &ignored_then, folder) {
                plan.leave(path, "the older one would let an ignored file be recorded");
            } else {
                plan.paths.push(path.clone());
            }
        }
        for (path, why) in now.skipped.iter().chain(&target.skipped) {
            plan.leave(path, why);
        }
        plan.left_alone.sort();
        plan.left_alone.dedup_by(|(a, _), (b, _)| a == b);
        plan
    }

    fn leave(&mut self, path: &FilePath, why: impl ToString) {
        self.left_alone.push((path.clone(), why.to_string()));
    }
}

/// With no file, it is a deletion.
struct Restoration {
    path: FilePath,
    file: Option<(File, Draft)>,
}

/// Deletions come first, since a file may be in the way of a folder, or a folder of a file.
fn prepare(
    writer: &Writer,
    paths: &[FilePath],
    target: &Snapshot,
) -> Result<Vec<Restoration>, Problem> {
    let draft = |file: &File| {
        Draft::new(&writer.drafts(), file.body.bytes(), atomic::permissions(file.mode))
            .map(|draft| (file.clone(), draft))
    };
    let restoration = |path: &FilePath| match target.files.get(path).map(draft).transpose() {
        Ok(file) => Ok(Restoration { path: path.clone(), file }),
        Err(error) => {
            Err(Problem::io("restore", path.as_str().as_ref(), &error).help("nothing was changed"))
        }
    };
    let mut restorations =
        atomic::write_each(paths, restoration).into_iter().collect::<Result<Vec<_>, _>>()?;
    restorations.sort_by_key(|restoration| restoration.file.is_some());
    Ok(restorations)
}

impl Reverted {
    fn apply(
        &mut self,
        folder: &Path,
        Restoration { path, file }: Restoration,
        target: &Snapshot,
    ) -> Result<(), Problem> {
        let recorded = self.snapshot.files.get(&path);
        if let Some(why) = obstacle(folder, &path, recorded) {
            self.left_alone.push((path, why.to_owned()));
            return Ok(());
        }
        let status = FileStatus::of(recorded, file.as_ref().map(|(file, _)| file));
        let failure = |error| Problem::io("restore", &path.under(folder), &error);
        if let Some((file, draft)) = file {
            restore(folder, &path, draft).map_err(failure)?;
            self.snapshot.files.insert(path.clone(), file);
        } else {
            delete(folder, &path, target).map_err(failure)?;
            self.snapshot.files.remove(&path);
        }
        self.changes.push((path, status));
        Ok(())
    }

    /// Once for each folder that has had a file restored.
    fn sync(&self, folder: &Path) -> Result<(), Problem> {
        let restored = self.changes.iter().filter(|(_, status)| *status != FileStatus::Deleted);
        let places: Vec<_> = restored.map(|(path, _)| path.under(folder)).collect();
        let parents: BTreeSet<_> = places.iter().filter_map(|place| place.parent()).collect();
        parents.into_iter().try_for_each(|parent| {
            atomic::sync_folder(parent).map_err(|error| Problem::io("write", parent, &error))
        })
    }
}

/// Only what has been recorded may be replaced, and only inside `folder`.
fn obstacle(folder: &Path, path: &FilePath, recorded: Option<&File>) -> Option<&'static str> {
    let found = |path: &FilePath| fs::symlink_metadata(path.under(folder)).ok();
    if path.folders().filter_map(|above| found(&above)).any(|above| !above.is_dir()) {
        Some("a link or a file stands where its folder was")
    } else if recorded.is_none() && found(path).is_some() {
        Some("something that is not recorded stands in its place")
    } else if recorded != file_at(&path.under(folder)).as_ref() {
        Some("it was saved during the revert")
    } else {
        None
    }
}

/// The draft is new, so a build tool that goes by modification times will notice the file.
fn restore(folder: &Path, path: &FilePath, draft: Draft) -> io::Result<()> {
    let place = path.under(folder);
    fs::create_dir_all(place.parent().unwrap_or(folder))?;
    draft.place(&place)
}

/// Takes with it the folders that it leaves empty, but not one that `target` is about to fill:
/// a shell or an editor that is in a folder does not follow it when it is made again.
fn delete(folder: &Path, path: &FilePath, target: &Snapshot) -> io::Result<()> {
    fs::remove_file(path.under(folder))?;
    for above in path.folders().rev() {
        if target.has_folder(&above) || fs::remove_dir(above.under(folder)).is_err() {
            break;
        }
    }
    Ok(())
}
