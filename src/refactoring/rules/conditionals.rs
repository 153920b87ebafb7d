//! `invert-if`, `merge-if`, `guard-clause`, and dead branches. One proof serves them all: the old
//! and the new statements do the same on every path. What changed in their form gives the name.

use std::collections::HashSet;

use crate::refactoring::align::{Balance, differences, stretches};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::paths::{Context, Sequel, positive, prove_same};
use crate::refactoring::step::Step;
use crate::refactoring::unit::{Unit, Version};
use crate::refactoring::{Kind, Refactoring};

pub fn find(step: &mut Step) {
    let mut changing = None;
    for (old, new) in step.changed() {
        if Form::of(&step.old[old].body()) == Form::of(&step.new[new].body())
            || step.spend_on_search().is_none()
        {
            continue;
        }
        let changing = changing.get_or_insert_with(|| changing_names(&step.old));
        let mut refuted = HashSet::new();
        while let Some((body, found)) =
            next_change(step, &step.old[old], &step.new[new], changing, &mut refuted)
        {
            step.old[old].set_body(body);
            step.found.push(found);
        }
    }
}

/// Tries inner blocks before outer ones, and short stretches before long ones.
fn next_change(
    step: &Step,
    old: &Unit,
    new: &Unit,
    changing: &HashSet<String>,
    refuted: &mut HashSet<(Term, Term, Sequel)>,
) -> Option<(Term, Refactoring)> {
    let before = old.body();
    step.work.spend(4 * before.size)?;
    let locals =
        private_locals(&step.old, old).union(&private_locals(&step.new, new)).cloned().collect();
    let differences = differences(&before, &new.body(), &step.work);
    differences
        .iter()
        .rev()
        .filter(|it| matches!(it.old.role, Role::Block | Role::If) && !it.is_replacement)
        .find_map(|it| {
            let (olds, news) = (
                Term::block([it.old.clone()]).parts.clone(),
                Term::block([it.new.clone()]).parts.clone(),
            );
            let mut tries: Vec<_> = stretches(&olds, &news, |it| it.digest, &step.work)
                .into_iter()
                .filter(|it| !it.0)
                .map(|it| (it.1, it.2))
                .collect();
            let (first, last) = (tries.first()?.clone(), tries.last()?.clone());
            tries.push((first.0.start..last.0.end, first.1.start..last.1.end));
            tries.extend([
                (first.0.start..olds.len(), first.1.start..news.len()),
                (0..olds.len(), 0..news.len()),
            ]);
            tries.into_iter().find_map(|(from, to)| {
                let is_last = from.end == olds.len() && to.end == news.len();
                let outermost =
                    if old.is_function() { Sequel::EndOfFunction } else { Sequel::MoreCode };
                let sequel = sequel(&before, &it.old, outermost)
                    .filter(|_| is_last)
                    .unwrap_or(Sequel::MoreCode);
                let (a, b) =
                    (Term::block(olds[from.clone()].to_vec()), Term::block(news[to].to_vec()));
                step.work.spend(before.size + 8 * (a.size + b.size))?;
                if Form::of(&a) == Form::of(&b) || !refuted.insert((a.clone(), b.clone(), sequel)) {
                    return None;
                }
                let untaken =
                    prove_same(&a, &b, &Context { locals: &locals, changing, sequel }, &step.work)?;
                let found = report(kind(&a, &b, untaken)?, [old, new], [&a, &b]);
                refuted.remove(&(a, b.clone(), sequel));
                let statements = [&olds[..from.start], &b.parts, &olds[from.end..]].concat();
                let undone = if it.old.is(Role::If) && statements.len() == 1 {
                    b.part(0)
                } else {
                    Term::block(statements)
                };
                Some((before.replacing(&it.old, &undone), found))
            })
        })
}

/// What these refactorings change.
#[derive(PartialEq)]
struct Form {
    conditions: Vec<Term>,
    /// The `if`s that leave and have no `else`.
    guards: usize,
    /// The branches that end by leaving.
    exits: usize,
    stores: usize,
    /// The statements after one that leaves.
    unreachable: usize,
}

