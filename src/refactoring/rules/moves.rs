//! `move` and `extract-class`: code is now in another place, class or file.

use std::collections::HashSet;

use crate::refactoring::align::{differences, is_altered, is_drawn_from, stretches, words};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::pattern::property;
use crate::refactoring::step::Step;
use crate::refactoring::unit::Unit;
use crate::refactoring::{Kind, Refactoring};

pub fn find(step: &mut Step) {
    files(step);
    definitions(step);
    fields(step);
    handed_over(step);
    reordered(step);
}

fn files(step: &mut Step) {
    let renamed =
        step.pairs().filter(|(old, new)| old.parent.is_none() && old.file.path != new.file.path);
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
    step.found.extend(found);
}

/// Classes and functions whose partners have another parent.
fn definitions(step: &mut Step) {
    let moved = step.pairs().filter(|(old, new)| {
        !step.is_in_place(old, new) && !is_altered(&old.body(), &new.body(), &step.work)
    });
    for (old, new) in moved.map(|(old, new)| (old.id, new.id)).collect::<Vec<_>>() {
        let (Some(from), Some(to)) = (step.old[old].parent, step.new[new].parent) else { continue };
        let name = step.new[new].title().to_owned();
        step.found.push(report(step, &name, &step.new[new].term.part(0), from, to));
        // Its modifiers change with its place.
        step.old[old].term = step.old[old].term.with_part(3, step.new[new].term.part(3));
        forget_receivers(step, &name);
    }
}

/// New functions to which one in another class has handed some of its code. The code reaches its
/// data another way now, so its names may differ, but not its literals and operators.
fn handed_over(step: &mut Step) {
    let losses = step.changed().into_iter().filter(|(old, _)| step.old[*old].is_function()).map(
        |(old, new)| {
            let differences = differences(&step.old[old].body(), &step.new[new].body(), &step.work);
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
    let is_plain = |it: &&Unit| it.is_function() && !step.new.is_constructor(it.id);
    let moves = step.new.unpaired().filter(is_plain).filter_map(|heir| {
        let (body, home) = (heir.body(), step.new.home(heir.id));
        let is_source = |(old, new, lost): &&(usize, usize, Term)| {
            let (source, before) = (&step.new[*new], step.old[*old].body());
            let is_old =
                |word: &Term| word.is_name() || words(&before).any(|it| it.text == word.text);
            step.work.spend(body.size * before.size / 8).is_some()
                && step.new.is_foreign(heir.id, *new)
                && (source.uses(heir.name()) || source.name() == heir.name())
                && words(&body).count() > 2
                && is_drawn_from(&body, lost)
                && words(&body).all(is_old)
        };
        let (from, ..) = losses.iter().find(is_source)?;
        Some(report(step, heir.title(), &heir.term.part(0), *from, home.id))
    });
    let found: Vec<_> = moves.collect();
    step.found.extend(found);
}

/// Fields and constants that one class or file lost and another gained. `places[player]` may have
/// become `player.place`.
fn fields(step: &mut Step) {
    let (gone, come) = (lost_fields(step, false), lost_fields(step, true));
    let key = |field: &Term| property(field.last_name()).trim_end_matches('s').to_owned();
    for (to, new) in come {
        let is_source = |(from, old): &&(usize, Term)| {
            step.old.home(*from).partner != Some(step.new.home(to).id)
                && key(old) == key(&new)
                && !is_altered(&old.part(1), &new.part(1), &step.work)
        };
        let Some((from, old)) =
            step.work.spend(10 * gone.len()).and_then(|()| gone.iter().find(is_source))
        else {
            continue;
        };
        step.found.push(report(
            step,
            new.last_name(),
            &new,
            step.old.home(*from).id,
            step.new.home(to).id,
        ));
        if old.part(1) == new.part(1) {
            step.old[*from].remove(old);
            step.new[to].remove(&new);
        }
        forget_receivers(step, new.last_name());
    }
}

/// The declarations that only one version's class has, with the units that they are in.
fn lost_fields(step: &Step, in_new: bool) -> Vec<(usize, Term)> {
    let (version, other) = if in_new { (&step.new, &step.old) } else { (&step.old, &step.new) };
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
            step.spend_on_search().is_none()
                || home.is_some_and(|home| other.definers(it.last_name()).contains(&home))
        };
        lost.extend(declared(unit).into_iter().filter(|it| !is_kept(it)).map(|it| (unit.id, it)));
    }
    lost
}

