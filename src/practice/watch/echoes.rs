//! A save during a run starts another run. If the tests themselves write a file, that never ends.
//!
//! Nothing says who wrote a file, so this goes by how often it happens and by which file it is.

use std::collections::BTreeSet;
use std::path::Path;

use crate::language::Language;
use crate::practice::snapshot::FilePath;

/// The runs in a row that may each be started by a write during the last: to a file that the
/// learner seems to edit, and to any other.
const RERUNS_FOR_WORK: u32 = 50;
const RERUNS_FOR_OTHERS: u32 = 3;

#[derive(Default)]
pub struct Echoes {
    edited: BTreeSet<FilePath>,
    /// The runs in a row during which something was written, and during which work was.
    streak: u32,
    work_streak: u32,
}

impl Echoes {
    /// What changes between runs is the learner's doing.
    pub fn saved_between_runs(&mut self, paths: impl IntoIterator<Item = FilePath>) {
        self.edited.extend(paths);
    }

    /// Whether `written`, the files written during a run, call for another.
    pub fn call_for_a_run(&mut self, written: &BTreeSet<FilePath>) -> bool {
        let is_work = |path: &FilePath| {
            self.edited.contains(path) || Language::of_file(Path::new(path.as_str())).is_some()
        };
        let lengthen = |streak: u32, goes_on| if goes_on { streak.saturating_add(1) } else { 0 };
        self.work_streak = lengthen(self.work_streak, written.iter().any(is_work));
        self.streak = lengthen(self.streak, !written.is_empty());
        (1..=RERUNS_FOR_WORK).contains(&self.work_streak)
            || (1..=RERUNS_FOR_OTHERS).contains(&self.streak)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(names: &[&str]) -> BTreeSet<FilePath> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn reruns(echoes: &mut Echoes, written: &[&str]) -> usize {
        (0..100).take_while(|_| echoes.call_for_a_run(&paths(written))).count()
    }

    #[test]
    fn a_report_that_the_tests_write_soon_stops_starting_runs() {
        let mut echoes = Echoes::default();
        assert_eq!(reruns(&mut echoes, &["report.xml"]), 3);
        assert!(echoes.call_for_a_run(&paths(&["report.xml", "diamond.py"])));
        assert!(!echoes.call_for_a_run(&paths(&["report.xml"])));
    }

    #[test]
    fn a_learner_may_save_during_run_after_run() {
        let mut echoes = Echoes::default();
        echoes.saved_between_runs(paths(&["Diamond.hs"]));
        assert_eq!(reruns(&mut echoes, &["Diamond.hs"]), 50);
        assert_eq!(reruns(&mut echoes, &[]), 0);
        assert_eq!(reruns(&mut echoes, &["Diamond.hs"]), 50);
    }
}
