//! Adds to a record. Nothing that is there is ever changed, and a step's file is written last, so
//! a kill or a full disk at any moment leaves every finished step whole.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::format::{Settings, StoredStep};
use super::store::{BODIES, SETTINGS, STEPS, StepFile};
use super::{Judgement, Revert, Step, Store};
use crate::judge::Behaviour;
use crate::problem::Problem;
use crate::record::snapshot::Body;
use crate::system::atomic::{self, Draft, Lock};

const DRAFTS: &str = "drafts";
const LOCK: &str = "lock";

/// The sole right to write to a store, until it is dropped.
pub struct Writer<'a> {
    store: &'a Store,
    _lock: Lock,
}

impl Store {
    /// Waits for any other bunkai to finish writing.
    pub fn writer(&self) -> Result<Writer<'_>, Problem> {
        own_folder(&self.root())?;
        let lock = self.path(LOCK);
        let lock = Lock::acquire(&lock).map_err(|error| Problem::io("lock", &lock, &error))?;
        for name in [STEPS, BODIES, DRAFTS] {
            own_folder(&self.path(name))?;
        }
        // Under the lock, any draft is one that a killed bunkai left behind.
        for draft in fs::read_dir(self.path(DRAFTS)).into_iter().flatten().flatten() {
            fs::remove_file(draft.path()).ok();
        }
        Ok(Writer { store: self, _lock: lock })
    }
}

impl Writer<'_> {
    pub fn set_settings(&self, settings: &Settings) -> Result<(), Problem> {
        self.put(&self.store.path(".gitignore"), b"*\n")?;
        self.put_json(&self.store.path(SETTINGS), settings)
    }

    /// Gives `step` the next number, and records it. Its bodies must have been kept.
    pub fn append(&self, step: &mut Step) -> Result<(), Problem> {
        let last = self.store.step_files()?.last().map_or(0, |&(number, _)| number);
        step.number =
            last.checked_add(1).ok_or(Problem::new("the record has run out of step numbers"))?;
        self.put_json(&self.store.path_of(step.number, StepFile::Step), &StoredStep::of(step))
    }

    pub fn set_verdict(&self, number: u32, verdict: &Judgement) -> Result<(), Problem> {
        self.put_json(&self.store.path_of(number, StepFile::Verdict), verdict)
    }

    pub fn set_behaviour(&self, number: u32, behaviour: &Behaviour) -> Result<(), Problem> {
        self.put_json(&self.store.path_of(number, StepFile::Behaviour), behaviour)
    }

    pub fn set_audit(&self, number: u32, audit: &super::Thoroughness) -> Result<(), Problem> {
        self.put_json(&self.store.path_of(number, StepFile::Audit), audit)
    }

    pub fn set_revert(&self, number: u32, revert: Revert) -> Result<(), Problem> {
        self.put_json(&self.store.path_of(number, StepFile::Revert), &revert)
    }

    /// Where a file can be prepared, out of the learner's sight.
    pub fn drafts(&self) -> PathBuf {
        self.store.path(DRAFTS)
    }

    /// A body that is there but damaged is written again, which also mends the older steps.
    pub fn keep_bodies<'b>(
        &self,
        bodies: impl IntoIterator<Item = &'b Body>,
    ) -> Result<(), Problem> {
        let mut seen = HashSet::new();
        let is_new = |body: &&Body| seen.insert(body.hash().clone()) && !self.store.holds(body);
        let new: Vec<&Body> = bodies.into_iter().filter(is_new).collect();
        if new.is_empty() {
            return Ok(());
        }
        let keep = |body: &&Body| self.place(&self.store.body_path(body.hash()), body.bytes());
        atomic::write_each(&new, keep).into_iter().collect::<Result<(), _>>()?;
        sync(&self.store.path(BODIES))
    }

    fn put_json(&self, path: &Path, value: &impl Serialize) -> Result<(), Problem> {
        let text = serde_json::to_string_pretty(value).map_err(Problem::new)? + "\n";
        self.put(path, text.as_bytes())
    }

    fn put(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        self.place(path, bytes)?;
        path.parent().map_or(Ok(()), sync)
    }

    fn place(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let placed = Draft::new(&self.drafts(), bytes, None).and_then(|draft| draft.place(path));
        placed.map_err(|error| Problem::io("write", path, &error))
    }
}

fn sync(folder: &Path) -> Result<(), Problem> {
    atomic::sync_folder(folder).map_err(|error| Problem::io("write", folder, &error))
}

/// Makes the folder, or finds it there. A link in its place could send writes anywhere.
fn own_folder(path: &Path) -> Result<(), Problem> {
    match fs::create_dir(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            Err(Problem::io("create", path, &error))
        }
        _ if fs::symlink_metadata(path).is_ok_and(|found| found.is_dir()) => Ok(()),
        _ => Err(Problem::new(format!("{} is a link or a file, not a folder", path.display()))
            .help("bunkai writes only inside the practice folder: put a real folder there")),
    }
}
