//! Counts the changed lines that no refactoring explains.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::align::{differences, stretches};
use super::code::{Role, Term};
use super::edit::{Edit, Work};
use super::files::{File, FilePair};
use super::rules::format::is_reworded;
use super::unit::Unit;

/// Counting has work of its own, since the rules may have used up theirs.
const MAX_WORK: usize = 20_000_000;

/// By path, the bytes that still differ when every refactoring has been undone.
type Unexplained<'a> = HashMap<&'a str, Vec<Range<usize>>>;

pub fn unexplained(edit: &Edit) -> usize {
    let work = Work::new(MAX_WORK);
    let leftovers = leftovers(edit, &work);
    let count = |pair: &FilePair| -> usize {
        let sides =
            [&pair.old, &pair.new].into_iter().zip(changed_lines(pair, &work)).zip(&leftovers);
        let counts = sides.map(|((file, lines), leftovers)| match file {
            Some(file) if file.code.is_some() && !edit.found.is_empty() => {
                leftovers.get(file.path).map_or(0, |spans| count_within(file, &lines, spans))
            }
            _ => lines.len(),
        });
        counts.sum()
    };
    edit.files.iter().filter(|pair| pair.is_changed()).map(count).sum()
}

fn leftovers<'a>(edit: &Edit<'a>, work: &Work) -> [Unexplained<'a>; 2] {
    let mut leftovers = [Unexplained::new(), Unexplained::new()];
    // An import follows from the rest of the step.
    let mut leave = |side: usize, unit: &Unit<'a>, term: &Term| {
        if !term.is(Role::Import) {
            leftovers[side].entry(unit.file.path).or_default().push(term.span.clone());
        }
    };
    for (old, new) in edit.pairs() {
        if old.is_function() && edit.is_in_place(old, new) && is_reworded(old, new) {
            leave(0, old, &old.written);
            leave(1, new, &new.written);
        }
        let [a, b] = [old, new]
            .map(|it| it.term.rewritten(&mut |it| it.is(Role::Import).then(Term::nothing)));
        for difference in differences(&a, &b, work).iter().filter(|it| it.is_replacement) {
            leave(0, old, &difference.old);
            leave(1, new, &difference.new);
        }
    }
    for (side, version) in [&edit.old, &edit.new].into_iter().enumerate() {
        for unit in version.iter().filter(|unit| unit.partner.is_none()) {
            match (unit.is_function(), unit.is_explained) {
                (true, true) => {}
                (true, false) => leave(side, unit, &unit.written),
                (false, is_explained) => {
                    let header = (!is_explained).then(|| unit.term.part(0));
                    unit.body()
                        .parts
                        .iter()
                        .chain(&header)
                        .for_each(|term| leave(side, unit, term));
                }
            }
        }
    }
    leftovers
}

/// The bytes of each removed line, and of each added one.
fn changed_lines(pair: &FilePair, work: &Work) -> [Vec<Range<usize>>; 2] {
    let [old, new] = [&pair.old, &pair.new].map(|file| {
        let lines = file.iter().flat_map(|file| file.text.split_inclusive('\n'));
        let placed = lines
            .scan(0, |end, line| Some((std::mem::replace(end, *end + line.len())..*end, line)));
        placed.collect::<Vec<_>>()
    });
    let digest = |(_, line): &(Range<usize>, &str)| FixedState::default().hash_one(line);
    let (mut removed, mut added) = (Vec::new(), Vec::new());
    for (_, olds, news) in stretches(&old, &new, digest, work).into_iter().filter(|it| !it.0) {
        removed.extend(old[olds].iter().map(|line| line.0.clone()));
        added.extend(new[news].iter().map(|line| line.0.clone()));
    }
    [removed, added]
}

/// How many of the lines, other than blank ones, touch one of the spans.
fn count_within(file: &File, lines: &[Range<usize>], spans: &[Range<usize>]) -> usize {
    let mut spans: Vec<_> = spans.iter().filter(|span| !span.is_empty()).collect();
    spans.sort_by_key(|span| span.start);
    let (mut spans, mut reach) = (spans.into_iter().peekable(), 0);
    let is_touched = |line: &&Range<usize>| {
        while let Some(span) = spans.next_if(|span| span.start < line.end) {
            reach = reach.max(span.end);
        }
        reach > line.start && file.text.get((*line).clone()).is_some_and(|it| !it.trim().is_empty())
    };
    lines.iter().filter(is_touched).count()
}
