//! `extract-function` and `extract-constant`: where a new call stands, the old code had what the
//! callee says. With the versions reversed, the same test finds `inline-function`.

use super::calls::{Call, Callee, Callees, sites};
use super::search::{CallSite, Search};
use super::{moves, reach, strings, variables};
use crate::refactoring::Kind;
use crate::refactoring::align::Balance;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;
use crate::refactoring::pattern::Pattern;
use crate::refactoring::unit::Unit;

/// A body in which a call is undone or written out, and the callees that this went through.
type Unfolding = (Term, Vec<Callee>);

/// How many new functions deep an extracted one may call.
const MAX_NESTED: usize = 3;

pub fn find(edit: &mut Edit) {
    let changed = edit.changed();
    if changed.is_empty() {
        return;
    }
    let callees = Callees::of(&edit.new);
    for (old, new) in changed {
        while let Some((body, used)) = next_call(edit, &callees, old, new) {
            edit.new[new].set_body(body);
            used.iter().for_each(|callee| report(edit, callee, old, new));
        }
    }
}

fn next_call(edit: &Edit, callees: &Callees, old: usize, new: usize) -> Option<Unfolding> {
    let search = Search::between(edit.old[old].body(), edit.new[new].body(), &edit.work)?;
    let sites = sites(&search.after);
    let undo = |&site: &CallSite| {
        let is_local = || site.0.is(Role::Name) && edit.new[new].has_local(&site.0.text);
        let is_recursive = |call: &Call| call.callee.unit == new && call.callee.constant.is_none();
        let calls = callees.meanings(&edit.new, site.0);
        let mut calls = calls.iter().filter(|call| !is_recursive(call) && !is_local());
        calls.find_map(|call| undo_call(edit, &search, callees, call, new, site))
    };
    let mut new_sites = sites.iter().filter(|it| search.balance.came(it.0));
    let (site, first) = new_sites.find_map(|it| Some((it.0, undo(it)?)))?;
    if search.before.walk().all(|it| it != site) {
        return Some(first);
    }
    // Of several equal calls, only some are new.
    let undone = sites.iter().filter(|it| it.0 == site).filter_map(undo);
    undone.min_by_key(|(body, _)| Balance::of(&search.before, body).distance())
}

fn undo_call(
    edit: &Edit,
    search: &Search,
    callees: &Callees,
    call: &Call,
    caller: usize,
    site: CallSite,
) -> Option<Unfolding> {
    let unit = &edit.new[call.callee.unit];
    let is_foreign = call.receiver.is_some() || edit.new.is_foreign(unit.id, caller);
    let pattern = match unit.is_function() {
        true if loses_a_store(unit) => return None,
        true => Pattern::of(unit, is_foreign),
        false => Pattern::default(),
    };
    let pattern = pattern.called_with(call.receiver.clone(), call.arguments.clone());
    let in_string = || {
        let (bodies, value) = ([&search.before, &search.after], call.expansion(&edit.new)?);
        Some((strings::restored(bodies, site.0, &value, &edit.work)?, vec![call.callee.clone()]))
    };
    let undo = |(body, used)| Some((search.undo(&pattern, &body, site)?, used));
    let undone = unfoldings(edit, callees, call).into_iter().find_map(undo);
    undone.or_else(in_string).filter(|it| it.0.is_manageable())
}

/// The callee's body as it is, then with the functions and constants that came with it written out,
/// then with the older constants and functions too, and last without its own variables.
fn unfoldings(edit: &Edit, callees: &Callees, call: &Call) -> Vec<Unfolding> {
    let (mut body, mut used) = (call.callee.body.clone(), vec![call.callee.clone()]);
    let mut unfoldings = vec![(body.clone(), used.clone())];
    for round in 0..MAX_NESTED + 2 {
        let mut open = |it: &Callee| {
            let is_opened =
                is_new(edit, it) || round >= MAX_NESTED + usize::from(it.constant.is_none());
            used.extend(is_opened.then(|| it.clone()));
            is_opened
        };
        if let Some(opened) = callees.opened(&edit.new, &body, &mut open, &edit.work) {
            body = opened;
            unfoldings.push((body.clone(), used.clone()));
        }
    }
    unfoldings.extend(reach::all_inlined(&body, &edit.work).map(|body| (body, used)));
    unfoldings
}

/// Whether it ends by giving a parameter a new value, which its caller never sees.
fn loses_a_store(function: &Unit) -> bool {
    let is_by_reference =
        function.term.part(1).walk().any(|it| ["ref", "out", "&", "*"].contains(&&*it.text));
    let is_lost = |last: &Term| {
        last.is_store()
            && last.part(0).is(Role::Name)
            && function.parameters().iter().any(|it| it == last.last_name())
    };
    !is_by_reference && function.body().parts.last().is_some_and(is_lost)
}

fn is_new(edit: &Edit, callee: &Callee) -> bool {
    let partner = edit.new[callee.unit].partner.map(|id| &edit.old[id]);
    match &callee.constant {
        None => partner.is_none(),
        Some(constant) => {
            partner.is_none_or(|it| it.fields().iter().all(|it| it.part(0) != constant.part(0)))
        }
    }
}

fn report(edit: &mut Edit, callee: &Callee, old: usize, new: usize) {
    let (unit, caller) = (&edit.new[callee.unit], edit.old[old].title());
    let is_new = is_new(edit, callee);
    if let Some(constant) = &callee.constant {
        edit.found.push(variables::report(edit, unit, constant, caller, is_new));
        if is_new {
            edit.new[callee.unit].remove(constant);
        }
        return;
    }
    if !is_new && !edit.is_in_place(&edit.old[old], &edit.new[new]) {
        // Code that has moved reaches things another way, which is part of the move.
        return;
    }
    let (name, place) = (unit.title(), unit.term.part(0));
    let site = &edit.new[new];
    edit.found.push(match (edit.is_reversed, is_new) {
        (true, _) => {
            unit.report(&place, Kind::InlineFunction, [name, caller], format!("Inline `{name}`"))
        }
        (false, true) => {
            unit.report(&place, Kind::ExtractFunction, [caller, name], format!("Extract `{name}`"))
        }
        (false, false) => {
            let sentence = format!("Call `{name}` in place of the same code");
            site.report(&site.term.part(0), Kind::ExtractFunction, [caller, name], sentence)
        }
    });
    if is_new && !edit.is_reversed && edit.new.is_foreign(callee.unit, new) {
        edit.found.push(moves::report(edit, name, &place, old, unit.parent.unwrap_or(unit.id)));
    }
    edit.new[callee.unit].is_explained = is_new;
}
