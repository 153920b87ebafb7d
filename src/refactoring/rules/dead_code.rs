//! `remove-dead-code`: a function, a class, a variable or an import that nothing used is gone.
//! Branches that could not be reached are left to `conditionals`.

use crate::language::is_test_file;
use crate::refactoring::align::Balance;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::contents::TestMarks;
use crate::refactoring::edit::Edit;
use crate::refactoring::unit::Unit;
use crate::refactoring::{Kind, Refactoring};

/// What a language or its library calls by itself.
const HOOKS: &str = "call compareto dispose each equals fmt gethashcode hashcode init inspect main \
    setup string teardown to_s tostring";

pub fn find(edit: &mut Edit) {
    let next = |edit: &Edit| edit.old.unpaired().find(|unit| is_dead(edit, unit)).map(|it| it.id);
    while let Some(id) = next(edit) {
        edit.found.push(report(&edit.old[id], &edit.old[id].written.part(0)));
        for inner in edit.old.within(id).map(|it| it.id).collect::<Vec<_>>() {
            edit.old[inner].is_explained = true;
            edit.old[inner].set_body(Term::block([]));
        }
    }
    for (old, new) in edit.changed() {
        while let Some(name) = unused_name(edit, &edit.old[old], &edit.new[new]) {
            edit.found.push(report(&edit.old[old], &name));
            let body =
                edit.old[old].body().rewritten(&mut |it| declares(it, &name).then(Term::nothing));
            edit.old[old].set_body(body);
        }
    }
}

fn report(unit: &Unit, place: &Term) -> Refactoring {
    let name = place.last_name();
    unit.report(place, Kind::RemoveDeadCode, [name, ""], format!("Remove the unused `{name}`"))
}

/// What nothing here calls may still be the way in from outside. So something must be left beside
/// it that was more than its helper, and nothing new may have taken its place.
fn is_dead(edit: &Edit, unit: &Unit) -> bool {
    let Some(parent) = unit.parent.filter(|_| edit.spend_on_search().is_some()) else {
        return false;
    };
    let name = unit.name();
    let is_hook = HOOKS.split(' ').any(|it| it.eq_ignore_ascii_case(name))
        || name.starts_with("__")
        || !name.contains(char::is_alphabetic)
        || edit.old.is_constructor(unit.id)
        || unit.term.part(3).walk().any(|it| ["@", "override"].contains(&&*it.text));
    let is_outside = |it: &&Unit| edit.old.around(it.id).all(|it| it.id != unit.id);
    let is_used = edit.old.iter().filter(is_outside).chain(edit.new.iter()).any(|it| it.uses(name));
    let place = edit.old[parent].partner;
    let has_neighbours = edit.new.iter().any(|it| {
        it.is_function()
            && it.partner.is_some()
            && (unit.is_class() || it.file.path == unit.file.path)
            && (!unit.uses(it.name()) || edit.new.iter().any(|user| user.uses(it.name())))
    });
    let is_replaced = edit
        .new
        .unpaired()
        .any(|it| it.parent.is_some() && (it.parent == place || it.name() == name));
    let has_survivors = edit.old.within(unit.id).any(|it| it.partner.is_some());
    (place.is_some() || unit.is_class())
        && has_neighbours
        && !(is_hook || is_used || is_replaced || has_survivors || is_test(edit, unit))
}

pub fn is_test(edit: &Edit, unit: &Unit) -> bool {
    let overlaps = |test: &std::ops::Range<usize>| {
        test.start < unit.written.span.end && unit.written.span.start < test.end
    };
    is_test_file(unit.file.path)
        || edit.work.spend(10 * unit.file.text.len()).is_none()
        || unit
            .file
            .code
            .as_deref()
            .and_then(TestMarks::of)
            .is_none_or(|marks| marks.test_code().iter().any(overlaps))
}

/// A variable, field or import that is gone and that nothing read.
fn unused_name(edit: &Edit, old: &Unit, new: &Unit) -> Option<Term> {
    let (before, after) = (old.body(), new.body());
    (before != after).then(|| edit.work.spend(before.size + after.size))??;
    let balance = Balance::of(&before, &after);
    let is_field = |it: &Term| it.is(Role::Assignment) && it.part(0).part(0).is(Role::This);
    let gone = before.walk().filter(|it| {
        (matches!(it.role, Role::Variable | Role::Import) || is_field(it)) && balance.went(it)
    });
    let mut names = gone.flat_map(|it| match it.role {
        Role::Import => it.part(0).walk().cloned().collect(),
        Role::Assignment => vec![it.part(0).part(1)],
        _ => vec![it.part(0)],
    });
    // Another name for the same value is a rename that went wrong.
    let is_renamed = |name: &Term| {
        let came = |old: &Term| {
            after.walk().any(|it| it.is_store() && balance.came(it) && it.part(1) == old.part(1))
        };
        before.walk().any(|it| it.is_store() && declares(it, name) && came(it))
    };
    names.find(|name| {
        name.is_name()
            && edit.spend_on_search().is_some()
            && before.walk().any(|it| declares(it, name))
            && !is_needed(edit, [old, new], name)
            && !is_renamed(name)
    })
}

/// The rules may have undone a use, so this looks at the old code as it was written.
fn is_needed(edit: &Edit, [old, new]: [&Unit; 2], name: &Term) -> bool {
    let is_import = old.body().all(Role::Import).any(|it| declares(it, name));
    if is_import || name.is(Role::Name) && old.has_local(&name.text) {
        return reads(&old.written, name) || new.body().names().any(|it| it == &*name.text);
    }
    edit.new.iter().any(|it| it.uses(&name.text)) || edit.old.iter().any(|it| reads_field(it, name))
}

/// A parameter that is stored in a field of its own name is no use of that field.
fn reads_field(unit: &Unit, name: &Term) -> bool {
    let is_hidden = unit.has_local(&name.text);
    let code = unit.written.rewritten(&mut |it| {
        let is_inner = matches!(it.role, Role::Function | Role::Class) && !it.is_at(&unit.written);
        (is_inner || is_hidden && it.is(Role::Name)).then(Term::nothing)
    });
    reads(&code, name)
}

/// Whether the statement does nothing but give the name a meaning.
fn declares(statement: &Term, name: &Term) -> bool {
    match statement.role {
        Role::Import => statement.part(0).names().any(|it| it == &*name.text),
        _ => {
            let target = statement.part(0);
            let is_own = target.is_name() || target.part(0).is(Role::This);
            statement.is_store()
                && is_own
                && target.last_name() == &*name.text
                && statement.all(Role::Call).next().is_none()
        }
    }
}

fn reads(code: &Term, name: &Term) -> bool {
    !declares(code, name)
        && (code.is_name() && code.text == name.text || code.parts.iter().any(|it| reads(it, name)))
}
