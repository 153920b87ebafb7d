//! Tells by their form which refactoring leads from some statements to others that do the same.

use std::collections::HashSet;

use crate::refactoring::Kind;
use crate::refactoring::align::Balance;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::paths::positive;

/// What these refactorings change.
#[derive(PartialEq)]
pub struct Branching {
    conditions: Vec<Term>,
    /// The `if`s that leave and have no `else`.
    guards: usize,
    /// Those that stand before all other work.
    first_guards: usize,
    /// The branches that end by leaving.
    exits: usize,
    stores: usize,
    /// The statements after one that leaves.
    unreachable: usize,
}

impl Branching {
    pub fn of(code: &Term) -> Self {
        let after_exit =
            |block: &Term| block.parts.iter().skip_while(|it| !it.leaves()).skip(1).count();
        Self {
            conditions: code.all(Role::If).map(|it| it.part(0)).collect(),
            guards: code.walk().filter(|it| is_guard(it)).count(),
            first_guards: code
                .parts
                .iter()
                .filter(|it| !it.is(Role::Variable))
                .take_while(|it| is_guard(it) && it.part(1).parts.len() == 1)
                .count(),
            exits: code
                .all(Role::If)
                .flat_map(|it| it.parts.iter().skip(1))
                .filter(|it| it.leaves())
                .count(),
            stores: code.walk().filter(|it| it.is_store()).count(),
            unreachable: code.all(Role::Block).map(after_exit).sum(),
        }
    }
}

fn is_guard(term: &Term) -> bool {
    term.is(Role::If) && term.part(1).leaves() && term.part(2).parts.is_empty()
}

/// `untaken` counts the branches that no path takes, in each.
pub fn kind(old: &Term, new: &Term, untaken: [usize; 2]) -> Option<Kind> {
    let (before, after, balance) = (Branching::of(old), Branching::of(new), Balance::of(old, new));
    let has_fewer_ifs = after.conditions.len() < before.conditions.len();
    let opposites: HashSet<_> =
        after.conditions.iter().map(positive).map(|(it, sense)| (it, !sense)).collect();
    let swapped: HashSet<_> = new
        .all(Role::If)
        .filter(|it| balance.came(it))
        .map(|it| (it.part(2), it.part(1)))
        .collect();
    let is_inverted = |it: &Term| {
        balance.went(it)
            && (opposites.contains(&positive(&it.part(0)))
                || swapped.contains(&(it.part(1), it.part(2))))
    };
    let is_empty = |it: &Term| it.parts.iter().skip(1).all(|branch| branch.parts.is_empty());
    let has_new_condition = after.conditions.iter().any(|it| !before.conditions.contains(it));
    if after.guards > before.guards
        || after.first_guards > before.first_guards && !has_fewer_ifs
        || after.exits > before.exits && after.stores < before.stores
    {
        Some(Kind::GuardClause)
    } else if after.unreachable < before.unreachable
        || has_fewer_ifs
            && !has_new_condition
            && (untaken[1] < untaken[0] || old.all(Role::If).any(is_empty))
    {
        Some(Kind::RemoveDeadCode)
    } else if has_fewer_ifs {
        Some(Kind::MergeIf)
    } else if after.conditions.len() > before.conditions.len() {
        None
    } else if has_new_condition && old.all(Role::If).any(is_inverted) {
        Some(Kind::InvertIf)
    } else {
        (after.stores < before.stores
            && before.conditions == after.conditions
            && new.walk().all(|it| !it.is_name() || !balance.came(it))
            && !new.parts.iter().any(|it| it.is(Role::Return) && balance.came(it)))
        .then_some(Kind::RemoveDeadCode)
    }
}
