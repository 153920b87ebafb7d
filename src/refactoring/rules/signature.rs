//! `change-signature`: a parameter is added, removed or put in another place, in the calls too.

use crate::refactoring::Kind;
use crate::refactoring::align::{Balance, differences, is_altered};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::step::Step;
use crate::refactoring::unit::Version;
use crate::words;

pub fn find(step: &mut Step) {
    for (old, new) in step.changed() {
        change(step, old, new);
    }
}

fn change(step: &mut Step, old: usize, new: usize) -> Option<()> {
    let (before, after) = (step.old[old].parameters(), step.new[new].parameters());
    (before != after).then(|| step.spend_on_search())??;
    step.work.spend(before.len() * after.len())?;
    let kept: Vec<_> = before.iter().filter(|it| after.contains(it)).collect();
    let only_in = |names: &[String]| -> Vec<_> {
        names.iter().filter(|it| !kept.contains(it)).map(|it| format!("`{it}`")).collect()
    };
    let (removed, added) = (only_in(&before), only_in(&after));
    // Another name in the same place is a rename, or one that went wrong.
    let is_in_place =
        |(a, b): (&String, &String)| a == b || !kept.contains(&a) && !kept.contains(&b);
    let is_renaming = before.len() == after.len() && before.iter().zip(&after).all(is_in_place);
    if is_renaming && step.old[old].term.part(1).shape == step.new[new].term.part(1).shape {
        return None;
    }
    let callee =
        if step.new.is_constructor(new) { step.new.home(new) } else { &step.new[new] }.name();
    let is_left_behind = |name: &String| {
        !after.contains(name)
            && step.new[new].body().all(Role::Name).any(|it| *it.text == **name)
            && !step.new.around(new).any(|it| it.has_local(name))
            && step.new.definers(name).is_empty()
    };
    let is_swapped_inside = added.is_empty()
        && removed.is_empty()
        && step.old[old].body() != step.new[new].body()
        && step.old[old].body().shape == step.new[new].body().shape;
    if before.iter().any(is_left_behind)
        || is_swapped_inside
        || has_stale_call(&step.new, new, callee, before.len())
    {
        return None;
    }
    let olds = with_only(&step.old, callee, &before, &kept);
    let mut news = with_only(&step.new, callee, &after, &kept);
    // A new parameter that is always given one value stands for that value.
    let balance = Balance::of(&step.old[old].body(), &step.new[new].body());
    for (place, name) in after.iter().enumerate().filter(|(_, name)| !kept.contains(name)) {
        let given: Vec<_> = calls(&step.new, callee).map(|it| it.part(1).part(place)).collect();
        let differences = differences(&step.old[old].body(), &step.new[new].body(), &step.work);
        let is_use = |it: &Term| it.is(Role::Name) && *it.text == **name;
        let stood = differences
            .iter()
            .find(|it| is_use(&it.new) && balance.went(&it.old))
            .map(|it| &it.old);
        match stood {
            Some(value) if given.contains(value) => {
                news[new] = news[new].with_part(
                    2,
                    news[new].part(2).rewritten(&mut |it| is_use(it).then(|| value.clone())),
                )
            }
            Some(value)
                if !given.is_empty()
                    && given.iter().all(|it| is_altered(value, it, &step.work)) =>
            {
                return None;
            }
            _ => {}
        }
    }
    let title = step.new[new].title();
    let sentence = match (&added[..], &removed[..]) {
        ([], []) => {
            // Calls that kept their order now mean something else.
            let is_stale = |(a, b): (usize, usize)| {
                Balance::of(&olds[a], &news[b]).distance()
                    > Balance::of(&step.old[a].term, &step.new[b].term).distance()
            };
            let mut callers = step.pairs().filter(|(it, _)| it.id != old && it.uses(callee));
            (!callers.any(|(a, b)| is_stale((a.id, b.id))))
                .then(|| format!("Reorder the parameters of `{title}`"))?
        }
        (_, []) => format!("Add {} to the parameters of `{title}`", words::list(&added, "and")),
        ([], _) => {
            format!("Remove {} from the parameters of `{title}`", words::list(&removed, "and"))
        }
        _ => format!("Change the parameters of `{title}`"),
    };
    let [from, to] = [&before, &after].map(|names| format!("{title}({})", names.join(", ")));
    let unit = &step.new[new];
    step.found.push(unit.report(&unit.term.part(0), Kind::ChangeSignature, [&from, &to], sentence));
    for (version, terms) in [(&mut step.old, olds), (&mut step.new, news)] {
        version.units.iter_mut().zip(terms).for_each(|(unit, term)| unit.term = term);
    }
    step.old[old].term = step.old[old].term.with_part(1, step.new[new].term.part(1));
    Some(())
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
