//! `extract-function` and `extract-constant`: where a new call stands, the old code had what the
//! callee says. With the versions reversed, the same test finds `inline-function`.

use super::calls::{Call, Callee, Callees, sites};
use super::{moves, variables};
use crate::refactoring::Kind;
use crate::refactoring::align::{Balance, differences};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::paths::positive;
use crate::refactoring::pattern::Pattern;
use crate::refactoring::step::Step;
use crate::refactoring::unit::Unit;

/// How many new functions deep an extracted one may call.
const MOST_NESTED: usize = 3;

pub fn find(step: &mut Step) {
    let changed = step.changed();
    if changed.is_empty() {
        return;
    }
    let callees = Callees::of(&step.new);
    for (old, new) in changed {
        while let Some((body, used)) = next_call(step, &callees, old, new) {
            step.new[new].set_body(body);
            used.iter().for_each(|callee| report(step, callee, old, new));
        }
    }
}

/// The new body with one call undone, and the callees that this went through.
fn next_call(
    step: &Step,
    callees: &Callees,
    old: usize,
    new: usize,
) -> Option<(Term, Vec<Callee>)> {
    let (before, after) = (step.old[old].body(), step.new[new].body());
    (before != after).then(|| step.work.spend(4 * (before.size + after.size)))??;
    let search =
        Search { step, balance: Balance::of(&before, &after), before, after: after.clone() };
    let sites = sites(&after);
    let undo = |&(site, parent): &(&Term, &Term)| {
        let calls = callees.meanings(&step.new, site);
        if calls.is_empty() || site.is(Role::Name) && step.new[new].has_local(&site.text) {
            return None;
        }
        calls
            .iter()
            .filter(|call| call.callee.unit != new || call.callee.constant.is_some())
            .find_map(|call| {
                let unit = &step.new[call.callee.unit];
                if site.is(Role::Call) && loses_a_store(unit) {
                    return None;
                }
                let pattern = if unit.is_function() {
                    Pattern::of(unit, call.receiver.is_some() || step.new.is_foreign(unit.id, new))
                } else {
                    Pattern::default()
                };
                let pattern = pattern.called_with(call.receiver.clone(), call.arguments.clone());
                readings(step, callees, call).into_iter().find_map(|(body, used)| {
                    Some((
                        search.undo(&pattern, &body, site, parent).filter(Term::is_manageable)?,
                        used,
                    ))
                })
            })
    };
    let (site, first) = sites
        .iter()
        .filter(|it| search.balance.came(it.0))
        .find_map(|it| Some((it.0, undo(it)?)))?;
    if search.before.walk().all(|it| it != site) {
        return Some(first);
    }
    // Of several equal calls, only some are new.
    let undone = sites.iter().filter(|it| it.0 == site).filter_map(undo);
    undone.min_by_key(|(body, _)| Balance::of(&search.before, body).distance())
}

/// The callee's body as it is, then with the functions and constants that came with it written out,
/// then with the older constants too, and last without its own variables.
fn readings(step: &Step, callees: &Callees, call: &Call) -> Vec<(Term, Vec<Callee>)> {
    let (mut body, mut used) = (call.callee.body.clone(), vec![call.callee.clone()]);
    let mut readings = vec![(body.clone(), used.clone())];
    for round in 0..=MOST_NESTED {
        let mut open = |it: &Callee| {
            let is_opened = is_new(step, it) || round == MOST_NESTED && it.constant.is_some();
            used.extend(is_opened.then(|| it.clone()));
            is_opened
        };
        if let Some(opened) = callees.opened(&step.new, &body, &mut open, &step.work) {
            body = opened;
            readings.push((body.clone(), used.clone()));
        }
    }
    readings.extend(variables::all_inlined(&body, &step.work).map(|body| (body, used)));
    readings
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

fn is_new(step: &Step, callee: &Callee) -> bool {
    let partner = step.new[callee.unit].partner.map(|id| &step.old[id]);
    match &callee.constant {
        None => partner.is_none(),
        Some(constant) => {
            partner.is_none_or(|it| it.fields().iter().all(|it| it.part(0) != constant.part(0)))
        }
    }
}

/// Looks in a function's old body for what a new call stands for.
struct Search<'a> {
    step: &'a Step<'a>,
    before: Term,
    after: Term,
    balance: Balance,
}

