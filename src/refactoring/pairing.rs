//! Finds each class and function again in the new version.

use std::collections::{HashMap, VecDeque};

use super::align::is_drawn_from;
use super::code::{Role, Term};
use super::edit::Edit;
use super::pattern::Pattern;
use super::unit::Unit;

/// Pairs the units that have the same name in the same place. Of overloads, those whose parameters
/// agree go first.
pub fn by_name(edit: &mut Edit) {
    let signatures: [fn(&Unit) -> u64; 3] =
        [|unit| unit.term.part(1).digest, |unit| unit.parameters().len() as u64, |_| 0];
    let mut has_paired = true;
    while std::mem::take(&mut has_paired) && edit.work.spend(edit.old.units.len() * 10).is_some() {
        for signature in signatures {
            let key = |unit: &Unit, parent| {
                (parent, unit.term.role, unit.name().to_owned(), signature(unit))
            };
            let mut free: HashMap<_, VecDeque<usize>> = HashMap::new();
            for new in edit.new.unpaired().filter(|new| new.parent.is_some()) {
                free.entry(key(new, new.parent)).or_default().push_back(new.id);
            }
            let find = |old: &Unit| {
                let parent = edit.old[old.parent?].partner;
                Some((old.id, free.get_mut(&key(old, parent))?.pop_front()?))
            };
            for (old, new) in edit.old.unpaired().filter_map(find).collect::<Vec<_>>() {
                edit.pair(old, new);
                has_paired = true;
            }
        }
    }
}

/// Pairs the rest by what is in them: units that were renamed, moved, or both.
pub fn by_content(edit: &mut Edit) {
    let tests: [fn(&Edit, &Unit, &Unit) -> bool; 4] = [
        |_, old, new| {
            old.name() == new.name()
                && (is_alike(old, new) || is_drawn_from(&new.body(), &old.body()))
        },
        |edit, old, new| edit.is_in_place(old, new) && is_same(edit, old, new),
        |edit, old, new| is_alike(old, new) && has_same_users(edit, old, new),
        |edit, old, new| is_same(edit, old, new) && !old.body().part(0).part(0).parts.is_empty(),
    ];
    for role in [Role::Class, Role::Function] {
        for test in tests {
            for old in 0..edit.old.units.len() {
                let unit = &edit.old[old];
                if !unit.term.is(role) || unit.partner.is_some() || unit.is_explained {
                    continue;
                }
                let mut candidates = edit.new.unpaired().filter(|new| new.term.is(role));
                let is_affordable =
                    |new: &Unit| edit.work.spend(unit.written.size + new.written.size).is_some();
                let found = candidates.by_ref().take_while(|new| is_affordable(new)).find(|new| {
                    edit.old.is_constructor(old) == edit.new.is_constructor(new.id)
                        && test(edit, unit, new)
                });
                let found = found.map(|new| new.id);
                drop(candidates);
                if let Some(new) = found {
                    edit.pair(old, new);
                    if role == Role::Class {
                        by_name(edit);
                    }
                }
            }
        }
    }
}

impl Edit<'_> {
    pub fn is_in_place(&self, old: &Unit, new: &Unit) -> bool {
        old.parent.and_then(|parent| self.old[parent].partner) == new.parent
    }
}

fn is_alike(old: &Unit, new: &Unit) -> bool {
    let is_akin = |a: Term, b: Term| is_drawn_from(&a, &b) && is_drawn_from(&b, &a);
    is_akin(old.written.part(2), new.written.part(2)) || is_akin(old.body(), new.body())
}

/// The same code, but for the names of its own variables. For a class, the same members.
fn is_same(edit: &Edit, old: &Unit, new: &Unit) -> bool {
    if old.is_class() {
        let members =
            |it: &Unit| (it.id != old.id).then(|| it.name().replace(old.name(), new.name()));
        let olds: Vec<_> = edit.old.within(old.id).filter_map(members).collect();
        let news: Vec<_> = edit.new.within(new.id).skip(1).map(Unit::name).collect();
        return olds == news && old.body().shape == new.body().shape;
    }
    let mut pattern = Pattern::of(old, !edit.is_in_place(old, new));
    pattern.let_vary(old.name());
    old.parameters().len() == new.parameters().len()
        && !old.body().parts.is_empty()
        && pattern.fits(&old.body(), &new.body())
}

/// Whether some code that used the one now uses the other.
fn has_same_users(edit: &Edit, old: &Unit, new: &Unit) -> bool {
    let has_switched =
        |(a, b): (&Unit, &Unit)| a.term != b.term && a.uses(old.name()) && b.uses(new.name());
    old.is_class() || edit.spend_on_search().is_some() && edit.pairs().any(has_switched)
}
