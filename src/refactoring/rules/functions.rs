//! `extract-function` and `extract-constant`: where a new call stands, the old code had what the
//! callee says. With the versions reversed, the same test finds `inline-function`.

use super::calls::{Call, Callee, Callees, sites};
use super::{moves, strings, variables};
use crate::refactoring::Kind;
use crate::refactoring::align::{Balance, differences};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::paths::normal;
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
        let mut others =
            calls.iter().filter(|call| call.callee.unit != new || call.callee.constant.is_some());
        others.find_map(|call| search.undo_call(callees, call, new, [site, parent]))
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
/// then with the older constants and functions too, and last without its own variables.
fn readings(step: &Step, callees: &Callees, call: &Call) -> Vec<(Term, Vec<Callee>)> {
    let (mut body, mut used) = (call.callee.body.clone(), vec![call.callee.clone()]);
    let mut readings = vec![(body.clone(), used.clone())];
    for round in 0..MOST_NESTED + 2 {
        let mut open = |it: &Callee| {
            let is_opened =
                is_new(step, it) || round >= MOST_NESTED + usize::from(it.constant.is_none());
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
    fn undo_call(
        &self,
        callees: &Callees,
        call: &Call,
        caller: usize,
        [site, parent]: [&Term; 2],
    ) -> Option<(Term, Vec<Callee>)> {
        let (version, unit) = (&self.step.new, &self.step.new[call.callee.unit]);
        let pattern = match unit.is_function() {
            true if loses_a_store(unit) => return None,
            true => {
                Pattern::of(unit, call.receiver.is_some() || version.is_foreign(unit.id, caller))
            }
            false => Pattern::default(),
        };
        let pattern = pattern.called_with(call.receiver.clone(), call.arguments.clone());
        let in_string = || {
            let value = call.expansion(version)?;
            let body =
                strings::restored([&self.before, &self.after], site, &value, &self.step.work)?;
            Some((body, vec![call.callee.clone()]))
        };
        let mut readings = readings(self.step, callees, call).into_iter();
        let undone = readings
            .find_map(|(body, used)| Some((self.undo(&pattern, &body, site, parent)?, used)));
        undone.or_else(in_string).filter(|it| it.0.is_manageable())
    }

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
        // The old code may have used the value in each branch by itself.
        let mut used =
            |it: &Term| it.is(Role::Return).then(|| statement.replacing(site, &it.part(0)));
        let branches = Some(with_elses(body))
            .filter(|it| !is_whole && it.leaves() && it.all(Role::Return).count() > 1);
        if let Some((run, _)) =
            branches.and_then(|it| self.run(pattern, &it.rewritten(&mut used).parts))
        {
            return Some(self.after.replacing(&statement, &run));
        }
        // The last statement only hands over the result, which the old code used on the spot.
        let (last, others) = body.parts.split_last().filter(|(last, _)| last.is(Role::Return))?;
        let (run, pattern) = self.run(pattern, others)?;
        let results = last.all(Role::Name).map(|it| pattern.meaning(it));
        let is_tuple = last.part(0).walk().all(|it| {
            it.is(Role::Name) || it.is(Role::Other) || ["(", ",", ")"].contains(&&*it.text)
        });
        if is_tuple
            && statement.part(1).is_at(site)
            && results.eq(statement.part(0).all(Role::Name).map(Some))
        {
            return Some(self.after.replacing(&statement, &run));
        }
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
            let old = self.stood_at(site)?;
            return pattern.clone().fits(value, &old).then(|| self.after.replacing(site, &old));
        }
        if let Some(found) = self.expression(pattern, value) {
            return Some(self.after.replacing(site, &found));
        }
        if let Some(variable) =
            self.variable_at(site).filter(|it| pattern.clone().fits(value, &it.part(1)))
        {
            return Some(self.after.replacing(site, &variable.part(0)));
        }
        // `!is_full()` may stand for `size < limit`.
        let opposite = parent.is(Role::Not).then(|| normal(value, false))?;
        let is_opposite = |old: &&Term| {
            self.step.work.spend(4 * old.size).is_some()
                && pattern.clone().fits(&opposite, &normal(old, true))
        };
        let found =
            self.before.all(Role::Operator).filter(|it| self.balance.went(it)).find(is_opposite)?;
        Some(self.after.replacing(parent, found))
    }

    fn stood_at(&self, site: &Term) -> Option<Term> {
        let differences = differences(&self.before, &self.after, &self.step.work);
        Some(differences.into_iter().find(|it| it.new.is_at(site))?.old)
    }

    /// The declaration of a variable that stood there, if it never got another value.
    fn variable_at(&self, site: &Term) -> Option<&Term> {
        let name = self.stood_at(site).filter(|it| it.is(Role::Name))?;
        let mut stores = self.before.walk().filter(|it| it.is_store() && it.part(0) == name);
        stores.next().filter(|it| {
            stores.next().is_none()
                && !self.balance.went(it)
                && variables::inlined(&self.before, it).is_some()
        })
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
        Role::If if statement.leaves() || !has_result(statement) => statement.clone(),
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
    if !is_new && !step.is_in_place(&step.old[old], &step.new[new]) {
        // Code that has moved reaches things another way, which is part of the move.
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