impl Search<'_> {
    fn undo(&self, pattern: &Pattern, body: &Term, site: &Term, parent: &Term) -> Option<Term> {
        self.step.work.spend(2 * self.before.size + body.size)?;
        if let [only] = &body.parts[..]
            && let Some(undone) = self.undo_expression(pattern, &value_of(only), site, parent)
        {
            return Some(undone);
        }
        let statement = self.statement_with(site)?;
        let is_whole =
            [statement.clone(), statement.part(0), statement.part(1), statement.part(1).part(1)]
                .iter()
                .any(|it| it.is_at(site));
        for body in [body.clone(), with_elses(body)] {
            let is_faithful =
                |(run, _): &(Term, _)| is_whole && !(statement.is_at(site) && has_result(run));
            if let Some((run, _)) = self.run(pattern, &body.parts).filter(is_faithful) {
                return Some(self.after.replacing(&statement, &run));
            }
        }
        // The last statement only hands over the result, which the old code used on the spot.
        let (last, others) = body.parts.split_last().filter(|(last, _)| last.is(Role::Return))?;
        let (run, pattern) = self.run(pattern, others)?;
        let result = pattern
            .meaning(&last.part(0))
            .cloned()
            .or_else(|| self.expression(&pattern, &last.part(0)))?;
        let rest = Some(statement.replacing(site, &result))
            .filter(|it| !it.is_store() || it.part(0) != it.part(1));
        Some(self.after.replacing(&statement, &Term::block([run].into_iter().chain(rest))))
    }

    fn undo_expression(
        &self,
        pattern: &Pattern,
        value: &Term,
        site: &Term,
        parent: &Term,
    ) -> Option<Term> {
        if value.is_literal() || value.parts.is_empty() {
            // So small a thing proves nothing unless it stood in the very place.
            let differences = differences(&self.before, &self.after, &self.step.work);
            let old = &differences.iter().find(|it| it.new.is_at(site))?.old;
            return pattern.clone().fits(value, old).then(|| self.after.replacing(site, old));
        }
        if let Some(found) = self.expression(pattern, value) {
            return Some(self.after.replacing(site, &found));
        }
        // `!is_full()` may stand for `size < limit`.
        let (value, sense) = parent.is(Role::Not).then(|| positive(value))?;
        let is_opposite = |old: &&Term| {
            let (old, old_sense) = positive(old);
            old_sense != sense && pattern.clone().fits(&value, &old)
        };
        let found =
            self.before.all(Role::Operator).filter(|it| self.balance.went(it)).find(is_opposite)?;
        Some(self.after.replacing(parent, found))
    }

    fn expression(&self, pattern: &Pattern, value: &Term) -> Option<Term> {
        let mut gone = self.before.walk().filter(|it| self.balance.went(it) && !it.is(Role::Label));
        gone.find(|it| {
            self.step.work.spend(value.size.min(it.size)).is_some()
                && pattern.clone().fits(value, it)
        })
        .cloned()
    }

    /// Statements that are gone and that fit. A variable may have been declared earlier.
    fn run(&self, pattern: &Pattern, statements: &[Term]) -> Option<(Term, Pattern)> {
        let declared = statements.iter().take_while(|it| it.is(Role::Variable)).count();
        (0..=declared).find_map(|skipped| {
            let (declarations, statements) =
                statements.split_at_checked(skipped).filter(|it| !it.1.is_empty())?;
            let mut runs = self
                .before
                .all(Role::Block)
                .flat_map(|block| block.parts.windows(statements.len()));
            runs.find_map(|run| {
                self.step.work.spend(run.len())?;
                let mut pattern =
                    run.iter().all(|it| self.balance.went(it)).then(|| pattern.clone())?;
                self.step.work.spend(run.iter().map(|it| it.size).sum())?;
                let fits = pattern.fits_run(statements, run)
                    && declarations.iter().all(|new| {
                        new.part(1).is(Role::Nothing)
                            || self
                                .before
                                .walk()
                                .any(|old| old.is_store() && pattern.attempt(new, old))
                    });
                fits.then(|| (Term::block(run.iter().cloned()), pattern))
            })
        })
    }

    fn statement_with(&self, site: &Term) -> Option<Term> {
        let (mut term, mut statement) = (&self.after, None);
        while !term.is_at(site) {
            self.step.work.spend(term.size)?;
            let inner = term.parts.iter().find(|part| part.walk().any(|it| it.is_at(site)))?;
            statement = if term.is(Role::Block) { Some(inner) } else { statement };
            term = inner;
        }
        statement.cloned()
    }
}

