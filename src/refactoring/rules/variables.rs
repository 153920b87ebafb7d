//! `extract-variable`: with a new variable's value put in for its uses, the code is what it was.
//! With the versions reversed, the same test finds `inline-variable`.

use std::collections::HashSet;

use super::search::Search;
use super::{reach, strings};
use crate::refactoring::align::Balance;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::{Edit, Work};
use crate::refactoring::unit::Unit;
use crate::refactoring::{Kind, Refactoring};

pub fn find(edit: &mut Edit) {
    for (old, new) in edit.changed() {
        while let Some((body, found)) = next_variable(edit, &edit.old[old], &edit.new[new]) {
            edit.new[new].set_body(body);
            edit.found.push(found);
        }
    }
}

fn next_variable(edit: &Edit, old: &Unit, new: &Unit) -> Option<(Term, Refactoring)> {
    let search = Search::between(old.body(), new.body(), &edit.work)?;
    let Search { before, after, balance, .. } = &search;
    let locals: HashSet<_> = new.term.local_names().collect();
    let is_candidate = |store: &&Term| {
        let name = store.part(0);
        // If the old code stored the same value, the variable was renamed or retyped.
        let is_earlier_self = |it: &Term| {
            it.is_store()
                && it.part(1) == store.part(1)
                && balance.went(it)
                && (it.is(Role::Variable) || it.part(0) == name)
        };
        store.is_store()
            && name.is(Role::Name)
            && locals.contains(&*name.text)
            && balance.came(&name)
            && edit.work.spend(6 * after.size).is_some()
            && !before.walk().any(is_earlier_self)
            && !edit.new.within(new.id).skip(1).any(|it| it.uses(&name.text))
    };
    let mut stores = after.all(Role::Block).flat_map(|block| &block.parts).filter(is_candidate);
    stores.find_map(|store| {
        let body = undone(&search, store, &edit.work).filter(Term::is_manageable)?;
        Some((
            without_declaration(body, &store.part(0)),
            report(edit, new, store, old.title(), balance.came(store)),
        ))
    })
}

/// The new body, with the stored value back where the old body had it.
fn undone(search: &Search, store: &Term, work: &Work) -> Option<Term> {
    let Search { before, after, balance, .. } = search;
    let (name, value) = (store.part(0), store.part(1));
    let (inlined, uses) = reach::inlined(after, store)?;
    let in_place = uses.iter().find(|it| search.stood_at(it).is_some_and(|old| old == value));
    if !balance.came(store) {
        // The variable is an old one, with one more use.
        return Some(after.replacing(in_place?, &value));
    }
    // So small a thing as a literal proves nothing unless it stood in the very place.
    let is_small = value.is_literal() || value.parts.is_empty();
    let is_in_old_context = || {
        let now = Balance::of(before, &inlined);
        let mut users = inlined.walk().filter(|it| it.parts.iter().any(|it| it.is_at(&value)));
        users.any(|it| balance.went(it) && !now.came(it))
    };
    let without = after.replacing(store, &Term::nothing());
    if Balance::of(before, &without).went(&value)
        && (!is_small || in_place.is_some() || is_in_old_context())
    {
        return Some(inlined);
    }
    strings::restored([before, &without], &name, &value, work)
        .filter(|body| body.walk().all(|it| *it != name))
}

/// A variable may have been declared apart from its value. That goes with its last use.
fn without_declaration(body: Term, name: &Term) -> Term {
    let is_bare =
        |it: &Term| it.is(Role::Variable) && it.part(0) == *name && it.part(1).is(Role::Nothing);
    let rest = body.rewritten(&mut |it| is_bare(it).then(Term::nothing));
    if rest.walk().any(|it| it == name) { body } else { rest }
}

/// `user` is the function in which the value stood.
pub fn report(edit: &Edit, unit: &Unit, store: &Term, user: &str, is_new: bool) -> Refactoring {
    let name = store.last_name();
    if edit.is_reversed {
        return unit.report(store, Kind::InlineVariable, [name, user], format!("Inline `{name}`"));
    }
    let is_in_capitals =
        name.len() > 1 && !name.contains(char::is_lowercase) && store.part(1).is_literal();
    let is_constant = !unit.has_local(name) || is_in_capitals;
    let (kind, noun) = if is_constant {
        (Kind::ExtractConstant, "constant")
    } else {
        (Kind::ExtractVariable, "variable")
    };
    let sentence = if is_new {
        format!("Extract the {noun} `{name}`")
    } else {
        format!("Use `{name}` in place of its value")
    };
    unit.report(store, kind, [user, name], sentence)
}
