//! How the practice commands reach a record, and what they warn of on the way.

use std::path::Path;
use std::time::Duration;

use crate::practice::verdicts::{self, Checker};
use crate::problem::Problem;
use crate::record::{Record, Store};
use crate::terminal::{self, ProgressLine};

/// How long a command that shows verdicts waits for those that are being worked out.
const VERDICT_PATIENCE: Duration = Duration::from_secs(60);

/// Opens a practice folder or a bundle once its verdicts are in, and warns of any damage.
pub fn open_record(path: &Path) -> Result<Record, Problem> {
    if path.is_dir() && Store::is_around(path) {
        wait_for_verdicts(&Store::find(path)?);
    }
    let record = Record::open(path)?;
    warn_of(&record.damage);
    Ok(record)
}

/// Waits a while for any check that is under way. It starts none.
pub fn wait_for_verdicts(store: &Store) {
    let progress = ProgressLine::new();
    let show = || progress.show(|| "waiting for the verdicts on the last green steps".to_owned());
    let are_in = verdicts::wait(store, VERDICT_PATIENCE, show);
    drop(progress);
    let checker = store.settings().ok().and_then(|settings| Checker::new(store, &settings));
    if !are_in {
        terminal::warn("some green steps are still being checked, and have no verdict yet");
    } else if checker.is_some_and(|checker| checker.is_behind() == Ok(true)) {
        let folder = store.folder().display();
        terminal::warn(&format!(
            "the last green step has no verdict: run `bunkai verdict` in {folder}"
        ));
    }
}

/// The store of the practice folder that the command was given in, at any depth.
pub fn store_here() -> Result<Store, Problem> {
    Store::find(Path::new("."))
}

/// `chosen`, or else the last green step. A damaged step on the way back is named.
pub fn chosen_or_last_green(store: &Store, chosen: Option<u32>) -> Result<u32, Problem> {
    let mut reader = store.reader()?;
    let found = chosen.or_else(|| reader.last_green());
    warn_of(&reader.damage);
    found.ok_or(Problem::new("no step is green yet").help("`bunkai log` lists the steps"))
}

pub fn warn_of(sentences: &[String]) {
    sentences.iter().for_each(|sentence| terminal::warn(sentence));
}
