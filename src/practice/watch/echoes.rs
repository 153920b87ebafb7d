//! A save during a run starts another run. If the tests themselves write a file, that never ends.
//!
//! Nothing says who wrote a file, so this goes by which file it is and how often it happens.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::language::Language;
use crate::record::snapshot::{FilePath, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likely {
    /// It is source code that was there before the run, or has been saved between runs.
    Work,
    /// It first appeared during a run and is no source code, or it was written but not changed.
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

    /// Whether the files `written` during a run, which made `now` of `tested`, call for another.
    pub fn call_for_a_run(
        &mut self,
        tested: &Snapshot,
        now: &Snapshot,
        written: &BTreeSet<FilePath>,
    ) -> bool {
        let sort = |path| match tested.files.get(path) {
            Some(file) if now.files.get(path) == Some(file) => Likely::Output,
            _ => self.sort(tested, path),
        };
        let sorts: BTreeSet<Likely> = written.iter().map(sort).collect();
        let streak = |sort| self.streaks.get(&sort).map_or(1, |runs| runs.saturating_add(1));
        self.streaks = sorts.into_iter().map(|sort| (sort, streak(sort))).collect();
        self.streaks.iter().any(|(sort, &runs)| runs <= sort.reruns())
    }

    fn sort(&mut self, tested: &Snapshot, path: &FilePath) -> Likely {
        let is_source = Language::of_file(Path::new(path.as_str())).is_some();
        let first_guess = match (is_source, tested.files.contains_key(path)) {
            (true, true) => Likely::Work,
            (false, false) => Likely::Output,
            _ => Likely::Either,
        };
        *self.known.entry(path.clone()).or_insert(first_guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::snapshot::{Body, File};

    fn with_diamond(code: &str) -> Snapshot {
        let file = File { body: Body::new(code.as_bytes().to_vec()), mode: 0o644 };
        Snapshot { files: [("diamond.py".parse().unwrap(), file)].into(), ..Snapshot::default() }
    }

    fn paths(names: &[&str]) -> BTreeSet<FilePath> {
        names.iter().map(|name| name.parse().unwrap()).collect()
    }

    fn reruns(echoes: &mut Echoes, written: &[&str]) -> usize {
        let (tested, now) = (with_diamond("old"), with_diamond("new"));
        (0..100).take_while(|_| echoes.call_for_a_run(&tested, &now, &paths(written))).count()
    }

    #[test]
    fn a_report_that_the_tests_write_stops_starting_runs_but_a_save_still_does() {
        let mut echoes = Echoes::default();
        assert_eq!(reruns(&mut echoes, &["report.xml"]), 1);
        assert_eq!(reruns(&mut echoes, &["report-2.xml"]), 0);
        assert_eq!(reruns(&mut echoes, &["report.xml", "diamond.py"]), 50);
    }

    #[test]
    fn source_code_that_the_tests_make_or_write_unchanged_soon_stops_starting_runs() {
        assert_eq!(reruns(&mut Echoes::default(), &["coverage/sorter.js"]), 5);
        let (mut echoes, same) = (Echoes::default(), with_diamond("same"));
        let calls = [(); 2].map(|()| echoes.call_for_a_run(&same, &same, &paths(&["diamond.py"])));
        assert_eq!(calls, [true, false]);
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
