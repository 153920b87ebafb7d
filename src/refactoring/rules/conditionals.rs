//! `invert-if`, `merge-if`, `guard-clause`, and dead branches. One proof serves them all: the old
//! and the new statements do the same on every path. What changed in their form gives the name.

use std::collections::HashSet;
use std::ops::Range;

use super::branching::{Branching, kind};
use super::calls::{Callee, Callees};
use crate::refactoring::align::{Balance, Difference, differences, stretches};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;
use crate::refactoring::paths::{Context, Sequel, prove_same};
use crate::refactoring::unit::{Unit, Version};
use crate::refactoring::{Kind, Refactoring};

pub fn find(edit: &mut Edit) {
    let mut knowledge = None;
    for (old, new) in edit.changed() {
        if Branching::of(&edit.old[old].body()) == Branching::of(&edit.new[new].body()) {
            continue;
        }
        let (callees, changing) =
            knowledge.get_or_insert_with(|| (Callees::of(&edit.old), changing_names(&edit.old)));
        let mut locals = private_locals(&edit.old, &edit.old[old]);
        locals.extend(private_locals(&edit.new, &edit.new[new]));
        let mut prover = Prover { callees, changing, locals, refuted: HashSet::new() };
        while let Some((body, found)) = prover.next_change(edit, &edit.old[old], &edit.new[new]) {
            edit.old[old].set_body(body);
            edit.found.push(found);
        }
    }
}

struct Prover<'a> {
    callees: &'a Callees,
    changing: &'a HashSet<String>,
    locals: HashSet<String>,
    refuted: HashSet<(Term, Term, Sequel)>,
}

impl Prover<'_> {
    /// The old body with one change made to it. Inner blocks are tried before outer ones.
    fn next_change(&mut self, edit: &Edit, old: &Unit, new: &Unit) -> Option<(Term, Refactoring)> {
        let differences = differences(&old.body(), &new.body(), &edit.work);
        // Under another condition, a branch is not the same branch.
        let recast =
            differences.iter().filter(|it| it.old.is(Role::If) && it.old.part(0) != it.new.part(0));
        let recast: Vec<_> = recast.flat_map(|it| it.old.parts.iter().skip(1)).collect();
        let is_recast = |place: &Term| {
            recast.iter().any(|branch| {
                edit.work.spend(branch.size).is_none() || branch.walk().any(|it| it.is_at(place))
            })
        };
        let is_place = |it: &&Difference| {
            matches!(it.old.role, Role::Block | Role::If)
                && !it.is_replacement
                && !is_recast(&it.old)
        };
        differences
            .iter()
            .rev()
            .filter(is_place)
            .find_map(|place| self.change_at(edit, [old, new], place))
    }

    fn change_at(
        &mut self,
        edit: &Edit,
        [old, new]: [&Unit; 2],
        place: &Difference,
    ) -> Option<(Term, Refactoring)> {
        let before = old.body();
        let outermost = if old.is_function() { Sequel::EndOfFunction } else { Sequel::MoreCode };
        let [olds, news] =
            [&place.old, &place.new].map(|it| Term::block([it.clone()]).parts.clone());
        attempts(&olds, &news, edit).into_iter().find_map(|(from, to)| {
            let is_last = from.end == olds.len() && to.end == news.len();
            edit.work.spend(if is_last { before.size } else { 1 })?;
            let sequel = is_last.then(|| sequel(&before, &place.old, outermost)).flatten();
            let (a, b) = (Term::block(olds[from.clone()].to_vec()), Term::block(news[to].to_vec()));
            let kind = self.prove(edit, &a, &b, sequel.unwrap_or(Sequel::MoreCode))?;
            let changed = match place.old.role {
                Role::If => place.new.clone(),
                _ => Term::block([&olds[..from.start], &b.parts, &olds[from.end..]].concat()),
            };
            let body = Some(before.replacing(&place.old, &changed)).filter(Term::is_manageable)?;
            Some((body, report(kind, [old, new], [&a, &b])))
        })
    }

    fn prove(&mut self, edit: &Edit, old: &Term, new: &Term, sequel: Sequel) -> Option<Kind> {
        let claim = (old.clone(), new.clone(), sequel);
        (!self.refuted.contains(&claim)).then(|| edit.work.spend(8 * (old.size + new.size)))??;
        let context = Context { locals: &self.locals, changing: self.changing, sequel };
        let [a, b] = (Branching::of(old) != Branching::of(new))
            .then(|| [old, new].map(|it| self.spelled_out(edit, it)))?;
        let kind =
            prove_same(&a, &b, &context, &edit.work).and_then(|untaken| kind(old, new, untaken));
        self.refuted.extend(kind.is_none().then_some(claim));
        kind
    }

    /// With `is_brie(item)` written as `item.name == "Aged Brie"`, more is known of a condition.
    fn spelled_out(&self, edit: &Edit, code: &Term) -> Term {
        let mut is_sure = |it: &Callee| {
            let is_fixed = it.constant.is_none()
                || !self.changing.contains(&it.name) && it.body.part(0).part(0).is_literal();
            is_fixed
                && self.callees.is_unique(&it.name)
                && !self.locals.contains(&it.name)
                && it.body.leaves()
        };
        code.rewritten(&mut |it| {
            let condition = it.is(Role::If).then(|| it.part(0));
            let open = |it: &Term| self.callees.opened(&edit.old, it, &mut is_sure, &edit.work);
            let condition = std::iter::successors(condition, open).take(4).last()?;
            Some(it.with_parts(vec![
                condition,
                self.spelled_out(edit, &it.part(1)),
                self.spelled_out(edit, &it.part(2)),
            ]))
        })
    }
}

/// The stretches of two blocks to compare: each that changed, all those together, and then with more
/// of what is around them.
fn attempts(old: &[Term], new: &[Term], edit: &Edit) -> Vec<(Range<usize>, Range<usize>)> {
    let changed = stretches(old, new, |it| it.digest, &edit.work).into_iter().filter(|it| !it.0);
    let mut attempts: Vec<_> = changed.map(|(_, from, to)| (from, to)).collect();
    if let (Some((from, to)), Some(last)) = (attempts.first().cloned(), attempts.last().cloned()) {
        attempts.push((from.start..last.0.end, to.start..last.1.end));
        attempts.push((from.start..old.len(), to.start..new.len()));
        attempts.push((0..old.len(), 0..new.len()));
    }
    attempts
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
            Role::Lambda if index == 2 && code.text.is_empty() => Sequel::EndOfLambda,
            Role::Lambda if index == 2 => Sequel::EndOfLoop,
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

/// Any call may add to a collection.
const SIZES: &str = "Count Length any? count empty? isEmpty is_empty len length size";

/// What is assigned to outside a constructor, and the functions that depend on any of that.
fn changing_names(version: &Version) -> HashSet<String> {
    let functions: Vec<_> =
        version.iter().filter(|it| it.is_function() && !version.is_constructor(it.id)).collect();
    let mut names: HashSet<_> = SIZES.split(' ').map(String::from).collect();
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
