//! `move` and `extract-class`: code is now in another place, class or file.

use std::collections::HashSet;

use crate::refactoring::align::{differences, is_altered, is_drawn_from, stretches, words};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Edit;
use crate::refactoring::pattern::property;
use crate::refactoring::unit::Unit;
use crate::refactoring::{Kind, Refactoring};

pub fn find(edit: &mut Edit) {
    files(edit);
    definitions(edit);
    fields(edit);
    handed_over(edit);
    reordered(edit);
}

fn files(edit: &mut Edit) {
    let renamed =
        edit.pairs().filter(|(old, new)| old.parent.is_none() && old.file.path != new.file.path);
    let report = |(old, new): (&Unit, &Unit)| {
        let (from, to) = (old.file.path, new.file.path);
        let (kind, verb) = if old.title() == new.title() {
            (Kind::Move, "Move")
        } else {
            (Kind::Rename, "Rename")
        };
        let is_beside = from.strip_suffix(old.title()) == to.strip_suffix(new.title());
        let [was, is] = if is_beside { [old.title(), new.title()] } else { [from, to] };
        new.report(&new.written, kind, [from, to], format!("{verb} `{was}` to `{is}`"))
    };
    let found: Vec<_> = renamed.map(report).collect();
    edit.found.extend(found);
}

/// Classes and functions whose partners have another parent.
fn definitions(edit: &mut Edit) {
    let moved = edit.pairs().filter(|(old, new)| {
        !edit.is_in_place(old, new) && !is_altered(&old.body(), &new.body(), &edit.work)
    });
    for (old, new) in moved.map(|(old, new)| (old.id, new.id)).collect::<Vec<_>>() {
        let (Some(from), Some(to)) = (edit.old[old].parent, edit.new[new].parent) else { continue };
        let name = edit.new[new].title().to_owned();
        edit.found.push(report(edit, &name, &edit.new[new].term.part(0), from, to));
        // Its modifiers change with its place.
        edit.old[old].term = edit.old[old].term.with_part(3, edit.new[new].term.part(3));
        forget_receivers(edit, &name);
    }
}

/// New functions to which one in another class has handed some of its code. The code reaches its
/// data another way now, so its names may differ, but not its literals and operators.
fn handed_over(edit: &mut Edit) {
    let losses = edit.changed().into_iter().filter(|(old, _)| edit.old[*old].is_function()).map(
        |(old, new)| {
            let differences = differences(&edit.old[old].body(), &edit.new[new].body(), &edit.work);
            (
                old,
                new,
                Term::block(
                    differences.into_iter().filter(|it| it.is_replacement).map(|it| it.old),
                ),
            )
        },
    );
    let losses: Vec<_> = losses.collect();
    let is_plain = |it: &&Unit| it.is_function() && !edit.new.is_constructor(it.id);
    let moves = edit.new.unpaired().filter(is_plain).filter_map(|heir| {
        let (body, home) = (heir.body(), edit.new.home(heir.id));
        let is_source = |(old, new, lost): &&(usize, usize, Term)| {
            let (source, before) = (&edit.new[*new], edit.old[*old].body());
            let is_old =
                |word: &Term| word.is_name() || words(&before).any(|it| it.text == word.text);
            edit.work.spend(body.size * before.size / 8).is_some()
                && edit.new.is_foreign(heir.id, *new)
                && (source.uses(heir.name()) || source.name() == heir.name())
                && words(&body).count() > 2
                && is_drawn_from(&body, lost)
                && words(&body).all(is_old)
        };
        let (from, ..) = losses.iter().find(is_source)?;
        Some(report(edit, heir.title(), &heir.term.part(0), *from, home.id))
    });
    let found: Vec<_> = moves.collect();
    edit.found.extend(found);
}

/// Fields and constants that one class or file lost and another gained. `places[player]` may have
/// become `player.place`.
fn fields(edit: &mut Edit) {
    let (gone, come) = (lost_fields(edit, false), lost_fields(edit, true));
    let key = |field: &Term| property(field.last_name()).trim_end_matches('s').to_owned();
    for (to, new) in come {
        let is_source = |(from, old): &&(usize, Term)| {
            edit.old.home(*from).partner != Some(edit.new.home(to).id)
                && key(old) == key(&new)
                && !is_altered(&old.part(1), &new.part(1), &edit.work)
        };
        let Some((from, old)) =
            edit.work.spend(10 * gone.len()).and_then(|()| gone.iter().find(is_source))
        else {
            continue;
        };
        edit.found.push(report(
            edit,
            new.last_name(),
            &new,
            edit.old.home(*from).id,
            edit.new.home(to).id,
        ));
        if old.part(1) == new.part(1) {
            edit.old[*from].remove(old);
            edit.new[to].remove(&new);
        }
        forget_receivers(edit, new.last_name());
    }
}

