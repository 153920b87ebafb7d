//! A save during a run starts another run. If the tests themselves write a file, that never ends.
//!
//! Nothing says who wrote a file, so this goes by which file it is and how often it happens.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::language::Language;
use crate::record::snapshot::{FilePath, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likely {
    /// It is source code, or has been saved between runs.
    Work,
    /// It first appeared during a run.
    Output,
    Either,
}

impl Likely {
    /// The runs in a row that may each be started by such a file, written during the last.
    fn reruns(self) -> u32 {
        match self {
            Self::Work => 50,
            Self::Either => 5,
            Self::Output => 1,
        }
    }
}

#[derive(Default)]
pub struct Echoes {
    known: BTreeMap<FilePath, Likely>,
    /// For each sort of file, the runs in a row during which one was written.
    streaks: BTreeMap<Likely, u32>,
}

impl Echoes {
    pub fn saved_between_runs(&mut self, paths: impl IntoIterator<Item = FilePath>) {
        self.known.extend(paths.into_iter().map(|path| (path, Likely::Work)));
    }

    /// Whether the files `written` during the run that tested `tested` call for another.
    pub fn call_for_a_run(&mut self, tested: &Snapshot, written: &BTreeSet<FilePath>) -> bool {
        let sorts: BTreeSet<Likely> = written.iter().map(|path| self.sort(tested, path)).collect();
        let streak = |sort| self.streaks.get(&sort).map_or(1, |runs| runs.saturating_add(1));
        self.streaks = sorts.into_iter().map(|sort| (sort, streak(sort))).collect();
        self.streaks.iter().any(|(sort, &runs)| runs <= sort.reruns())
    }

    fn sort(&mut self, tested: &Snapshot, path: &FilePath) -> Likely {
        let first_guess = || match Language::of_file(Path::new(path.as_str())) {
            Some(_) => Likely::Work,
            None if tested.files.contains_key(path) => Likely::Either,
            None => Likely::Output,
        };
        *self.known.entry(path.clone()).or_insert_with(first_guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(names: &[&str]) -> BTreeSet<FilePath> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn reruns(echoes: &mut Echoes, written: &[&str]) -> usize {
        (0..100)
            .take_while(|_| echoes.call_for_a_run(&Snapshot::default(), &paths(written)))
            .count()
    }

    #[test]
    fn a_report_that_the_tests_write_stops_starting_runs_but_a_save_still_does() {
        let mut echoes = Echoes::default();
        assert_eq!(reruns(&mut echoes, &["report.xml"]), 1);
        assert_eq!(reruns(&mut echoes, &["report-2.xml"]), 0);
        assert_eq!(reruns(&mut echoes, &["report.xml", "diamond.py"]), 50);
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
