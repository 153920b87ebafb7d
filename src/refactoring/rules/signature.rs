//! `change-signature`: a parameter is added, removed or put in another place, in the calls too.

use crate::refactoring::align::{Balance, differences, is_altered};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::{Edit, Work};
use crate::refactoring::unit::{Unit, Version};
use crate::refactoring::{Kind, Refactoring};
use crate::words;

pub fn find(edit: &mut Edit) {
    for (old, new) in edit.changed() {
        change(edit, old, new);
    }
}

fn change(edit: &mut Edit, old: usize, new: usize) -> Option<()> {
    let (before, after) = (edit.old[old].parameters(), edit.new[new].parameters());
    (before != after).then(|| edit.spend_on_search())??;
    edit.work.spend(before.len() * after.len())?;
    let (was, is) = (&edit.old[old], &edit.new[new]);
    let callee = if edit.new.is_constructor(new) { edit.new.home(new) } else { is }.name();
    let is_left_behind = |name: &String| !after.contains(name) && is_undefined(&edit.new, is, name);
    if is_renaming(was, is)
        || before.iter().any(is_left_behind)
        || has_stale_call(&edit.new, new, callee, before.len())
    {
        return None;
    }
    let kept: Vec<_> = before.iter().filter(|it| after.contains(it)).collect();
    let olds = with_only(&edit.old, callee, &before, &kept);
    let mut news = with_only(&edit.new, callee, &after, &kept);
    for (place, name) in after.iter().enumerate().filter(|(_, name)| !kept.contains(name)) {
        edit.spend_on_search()?;
        let given: Vec<_> = calls(&edit.new, callee).map(|it| it.part(1).part(place)).collect();
        news[new] = news[new].with_part(
            2,
            with_old_value([&was.body(), &news[new].part(2)], name, &given, &edit.work)?,
        );
    }
    // After a reordering, calls that kept their order mean something else.
    let is_stale = |(a, b): (&Unit, &Unit)| {
        a.id != old
            && a.uses(callee)
            && Balance::of(&olds[a.id], &news[b.id]).distance()
                > Balance::of(&a.term, &b.term).distance()
    };
    if kept.len() == before.len().max(after.len()) && edit.pairs().any(is_stale) {
        return None;
    }
    edit.found.push(report(is, &before, &after));
    for (version, terms) in [(&mut edit.old, olds), (&mut edit.new, news)] {
        version.units.iter_mut().zip(terms).for_each(|(unit, term)| unit.term = term);
    }
    edit.old[old].term = edit.old[old].term.with_part(1, edit.new[new].term.part(1));
    Some(())
}

/// Another name in the same place is a rename, or one that went wrong. So are two names that have
/// changed places in the body too.
fn is_renaming(old: &Unit, new: &Unit) -> bool {
    let (before, after) = (old.parameters(), new.parameters());
    let is_in_place =
        |(a, b): (&String, &String)| a == b || !after.contains(a) && !before.contains(b);
    let is_swapped = old.body() != new.body() && old.body().shape == new.body().shape;
    old.term.part(1).shape == new.term.part(1).shape
        && (is_swapped || before.iter().zip(&after).all(is_in_place))
}

fn is_undefined(version: &Version, function: &Unit, name: &str) -> bool {
    function.body().all(Role::Name).any(|it| &*it.text == name)
        && !version.around(function.id).any(|it| it.has_local(name))
        && version.definers(name).is_empty()
}

/// The new body, with a new parameter replaced by the value that stood there, if a call gives that.
/// `None` if every call gives another literal.
fn with_old_value(
    [before, after]: [&Term; 2],
    name: &str,
    given: &[Term],
    work: &Work,
) -> Option<Term> {
    let is_use = |it: &Term| it.is(Role::Name) && &*it.text == name;
    match differences(before, after, work).iter().find(|it| is_use(&it.new)).map(|it| &it.old) {
        Some(value) if given.contains(value) => {
            Some(after.rewritten(&mut |it| is_use(it).then(|| value.clone())))
        }
        Some(value) if !given.is_empty() && given.iter().all(|it| is_altered(value, it, work)) => {
            None
        }
        _ => Some(after.clone()),
    }
}

fn report(function: &Unit, before: &[String], after: &[String]) -> Refactoring {
    let only_in = |names: &[String], others: &[String]| -> Vec<_> {
        names.iter().filter(|it| !others.contains(it)).map(|it| format!("`{it}`")).collect()
    };
    let action = match (&only_in(after, before)[..], &only_in(before, after)[..]) {
        ([], []) => "Reorder".into(),
        (added, []) => format!("Add {} to", words::list(added, "and")),
        ([], removed) => format!("Remove {} from", words::list(removed, "and")),
        _ => "Change".into(),
    };
    let title = function.title();
    let [from, to] = [before, after].map(|names| format!("{title}({})", names.join(", ")));
    let sentence = format!("{action} the parameters of `{title}`");
    function.report(&function.term.part(0), Kind::ChangeSignature, [&from, &to], sentence)
}

fn calls<'a>(version: &'a Version, callee: &'a str) -> impl Iterator<Item = &'a Term> {
    version.iter().flat_map(|it| it.term.all(Role::Call)).filter(move |it| it.last_name() == callee)
}

/// Whether a call still has the old number of arguments, which no longer fits.
fn has_stale_call(version: &Version, function: usize, callee: &str, was: usize) -> bool {
    let unit = &version[function];
    let is_optional = |parameter: &Term| {
        parameter.bound_names().next().is_none()
            || parameter.walk().any(|it| ["=", "?", "...", "*"].contains(&&*it.text))
            || parameter.parts.get(2).is_some_and(Term::is_literal)
    };
    let is_own = |call: &Term| call.part(0).is_name() || call.part(0).part(0).is(Role::This);
    was != unit.parameters().len()
        && !unit.term.part(1).parts.iter().any(is_optional)
        && version.iter().filter(|it| it.is_function() && it.name() == unit.name()).count() == 1
        && calls(version, callee).any(|it| is_own(it) && it.part(1).parts.len() == was)
}

/// Each unit's term, in whose calls only the arguments for the `kept` parameters are left.
fn with_only(
    version: &Version,
    callee: &str,
    parameters: &[String],
    kept: &[&String],
) -> Vec<Term> {
    let places: Vec<_> =
        kept.iter().filter_map(|name| parameters.iter().position(|it| it == *name)).collect();
    let mut trim = |call: &Term| {
        let is_call = call.is(Role::Call) && call.last_name() == callee;
        let arguments =
            is_call.then(|| call.part(1)).filter(|it| it.parts.len() == parameters.len())?;
        let arguments =
            arguments.with_parts(places.iter().map(|&place| arguments.part(place)).collect());
        // Some languages write a call without arguments as a bare name.
        Some(if places.is_empty() && call.part(2).parts.is_empty() {
            call.part(0)
        } else {
            call.with_part(1, arguments)
        })
    };
    version.iter().map(|unit| unit.term.rewritten(&mut trim)).collect()
}
