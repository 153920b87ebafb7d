//! The orders of a file, gathered from lines that need not be adjacent.
//!
//! A **run** is adjacent lines of one order. Runs are only noted while the file is read, and those
//! of one name are joined at the end by sorting, which is much quicker than a million look-ups.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;

#[derive(Debug, Default)]
pub struct Ledger {
    /// The name of every run, one after another.
    names: String,
    runs: Vec<OrderRun>,
    lines: Vec<LedgerLine>,
    books: u128,
}

#[derive(Debug)]
struct OrderRun {
    name: Range<usize>,
    offset: usize,
}

#[derive(Debug)]
struct LedgerLine {
    run: usize,
    title: usize,
    copies: u64,
}

/// One order, with all its lines.
pub struct Order<'a> {
    pub name: &'a str,
    /// Where in the file it is first named.
    pub offset: usize,
    lines: &'a [LedgerLine],
}

impl Ledger {
    pub(super) fn is_in_run_of(&self, name: &str) -> bool {
        self.runs.last().is_some_and(|run| self.name(run) == name)
    }

    pub(super) fn start_run(&mut self, name: &str, offset: usize) {
        let start = self.names.len();
        self.names.push_str(name);
        self.runs.push(OrderRun { name: start..self.names.len(), offset });
    }

    /// Adds a line to the newest run.
    pub(super) fn add(&mut self, title: usize, copies: u64) {
        self.books += u128::from(copies);
        self.lines.push(LedgerLine { run: self.runs.len().saturating_sub(1), title, copies });
    }

    /// Moves every line to the first run of its order, and there next to others of its title.
    pub(super) fn gathered(mut self) -> Self {
        if !self.names_only_rise() {
            let first_runs = self.first_runs();
            self.lines.iter_mut().for_each(|line| line.run = first_runs[line.run]);
            self.lines.sort_unstable_by_key(|line| line.run);
        }
        for lines in self.lines.chunk_by_mut(|one, other| one.run == other.run) {
            lines.sort_unstable_by_key(|line| line.title);
        }
        self
    }

    /// As in most files: `A-9`, `A-10`, `A-11`. Then no name comes twice.
    fn names_only_rise(&self) -> bool {
        self.runs.iter().map(|run| (run.name.len(), self.name(run))).is_sorted_by(|a, b| a < b)
    }

    /// For each run, the first that has the same name.
    fn first_runs(&self) -> Vec<usize> {
        let hasher = RandomState::default();
        let hashes = self.runs.iter().map(|run| hasher.hash_one(self.name(run)));
        let mut by_hash: Vec<(u64, usize)> = hashes.zip(0..).collect();
        by_hash.sort_unstable_by_key(|&(hash, _)| hash);

        let name = |&(_, run): &(u64, usize)| self.name(&self.runs[run]);
        let mut first_runs: Vec<usize> = (0..self.runs.len()).collect();
        for alike in by_hash.chunk_by_mut(|one, other| one.0 == other.0).filter(|it| it.len() > 1) {
            alike.sort_unstable_by_key(|entry| (name(entry), entry.1));
            for namesakes in alike.chunk_by(|one, other| name(one) == name(other)) {
                namesakes.iter().for_each(|&(_, run)| first_runs[run] = namesakes[0].1);
            }
        }
        first_runs
    }

    /// In the order in which they were first named.
    pub fn orders(&self) -> impl DoubleEndedIterator<Item = Order<'_>> {
        self.lines.chunk_by(|one, other| one.run == other.run).map(|lines| {
            let run = &self.runs[lines[0].run];
            Order { name: self.name(run), offset: run.offset, lines }
        })
    }

    pub(super) fn lines(&self) -> usize {
        self.lines.len()
    }

    /// In all the orders together.
    pub fn books(&self) -> u128 {
        self.books
    }

    fn name(&self, run: &OrderRun) -> &str {
        &self.names[run.name.clone()]
    }
}

impl Order<'_> {
    pub fn books(&self) -> u64 {
        copies_in(self.lines)
    }

    /// Each title that it has copies of, once.
    pub fn copies(&self) -> impl Iterator<Item = (usize, u64)> {
        let by_title = self.lines.chunk_by(|one, other| one.title == other.title);
        by_title.map(|lines| (lines[0].title, copies_in(lines))).filter(|&(_, copies)| copies > 0)
    }
}

fn copies_in(lines: &[LedgerLine]) -> u64 {
    lines.iter().map(|line| line.copies).fold(0, u64::saturating_add)
}
