//! An edit: its two versions as the rules work on them, and the refactorings found so far.

use std::cell::Cell;
use std::collections::HashSet;

use super::code::Term;
use super::files::FilePair;
use super::name::{Kind, Refactoring};
use super::unit::{Unit, Version};

/// About a second's worth. A step of a kata takes a thousandth of it.
const MAX_WORK: usize = 40_000_000;

/// Counts the terms that are looked at. When it has run out, no rule finds anything more.
pub struct Work(Cell<usize>);

impl Work {
    pub fn new(limit: usize) -> Self {
        Self(Cell::new(limit))
    }

    /// `None` if there is not enough left.
    pub fn spend(&self, terms: usize) -> Option<()> {
        let left = self.0.get().checked_sub(terms);
        self.0.set(left.unwrap_or(0));
        left.map(drop)
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }
}

pub struct Edit<'a> {
    pub files: &'a [FilePair<'a>],
    pub old: Version<'a>,
    pub new: Version<'a>,
    pub work: Work,
    /// Whether `old` and `new` have changed places, so that an inlining looks like an extraction.
    pub is_reversed: bool,
    pub found: Vec<Refactoring>,
}

impl<'a> Edit<'a> {
    pub fn between(files: &'a [FilePair<'a>]) -> Self {
        let (old, new, work) = (Version::default(), Version::default(), Work::new(MAX_WORK));
        let mut edit = Self { files, old, new, work, is_reversed: false, found: Vec::new() };
        for pair in files {
            let old = pair.old.as_ref().and_then(|file| edit.old.add_file(file));
            let new = pair.new.as_ref().and_then(|file| edit.new.add_file(file));
            old.into_iter().zip(new).for_each(|(old, new)| edit.pair(old, new));
        }
        edit
    }

    pub fn pair(&mut self, old: usize, new: usize) {
        self.old[old].partner = Some(new);
        self.new[new].partner = Some(old);
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&Unit<'a>, &Unit<'a>)> {
        self.old.iter().filter_map(|old| Some((old, &self.new[old.partner?])))
    }

    /// The ids of the pairs that still differ.
    pub fn changed(&self) -> Vec<(usize, usize)> {
        let changed = self.pairs().filter(|(old, new)| old.term != new.term);
        changed.map(|(old, new)| (old.id, new.id)).collect()
    }

    /// For a search through both versions.
    pub fn spend_on_search(&self) -> Option<()> {
        self.work.spend(self.old.size() + self.new.size())
    }

    pub fn both_ways(&mut self, rule: fn(&mut Self)) {
        for _ in 0..2 {
            rule(self);
            std::mem::swap(&mut self.old, &mut self.new);
            self.is_reversed = !self.is_reversed;
        }
    }

    /// Each once, by kind and then by place.
    pub fn into_refactorings(mut self) -> Vec<Refactoring> {
        let mut seen = HashSet::new();
        self.found.retain(|it| seen.insert((it.sentence.clone(), it.file.clone())));
        self.found.sort_by(|a, b| (a.kind, &a.file, a.line).cmp(&(b.kind, &b.file, b.line)));
        self.found
    }
}

impl Unit<'_> {
    /// A refactoring at `place` in this unit's file.
    pub fn report(
        &self,
        place: &Term,
        kind: Kind,
        [from, to]: [&str; 2],
        sentence: String,
    ) -> Refactoring {
        let start = if place.span.is_empty() { self.written.span.start } else { place.span.start };
        let line = self.file.text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
        Refactoring {
            kind,
            from: from.into(),
            to: to.into(),
            file: self.file.path.into(),
            line,
            sentence,
        }
    }
}
