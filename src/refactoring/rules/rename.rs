//! `rename`: one name stands where another stood, in its definition and in all its uses.

use std::collections::HashSet;

use crate::refactoring::Kind;
use crate::refactoring::align::{Difference, differences};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;
use crate::refactoring::unit::{Unit, Version};

pub fn find(edit: &mut Edit) {
    let mut tried = HashSet::new();
    for (old, new) in edit.changed() {
        if edit.old[old].parent.is_none() {
            // The name of a file is not one in the code. `moves` reports it.
            edit.old[old].term = edit.old[old].term.with_part(0, edit.new[new].term.part(0));
        }
        let differences = differences(&edit.old[old].term, &edit.new[new].term, &edit.work);
        for Difference { old: from, new: to, .. } in &differences {
            if !from.is_name() || !to.is_name() || from.text == to.text {
                continue;
            }
            let is_local = from.is(Role::Name) && edit.old[old].has_local(&from.text);
            if !tried.insert((is_local.then_some(old), from.text.clone(), to.text.clone())) {
                continue;
            }
            // A constructor's parameter may be a field as well.
            let may_be_member =
                (!is_local || edit.old.is_constructor(old)) && !is_replaced(from, &differences);
            let member = may_be_member.then(|| rename_member(edit, &from.text, &to.text)).flatten();
            let local = is_local
                .then(|| rename_local(edit, [old, new], [from, to], &differences))
                .flatten();
            if member.or(local).is_some() {
                let (unit, place) = definition(&edit.new, new, to, is_local);
                let sentence = format!("Rename `{}` to `{}`", from.text, to.text);
                let names = [&*from.text, &to.text];
                edit.found.push(unit.report(&place, Kind::Rename, names, sentence));
            }
        }
    }
}

/// Whether a field of another sort has merely taken this one's place.
fn is_replaced(name: &Term, differences: &[Difference]) -> bool {
    differences.iter().any(|Difference { old, new, .. }| {
        old.is(Role::Assignment)
            && old.part(0).part(1).is_at(name)
            && old.part(1).is(Role::Name)
            && new.part(1).is(Role::Call)
    })
}

/// A variable's scope is its function with the functions in that, or a loop or lambda that binds it.
fn rename_local(
    edit: &mut Edit,
    [old, new]: [usize; 2],
    [from, to]: [&Term; 2],
    differences: &[Difference],
) -> Option<()> {
    edit.work.spend(4 * edit.old[old].written.size)?;
    let has = |code: &Term, name: &Term| code.walk().any(|it| it == name);
    let declares = |code: &Term, name: &Term| code.local_names().any(|it| it == &*name.text);
    let mut rename = |it: &Term| (it == from).then(|| renamed(it, &to.text));

    let (olds, news) = (scope(&edit.old, old, from), scope(&edit.new, new, from));
    let is_captured = olds.iter().any(|&id| has(&edit.old[id].term, to));
    let is_missed = news.iter().any(|&id| has(&edit.new[id].term, from));
    // Another variable may merely have been declared in the same place.
    let in_place = differences.iter().filter(|it| it.old == *from && it.new == *to).count();
    let is_extracted = |call: &&Term| edit.new.unpaired().any(|it| it.name() == call.last_name());
    let calls = edit.new[new].term.all(Role::Call).filter(|it| it.part(1).parts.contains(to));
    let handed_on = calls
        .take_while(|_| edit.work.spend(edit.new.units.len()).is_some())
        .filter(is_extracted)
        .count();
    let is_same_variable =
        2 * (in_place + handed_on) > edit.old[old].term.walk().filter(|it| *it == from).count();
    if is_same_variable && !is_captured && !is_missed && declares(&edit.new[new].term, to) {
        for id in olds {
            edit.old[id].term = edit.old[id].term.rewritten(&mut rename);
        }
        rename_keyword(edit, old, &from.text, &to.text);
        return Some(());
    }
    let outside = edit.old[old].term.rewritten(&mut |it| it.is(Role::Lambda).then(Term::nothing));
    let is_own_scope = |it: &&Difference| {
        let binds = |code: &Term, name: &Term| code.bound_names().any(|it| it == &*name.text);
        matches!(it.old.role, Role::Loop | Role::Lambda)
            && (binds(&it.old, from) && binds(&it.new, to)
                || declares(&it.old.part(3), from) && declares(&it.new.part(3), to)
                || it.old.is(Role::Lambda)
                    && !has(&outside, from)
                    && declares(&it.old, from)
                    && declares(&it.new, to))
            && !has(&it.old, to)
            && !has(&it.new, from)
    };
    let scopes: Vec<_> = differences.iter().filter(is_own_scope).map(|it| &it.old.span).collect();
    let is_in_scope = |it: &Term| scopes.iter().any(|span| span.contains(&it.span.start));
    edit.old[old].term =
        edit.old[old].term.rewritten(&mut |it| rename(it).filter(|_| is_in_scope(it)));
    (!scopes.is_empty()).then_some(())
}

