//! Finds where two terms differ.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use foldhash::fast::FixedState;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::code::{Role, Term};
use super::edit::Work;
use super::pattern::property;

/// Two unequal terms in the same place. One is `Nothing` where code was added or removed.
pub struct Difference {
    pub old: Term,
    pub new: Term,
    /// Whether one takes the other's place as a whole. If not, their parts' differences follow.
    pub is_replacement: bool,
}

pub fn differences(old: &Term, new: &Term, work: &Work) -> Vec<Difference> {
    let (mut found, mut waiting) = (Vec::new(), vec![(old.clone(), new.clone())]);
    while let Some((old, new)) = waiting.pop() {
        if old == new {
            continue;
        }
        let is_replacement = (old.role, &old.text) != (new.role, &new.text);
        if !is_replacement {
            let parts = match old.role {
                Role::Block | Role::List | Role::Text | Role::Other => {
                    paired(&old.parts, &new.parts, &LIKENESSES, work)
                }
                _ => in_order(&old.parts, &new.parts),
            };
            waiting.extend(parts.into_iter().rev());
        }
        found.push(Difference { old, new, is_replacement });
    }
    found
}

type Likeness = fn(&Term) -> u64;

/// Equal terms are paired first. Those between them are paired if only their names differ, then if
/// their first or second parts agree, and last if they have the same role.
const LIKENESSES: [Likeness; 5] = [
    |term| term.digest,
    |term| term.shape,
    |term| term.parts.first().unwrap_or(term).digest,
    |term| term.parts.get(1).unwrap_or(term).digest,
    |term| term.role as u64,
];

fn paired(old: &[Term], new: &[Term], likenesses: &[Likeness], work: &Work) -> Vec<(Term, Term)> {
    let is_open = old.len().min(new.len()) > 0 && old.len().max(new.len()) > 1;
    let Some((likeness, weaker)) = likenesses.split_first().filter(|_| is_open) else {
        return in_order(old, new);
    };
    let stretches = stretches(old, new, *likeness, work).into_iter();
    let pairs = stretches.flat_map(|(is_alike, olds, news)| match is_alike {
        true => in_order(&old[olds], &new[news]),
        false => paired(&old[olds], &new[news], weaker, work),
    });
    pairs.collect()
}

fn in_order(old: &[Term], new: &[Term]) -> Vec<(Term, Term)> {
    let at = |terms: &[Term], index| terms.get(index).cloned().unwrap_or_else(Term::nothing);
    (0..old.len().max(new.len())).map(|index| (at(old, index), at(new, index))).collect()
}

/// Cuts two lists into stretches that are alike and stretches that are not.
pub fn stretches<T>(
    old: &[T],
    new: &[T],
    key: impl Fn(&T) -> u64,
    work: &Work,
) -> Vec<(bool, Range<usize>, Range<usize>)> {
    let [old, new]: [Vec<u64>; 2] = [old, new].map(|items| items.iter().map(&key).collect());
    let [in_old, in_new]: [HashSet<_, FixedState>; 2] = [&old, &new].map(|it| it.iter().collect());
    // A diff takes about the length of the lists for each item that differs.
    let differing = in_old.symmetric_difference(&in_new).count() + 1;
    let cost = (old.len() + new.len()).saturating_mul(differing) / 16;
    if in_old.is_disjoint(&in_new) || cost > work.left() || work.spend(cost).is_none() {
        return vec![(false, 0..old.len(), 0..new.len())];
    }
    let stretches = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
    stretches.map(|it| (it.tag() == DiffTag::Equal, it.old_range(), it.new_range())).collect()
}

/// How much more often each term occurs in the old code than in the new.
pub struct Balance(HashMap<u64, isize, FixedState>);

impl Balance {
    pub fn of(old: &Term, new: &Term) -> Self {
        let mut counts = HashMap::default();
        for (code, sign) in [(old, 1), (new, -1)] {
            code.walk().for_each(|term| *counts.entry(term.digest).or_default() += sign);
        }
        Self(counts)
    }

    pub fn went(&self, term: &Term) -> bool {
        self.0.get(&term.digest).is_some_and(|&count| count > 0)
    }

    pub fn came(&self, term: &Term) -> bool {
        self.0.get(&term.digest).is_some_and(|&count| count < 0)
    }

    /// How many terms came or went.
    pub fn distance(&self) -> usize {
        self.0.values().map(|count| count.unsigned_abs()).sum()
    }
}

/// The names, literals and operators of some code.
pub fn words(code: &Term) -> impl Iterator<Item = &Term> {
    code.walk().filter(|it| match it.role {
        Role::Token => it.text.contains(char::is_alphanumeric),
        role => matches!(role, Role::Name | Role::Label | Role::Operator),
    })
}

/// Whether more of the words of `code` come from `source` than do not.
pub fn is_drawn_from(code: &Term, source: &Term) -> bool {
    let mut unused: HashMap<String, usize> = HashMap::new();
    words(source).for_each(|word| *unused.entry(property(&word.text)).or_default() += 1);
    let mut take = |word: &Term| {
        unused.get_mut(&property(&word.text)).filter(|left| **left > 0).map(|left| *left -= 1)
    };
    2 * words(code).filter_map(&mut take).count() > words(code).count()
}

/// Whether a literal or an operator stands where another stood.
pub fn is_altered(old: &Term, new: &Term, work: &Work) -> bool {
    let is_value = |it: &Term| it.is(Role::Token) || it.is(Role::Text);
    differences(old, new, work).iter().any(|Difference { old, new, is_replacement }| {
        *is_replacement
            && is_value(old)
            && is_value(new)
            && old.text.contains(char::is_alphanumeric)
            || old.is(Role::Operator) && new.is(Role::Operator) && old.parts == new.parts
    })
}