/// What has moved is reached another way, so `a.name` and `name` are made the same.
fn forget_receivers(step: &mut Step, name: &str) {
    if step.spend_on_search().is_some() {
        let bare = |it: &Term| {
            let is_use = (it.is_name() || it.is(Role::Member)) && it.last_name() == name;
            is_use.then(|| Term::new(Role::Label, name, vec![], it.span.clone()))
        };
        step.old.rewrite(bare);
        step.new.rewrite(bare);
    }
}

/// Definitions that have changed places with their neighbours.
fn reordered(step: &mut Step) {
    let stayed = step.pairs().filter(|(old, new)| {
        old.parent.is_some()
            && step.is_in_place(old, new)
            && (old.title() == new.title() || old.term == new.term)
            && !is_altered(&old.body(), &new.body(), &step.work)
    });
    let mut before: Vec<&Unit> = stayed.map(|(_, new)| new).collect();
    before.sort_by_key(|unit| unit.parent);
    let mut after = before.clone();
    after.sort_by_key(|unit| (unit.parent, unit.id));
    let stretches = stretches(&before, &after, |unit| unit.id as u64, &step.work);
    let moved = stretches.into_iter().filter(|it| !it.0).flat_map(|it| &after[it.2]);
    let report = |unit: &&Unit| {
        let (name, parent) = (unit.title(), step.new[unit.parent.unwrap_or(unit.id)].title());
        unit.report(
            &unit.term.part(0),
            Kind::Move,
            [parent, parent],
            format!("Move `{name}` within `{parent}`"),
        )
    };
    let found: Vec<_> = moved.take_while(|_| step.work.spend(1000).is_some()).map(report).collect();
    step.found.extend(found);
}

/// `name` was in the old unit `from`, and is at `place` in the new unit `to`.
pub fn report(step: &Step, name: &str, place: &Term, from: usize, to: usize) -> Refactoring {
    let (mut from, mut to) = (&step.old[from], &step.new[to]);
    if from.is_function() && !to.is_function() && step.old.home(from.id).partner != Some(to.id) {
        from = step.old.home(from.id);
    }
    if from.title() == to.title() {
        (from, to) = (
            step.old.around(from.id).last().unwrap_or(from),
            step.new.around(to.id).last().unwrap_or(to),
        );
    }
    let sentence = format!("Move `{name}` from `{}` to `{}`", from.title(), to.title());
    to.report(place, Kind::Move, [from.title(), to.title()], sentence)
}

/// A new class into which something has moved.
pub fn find_new_classes(step: &mut Step) {
    let mut extracted = HashSet::new();
    for class in step.new.unpaired().filter(|unit| unit.is_class()) {
        let name = class.title();
        if let Some(from) = step
            .found
            .iter()
            .find(|it| it.kind == Kind::Move && it.to == name)
            .map(|it| it.from.clone())
        {
            let sentence = format!("Extract the class `{name}` from `{from}`");
            step.found.push(class.report(
                &class.term.part(0),
                Kind::ExtractClass,
                [&from, name],
                sentence,
            ));
            extracted.insert(class.id);
        }
    }
    for id in 0..step.new.units.len() {
        let is_frame = !step.new[id].is_function() || step.new.is_constructor(id);
        step.new[id].is_explained |= is_frame && extracted.contains(&step.new.home(id).id);
    }
}