/// The function, and those in it that have no variable of that name themselves.
fn scope(version: &Version, function: usize, name: &Term) -> Vec<usize> {
    let sees_it = |unit: &&Unit| unit.id == function || !unit.has_local(&name.text);
    version.within(function).filter(sees_it).map(|unit| unit.id).collect()
}

/// A caller may name the parameter.
fn rename_keyword(edit: &mut Edit, function: usize, from: &str, to: &str) {
    let function = edit.old[function].name().to_owned();
    let mut rename = |it: &Term| {
        let is_keyword = it.is(Role::Other) && it.part(0).is(Role::Label) && it.last_name() == from;
        is_keyword.then(|| it.with_part(0, renamed(&it.part(0), to)))
    };
    for (caller, _) in edit.changed() {
        let is_call = |it: &Term| it.is(Role::Call) && it.last_name() == function;
        let term = edit.old[caller]
            .term
            .rewritten(&mut |it| is_call(it).then(|| it.rewritten(&mut rename)));
        edit.old[caller].term = term;
    }
}

/// A function, a class, a field or a constant.
fn rename_member(edit: &mut Edit, from: &str, to: &str) -> Option<()> {
    edit.work.spend(4 * edit.new.size())?;
    let (keep_old, have_new, had_new) =
        (edit.new.definers(from), edit.new.definers(to), edit.old.definers(to));
    let is_renamed_in = |home: &usize| {
        let partner = edit.old[*home].partner;
        !had_new.contains(home)
            && partner.is_some_and(|it| have_new.contains(&it) && !keep_old.contains(&it))
    };
    let home = edit.old.definers(from).into_iter().find(is_renamed_in)?;
    let is_other_function = |unit: &Unit| {
        unit.name() == from && unit.is_function() && edit.old.home(unit.id).id == home
    };
    if edit.old.unpaired().any(|unit| is_other_function(unit) && !edit.old.is_constructor(unit.id))
    {
        return None;
    }
    // Where something else still has the old name, only a use in the same class is surely a missed one.
    let is_near = |unit: &&Unit| {
        keep_old.is_empty() || Some(edit.new.home(unit.id).id) == edit.old[home].partner
    };
    let is_missed = edit.new.iter().filter(is_near).any(|unit| unit.uses(from));
    let is_captured = |unit: &Unit| {
        unit.has_local(to)
            && !unit.has_local(from)
            && unit
                .term
                .parts
                .iter()
                .skip(1)
                .flat_map(|it| it.all(Role::Name))
                .any(|it| &*it.text == from)
    };
    if is_missed || edit.old.iter().any(is_captured) {
        return None;
    }
    for unit in &mut edit.old.units {
        let partner = unit.partner.map(|id| &edit.new[id]);
        if unit.term.names().all(|it| it != from)
            || partner.is_some_and(|it| it.uses(from) || it.name() == from)
        {
            continue;
        }
        let is_hidden = unit.has_local(from);
        let is_use = |it: &Term| {
            &*it.text == from && (it.is(Role::Label) || it.is(Role::Name) && !is_hidden)
        };
        unit.term = unit.term.rewritten(&mut |it| is_use(it).then(|| renamed(it, to)));
    }
    Some(())
}

/// Where the new name is defined, or failing that where it was seen.
fn definition<'v, 'a>(
    version: &'v Version<'a>,
    seen_in: usize,
    name: &Term,
    is_local: bool,
) -> (&'v Unit<'a>, Term) {
    let defined = |unit: &'v Unit<'a>| {
        let names = unit.fields().into_iter().chain([unit.term.clone()]).map(|it| it.part(0));
        Some((unit, names.into_iter().find(|it| it.text == name.text)?))
    };
    version
        .iter()
        .filter(|_| !is_local)
        .find_map(defined)
        .unwrap_or((&version[seen_in], name.clone()))
}

fn renamed(name: &Term, to: &str) -> Term {
    Term::new(name.role, to, vec![], name.span.clone())
}
