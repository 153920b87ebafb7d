//! `guard-clause`, where `conditionals` has no proof because that would take arithmetic: in a function
//! that only works out a value, an answer is now returned early under the condition that it had.

use crate::refactoring::Kind;
use crate::refactoring::align::Balance;
use crate::refactoring::code::{Role, Term};
use crate::refactoring::paths::positive;
use crate::refactoring::step::Step;
use crate::refactoring::unit::Unit;

pub fn find(step: &mut Step) {
    for (old, new) in step.changed() {
        while let Some((case, guard)) = next_guard(step, &step.old[old], &step.new[new]) {
            let (unit, name) = (&step.new[new], step.new[new].title());
            let sentence = format!("Leave early with a guard clause in `{name}`");
            step.found.push(unit.report(
                &guard,
                Kind::GuardClause,
                [step.old[old].title(), name],
                sentence,
            ));
            let (before, after) = (step.old[old].body(), step.new[new].body());
            step.new[new].set_body(after.replacing(&guard, &guard.part(2)));
            if Balance::of(&before, &after.replacing(&guard, &guard.part(2)))
                .went(&case.part(1).part(0))
            {
                step.old[old].set_body(before.replacing(&case, &case.part(2)));
            }
        }
    }
}

/// The old `if`, and the new one that returns its answer.
fn next_guard(step: &Step, old: &Unit, new: &Unit) -> Option<(Term, Term)> {
    let (before, after) = (old.body(), new.body());
    step.work.spend(4 * (before.size + after.size))?;
    (old.is_function() && only_computes(&before, old)).then_some(())?;
    let (were_first, are_first) = (leading_guards(&before), leading_guards(&after));
    let balance = Balance::of(&before, &after);
    after.all(Role::If).find_map(|guard| {
        let exit = answer(guard).filter(|it| it.is(Role::Return))?;
        let is_source = |case: &&Term| {
            answer(case).is_some_and(|answer| {
                let is_earlier = match answer.role {
                    Role::Return => {
                        are_first.contains(guard)
                            && were_first.iter().all(|it| it.part(1) != case.part(1))
                    }
                    _ => {
                        balance.went(&answer)
                            && balance.came(&exit)
                            && is_returned_as_it_is(&answer, &before)
                    }
                };
                let tests = conjuncts(&guard.part(0));
                is_earlier
                    && answer.part(usize::from(answer.is_store())) == exit.part(0)
                    && conjuncts(&case.part(0)).iter().all(|it| tests.contains(it))
            })
        };
        let mut cases =
            before.all(Role::If).take_while(|_| step.work.spend(guard.part(0).size + 10).is_some());
        Some((cases.find(is_source)?.clone(), guard.clone()))
    })
}

/// The one statement of an `if`, if that returns or stores a value.
fn answer(conditional: &Term) -> Option<Term> {
    let branch = conditional.part(1);
    Some(branch.part(0))
        .filter(|it| branch.parts.len() == 1 && (it.is(Role::Return) || it.is_store()))
}

/// Leaving such a function early cannot skip anything that the caller would miss.
fn only_computes(body: &Term, function: &Unit) -> bool {
    let locals: Vec<_> = function.term.local_names().collect();
    body.all(Role::Block).flat_map(|block| &block.parts).all(|it| match it.role {
        Role::Call | Role::Member | Role::Lambda => false,
        Role::Assignment => it.part(0).is(Role::Name) && locals.contains(&it.last_name()),
        _ => true,
    })
}

fn leading_guards(body: &Term) -> Vec<Term> {
    let is_guard = |it: &Term| {
        it.is(Role::If)
            && it.part(1).leaves()
            && it.part(2).parts.is_empty()
            && answer(it).is_some()
    };
    let opening = body.parts.iter().take_while(|it| is_guard(it) || it.is(Role::Variable));
    opening.filter(|it| is_guard(it)).cloned().collect()
}

/// Whether the function ends by returning the variable, and nothing after the store adds to it or
/// is sure to replace it.
fn is_returned_as_it_is(store: &Term, body: &Term) -> bool {
    let name = store.part(0);
    let is_later =
        |it: &&Term| it.is_store() && it.part(0) == name && it.span.start > store.span.start;
    body.parts.last().is_some_and(|last| last.is(Role::Return) && last.part(0) == name)
        && !body.parts.iter().any(|it| is_later(&it))
        && body.walk().filter(is_later).all(|it| it.part(1).walk().all(|it| *it != name))
}

fn conjuncts(condition: &Term) -> Vec<(Term, bool)> {
    match &*condition.text {
        "&&" | "and" => condition.parts.iter().flat_map(conjuncts).collect(),
        _ => vec![positive(condition)],
    }
}
