//! `extract-constant`, where the value already had a name: a variable has left its function.

use super::variables;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;

pub fn find(edit: &mut Edit) {
    for (old, new) in edit.changed() {
        while let Some((home, constant, store)) = next_constant(edit, old, new) {
            let found =
                variables::report(edit, &edit.new[home], &constant, edit.old[old].title(), true);
            edit.found.push(found);
            let is_use = |it: &Term| {
                matches!(it.role, Role::Name | Role::Member)
                    && it.last_name() == constant.last_name()
            };
            let body = edit.new[new].body().rewritten(&mut |it| is_use(it).then(|| store.part(0)));
            edit.new[new].set_body(body);
            edit.new[home].remove(&constant);
            edit.old[old].remove(&store);
        }
    }
}

/// A class or file around the function, its new constant, and the variable that this was.
fn next_constant(edit: &Edit, old: usize, new: usize) -> Option<(usize, Term, Term)> {
    let (before, function) = (edit.old[old].body(), &edit.new[new]);
    let is_fixed_and_gone = |store: &&Term| {
        edit.work.spend(before.size + function.term.size).is_some()
            && store.part(0).is(Role::Name)
            && !store.part(1).is(Role::Nothing)
            && !function.has_local(store.last_name())
            && before.written_names().filter(|it| *it == store.last_name()).count() == 1
    };
    before
        .all(Role::Variable)
        .filter(|_| function.is_function())
        .filter(is_fixed_and_gone)
        .find_map(|store| {
            edit.new.around(new).find_map(|home| {
                edit.work.spend(home.term.size)?;
                let had = edit.old[home.partner?].fields();
                let is_heir = |it: &Term| {
                    it.part(1) == store.part(1)
                        && !had.contains(it)
                        && function.uses(it.last_name())
                };
                Some((home.id, home.fields().into_iter().find(is_heir)?, store.clone()))
            })
        })
}