/// Whether it returns a value, which a mere call of it would drop.
fn has_result(code: &Term) -> bool {
    match code.role {
        Role::Return => !code.part(0).is(Role::Nothing),
        role => role != Role::Lambda && code.parts.iter().any(has_result),
    }
}

/// What a function of one statement gives. `if c: return a else: return b` gives `a if c else b`.
fn value_of(statement: &Term) -> Term {
    match statement.role {
        Role::Return => statement.part(0),
        Role::If if statement.leaves() => statement.clone(),
        _ => Term::nothing(),
    }
}

/// What follows an `if` that returns becomes its `else`, as it must have been in the caller.
fn with_elses(block: &Term) -> Term {
    let mut statements: Vec<Term> = Vec::new();
    for statement in block.parts.iter().rev() {
        if statement.is(Role::If)
            && statement.part(1).leaves()
            && statement.part(2).parts.is_empty()
        {
            let nested = statement.with_part(2, Term::block(statements.drain(..).rev()));
            if !nested.is_manageable() {
                return block.clone();
            }
            statements.push(nested);
        } else {
            statements.push(statement.clone());
        }
    }
    Term::block(statements.into_iter().rev())
}

fn report(step: &mut Step, callee: &Callee, old: usize, new: usize) {
    let (unit, caller) = (&step.new[callee.unit], step.old[old].title());
    let is_new = is_new(step, callee);
    if let Some(constant) = &callee.constant {
        step.found.push(variables::report(step, unit, constant, caller, is_new));
        if is_new {
            step.new[callee.unit].remove(constant);
        }
        return;
    }
    let (name, place) = (unit.title(), unit.term.part(0));
    step.found.push(match (step.is_reversed, is_new) {
        (true, _) => {
            unit.report(&place, Kind::InlineFunction, [name, caller], format!("Inline `{name}`"))
        }
        (false, true) => {
            unit.report(&place, Kind::ExtractFunction, [caller, name], format!("Extract `{name}`"))
        }
        (false, false) => {
            let sentence = format!("Call `{name}` in place of the same code");
            step.new[new].report(
                &step.new[new].term.part(0),
                Kind::ExtractFunction,
                [caller, name],
                sentence,
            )
        }
    });
    if is_new && !step.is_reversed && step.new.is_foreign(callee.unit, new) {
        step.found.push(moves::report(step, name, &place, old, unit.parent.unwrap_or(unit.id)));
    }
    step.new[callee.unit].is_explained = is_new;
}

/// The first of two steps: a new function that nothing calls yet says what some old code says.
pub fn find_uncalled(step: &mut Step) {
    let is_plain_function = |unit: &&Unit| unit.is_function() && !step.new.is_constructor(unit.id);
    let copies = step.new.unpaired().filter(is_plain_function).filter_map(|new| {
        step.work.spend(3 * step.old.size())?;
        let is_called = step.new.iter().any(|unit| unit.id != new.id && unit.uses(new.name()));
        let source = step
            .pairs()
            .find(|(old, now)| {
                !is_called && old.is_function() && is_copied(step, new, old, now.id)
            })?
            .0;
        (!super::dead_code::is_test(step, new)).then_some((new.id, source.id))
    });
    for (new, source) in copies.collect::<Vec<_>>() {
        let (unit, name) = (&step.new[new], step.new[new].title());
        let sentence =
            format!("Write `{name}`, to take over from code in `{}`", step.old[source].title());
        step.found.push(unit.report(
            &unit.term.part(0),
            Kind::ExtractFunction,
            [step.old[source].title(), name],
            sentence,
        ));
        step.new[new].is_explained = true;
    }
}

fn is_copied(step: &Step, function: &Unit, source: &Unit, source_now: usize) -> bool {
    let (body, code) = (function.body(), source.body());
    let pattern = Pattern::of(function, step.new.is_foreign(function.id, source_now));
    let fits = |a: &[Term], b: &[Term]| {
        step.work.spend(body.size).is_some() && pattern.clone().fits_run(a, b)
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
                        && step.work.spend(value.size).is_some()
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