impl Form {
    fn of(code: &Term) -> Self {
        let after_exit =
            |block: &Term| block.parts.iter().skip_while(|it| !it.leaves()).skip(1).count();
        Self {
            conditions: code.all(Role::If).map(|it| it.part(0)).collect(),
            guards: code.walk().filter(|it| is_guard(it)).count(),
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

/// Names the change between two runs of statements that do the same.
fn kind(old: &Term, new: &Term, untaken: [usize; 2]) -> Option<Kind> {
    let (before, after, balance) = (Form::of(old), Form::of(new), Balance::of(old, new));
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
    let has_new_condition = after.conditions.iter().any(|it| balance.came(it));
    if after.guards > before.guards || after.exits > before.exits && after.stores < before.stores {
        Some(Kind::GuardClause)
    } else if after.unreachable < before.unreachable
        || has_fewer_ifs && untaken[1] < untaken[0] && !has_new_condition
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

fn report(kind: Kind, [old, new]: [&Unit; 2], [before, after]: [&Term; 2]) -> Refactoring {
    let balance = Balance::of(before, after);
    let (unit, place) = match kind {
        Kind::RemoveDeadCode => (old, before.parts.iter().find(|it| balance.went(it))),
        _ => (new, after.all(Role::If).find(|it| balance.came(it))),
    };
    let action = match kind {
        Kind::GuardClause => "Leave early with a guard clause",
        Kind::InvertIf => "Invert a condition",
        Kind::MergeIf => "Merge branches",
        _ => "Remove dead code",
    };
    let place = place.unwrap_or(if kind == Kind::RemoveDeadCode { before } else { after });
    unit.report(place, kind, [old.title(), new.title()], format!("{action} in `{}`", new.title()))
}

/// What follows `place`, if `place` is in `code` and `outer` follows that.
fn sequel(code: &Term, place: &Term, outer: Sequel) -> Option<Sequel> {
    if code.is_at(place) {
        return Some(outer);
    }
    code.parts.iter().enumerate().find_map(|(index, part)| {
        let inner = match code.role {
            Role::Block if index + 1 == code.parts.len() => outer,
            Role::If if index > 0 => outer,
            Role::Loop if index == 2 => Sequel::EndOfLoop,
            Role::Lambda if index == 2 => Sequel::EndOfLambda,
            _ => Sequel::MoreCode,
        };
        sequel(part, place, inner)
    })
}

/// The function's own variables, without those that code run later might read.
fn private_locals(version: &Version, unit: &Unit) -> HashSet<String> {
    let body = unit.body();
    let inner = version.within(unit.id).skip(1).flat_map(|it| it.term.names());
    let is_opaque = |it: &&Term| {
        it.is(Role::Lambda)
            || it.is(Role::Other)
                && ["global", "nonlocal", "try", "defer"].contains(&&*it.part(0).text)
    };
    let shared: HashSet<_> =
        body.walk().filter(is_opaque).flat_map(Term::names).chain(inner).collect();
    body.local_names()
        .filter(|it| unit.is_function() && !shared.contains(it))
        .map(String::from)
        .collect()
}

/// What is assigned to outside a constructor, and the functions that depend on any of that.
fn changing_names(version: &Version) -> HashSet<String> {
    let functions: Vec<_> =
        version.iter().filter(|it| it.is_function() && !version.is_constructor(it.id)).collect();
    let mut names = HashSet::new();
    for function in &functions {
        let locals: HashSet<_> = function.term.local_names().collect();
        let targets = function
            .term
            .all(Role::Assignment)
            .filter(|it| it.part(0).is(Role::Member) || !locals.contains(it.last_name()));
        names.extend(targets.map(|it| it.last_name().to_owned()));
    }
    // A function that calls anything is taken to be changing, which spares following its calls.
    let is_changing = |it: &&&Unit| {
        it.term.names().any(|it| names.contains(it))
            || it.term.all(Role::Call).any(|it| it.part(1).parts.is_empty() || it.part(0).is_name())
    };
    let changing: Vec<_> =
        functions.iter().filter(is_changing).map(|it| it.name().to_owned()).collect();
    names.extend(changing);
    names
}