/// The declarations that only one version's class has, with the units that they are in.
fn lost_fields(edit: &Edit, in_new: bool) -> Vec<(usize, Term)> {
    let (version, other) = if in_new { (&edit.new, &edit.old) } else { (&edit.old, &edit.new) };
    let declared = |unit: &Unit| {
        let body = unit.body();
        let assigned = body.parts.iter().filter(|it| {
            it.is(Role::Assignment)
                && it.part(0).part(0).is(Role::This)
                && version.is_constructor(unit.id)
        });
        assigned.cloned().chain(unit.fields()).collect::<Vec<_>>()
    };
    let mut lost = Vec::new();
    for unit in version.iter().filter(|it| it.partner.is_none_or(|id| other[id].term != it.term)) {
        let home = version.home(unit.id).partner;
        let is_kept = |it: &Term| {
            edit.spend_on_search().is_none()
                || home.is_some_and(|home| other.definers(it.last_name()).contains(&home))
        };
        lost.extend(declared(unit).into_iter().filter(|it| !is_kept(it)).map(|it| (unit.id, it)));
    }
    lost
}

/// What has moved is reached another way, so `a.name` and `name` are made the same.
fn forget_receivers(edit: &mut Edit, name: &str) {
    if edit.spend_on_search().is_some() {
        let bare = |it: &Term| {
            let is_use = (it.is_name() || it.is(Role::Member)) && it.last_name() == name;
            is_use.then(|| Term::new(Role::Label, name, vec![], it.span.clone()))
        };
        edit.old.rewrite(bare);
        edit.new.rewrite(bare);
    }
}

/// Definitions that have changed places with their neighbours.
fn reordered(edit: &mut Edit) {
    let stayed = edit.pairs().filter(|(old, new)| {
        old.parent.is_some()
            && edit.is_in_place(old, new)
            && (old.title() == new.title() || old.term == new.term)
            && !is_altered(&old.body(), &new.body(), &edit.work)
    });
    let mut before: Vec<&Unit> = stayed.map(|(_, new)| new).collect();
    before.sort_by_key(|unit| unit.parent);
    let mut after = before.clone();
    after.sort_by_key(|unit| (unit.parent, unit.id));
    let stretches = stretches(&before, &after, |unit| unit.id as u64, &edit.work);
    let moved = stretches.into_iter().filter(|it| !it.0).flat_map(|it| &after[it.2]);
    let report = |unit: &&Unit| {
        let (name, parent) = (unit.title(), edit.new[unit.parent.unwrap_or(unit.id)].title());
        unit.report(
            &unit.term.part(0),
            Kind::Move,
            [parent, parent],
            format!("Move `{name}` within `{parent}`"),
        )
    };
    let found: Vec<_> = moved.take_while(|_| edit.work.spend(1000).is_some()).map(report).collect();
    edit.found.extend(found);
}

/// `name` was in the old unit `from`, and is at `place` in the new unit `to`.
pub fn report(edit: &Edit, name: &str, place: &Term, from: usize, to: usize) -> Refactoring {
    let (mut from, mut to) = (&edit.old[from], &edit.new[to]);
    if from.is_function() && !to.is_function() && edit.old.home(from.id).partner != Some(to.id) {
        from = edit.old.home(from.id);
    }
    if from.title() == to.title() {
        (from, to) = (
            edit.old.around(from.id).last().unwrap_or(from),
            edit.new.around(to.id).last().unwrap_or(to),
        );
    }
    let sentence = format!("Move `{name}` from `{}` to `{}`", from.title(), to.title());
    to.report(place, Kind::Move, [from.title(), to.title()], sentence)
}

/// A new class into which something has moved.
pub fn find_new_classes(edit: &mut Edit) {
    let mut extracted = HashSet::new();
    for class in edit.new.unpaired().filter(|unit| unit.is_class()) {
        let name = class.title();
        if let Some(from) = edit
            .found
            .iter()
            .find(|it| it.kind == Kind::Move && it.to == name)
            .map(|it| it.from.clone())
        {
            let sentence = format!("Extract the class `{name}` from `{from}`");
            edit.found.push(class.report(
                &class.term.part(0),
                Kind::ExtractClass,
                [&from, name],
                sentence,
            ));
            extracted.insert(class.id);
        }
    }
    for id in 0..edit.new.units.len() {
        let is_frame = !edit.new[id].is_function() || edit.new.is_constructor(id);
        edit.new[id].is_explained |= is_frame && extracted.contains(&edit.new.home(id).id);
    }
}
