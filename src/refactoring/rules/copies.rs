//! `extract-function`, in the first of two steps: a new function that nothing calls yet says what
//! some old code says.

use super::dead_code::is_test;
use super::search::with_elses;
use crate::refactoring::Kind;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;
use crate::refactoring::pattern::Pattern;
use crate::refactoring::unit::Unit;

pub fn find(edit: &mut Edit) {
    let is_plain_function = |unit: &&Unit| unit.is_function() && !edit.new.is_constructor(unit.id);
    let copies = edit.new.unpaired().filter(is_plain_function).filter_map(|new| {
        edit.work.spend(3 * edit.old.size())?;
        let is_called = edit.new.iter().any(|unit| unit.id != new.id && unit.uses(new.name()));
        let source = edit
            .pairs()
            .find(|(old, now)| {
                !is_called && old.is_function() && is_copied(edit, new, old, now.id)
            })?
            .0;
        (!is_test(edit, new)).then_some((new.id, source.id))
    });
    for (new, source) in copies.collect::<Vec<_>>() {
        let (unit, name) = (&edit.new[new], edit.new[new].title());
        let sentence =
            format!("Write `{name}`, to take over from code in `{}`", edit.old[source].title());
        edit.found.push(unit.report(
            &unit.term.part(0),
            Kind::ExtractFunction,
            [edit.old[source].title(), name],
            sentence,
        ));
        edit.new[new].is_explained = true;
    }
}

fn is_copied(edit: &Edit, function: &Unit, source: &Unit, source_now: usize) -> bool {
    let (body, code) = (function.body(), source.body());
    let pattern = Pattern::of(function, edit.new.is_foreign(function.id, source_now));
    let fits = |a: &[Term], b: &[Term]| {
        edit.work.spend(body.size).is_some() && pattern.clone().fits_run(a, b)
    };
    let has_run = |run: &[Term]| {
        code.all(Role::Block).flat_map(|it| it.parts.windows(run.len())).any(|it| fits(run, it))
    };
    match &body.parts[..] {
        [] => false,
        [only] if only.is(Role::Return) => {
            // A stub that returns `0`, `[]` or its parameter is a copy of nothing.
            let value = only.part(0);
            let says_something = value.walk().any(|it| match it.role {
                Role::Text => it.span.len() > 2,
                role => matches!(role, Role::Operator | Role::Call | Role::If),
            });
            says_something
                && code.walk().any(|it| {
                    it.is(value.role)
                        && edit.work.spend(value.size).is_some()
                        && pattern.clone().fits(&value, it)
                })
        }
        [only] if only.is(Role::Exit) || only.parts.is_empty() => false,
        [others @ .., last] => {
            has_run(&body.parts)
                || has_run(&with_elses(&body).parts)
                || last.is(Role::Return) && last.part(0).is(Role::Name) && has_run(others)
        }
    }
}
