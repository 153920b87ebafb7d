//! Looks in a function's old body for the code that a new call or variable stands for.

use super::reach;
use crate::refactoring::align::{Balance, Difference, differences};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Work;
use crate::refactoring::paths::normal;
use crate::refactoring::pattern::Pattern;

pub struct Search<'a> {
    work: &'a Work,
    pub before: Term,
    pub after: Term,
    pub balance: Balance,
    differences: Vec<Difference>,
}

/// A call, and the term that it is part of.
pub type CallSite<'a> = (&'a Term, &'a Term);

impl<'a> Search<'a> {
    /// `None` if the bodies are the same.
    pub fn between(before: Term, after: Term, work: &'a Work) -> Option<Self> {
        (before != after).then(|| work.spend(6 * (before.size + after.size)))??;
        let (balance, differences) =
            (Balance::of(&before, &after), differences(&before, &after, work));
        Some(Self { work, before, after, balance, differences })
    }

    /// The new body, with old code that fits the callee's `body` in place of the call.
    pub fn undo(&self, pattern: &Pattern, body: &Term, (call, parent): CallSite) -> Option<Term> {
        self.work.spend(2 * self.before.size + body.size)?;
        let as_expression =
            value_of(body).and_then(|it| self.undo_expression(pattern, &it, (call, parent)));
        as_expression.or_else(|| {
            let statement = self.statement_with(call)?;
            let old = self
                .as_statements(pattern, body, call, &statement)
                .or_else(|| self.as_preparation(pattern, body, call, &statement))?;
            Some(self.after.replacing(&statement, &old))
        })
    }

    /// The whole body stood in place of the statement.
    fn as_statements(
        &self,
        pattern: &Pattern,
        body: &Term,
        call: &Term,
        statement: &Term,
    ) -> Option<Term> {
        let run = |body: &Term| self.run(pattern, &body.parts).map(|(run, _)| run);
        let (value, branches) = (statement.part(1), with_elses(body));
        if [statement, &statement.part(0), &value, &value.part(1)].iter().any(|it| it.is_at(call)) {
            let drops_result = |run: &Term| statement.is_at(call) && has_result(run);
            return run(body).or_else(|| run(&branches)).filter(|it| !drops_result(it));
        }
        // The old code may have used the value in each branch by itself.
        let mut used =
            |it: &Term| it.is(Role::Return).then(|| statement.replacing(call, &it.part(0)));
        let returns = branches.all(Role::Return).count();
        (branches.leaves() && returns > 1).then(|| self.work.spend(returns * statement.size))??;
        run(&branches.rewritten(&mut used))
    }

    /// The body's last statement only hands over the result, which the old code used on the spot.
    fn as_preparation(
        &self,
        pattern: &Pattern,
        body: &Term,
        call: &Term,
        statement: &Term,
    ) -> Option<Term> {
        let (last, others) = body.parts.split_last().filter(|(last, _)| last.is(Role::Return))?;
        let (run, pattern) = self.run(pattern, others)?;
        let result = last.part(0);
        let is_only_names = result.walk().all(|it| {
            matches!(it.role, Role::Name | Role::Other) || ["(", ",", ")"].contains(&&*it.text)
        });
        let (results, targets) =
            (result.all(Role::Name).map(|it| pattern.meaning(it)), statement.part(0));
        if is_only_names
            && statement.is_store()
            && statement.part(1).is_at(call)
            && results.eq(targets.all(Role::Name).map(Some))
        {
            return Some(run);
        }
        let old =
            pattern.meaning(&result).cloned().or_else(|| self.expression(&pattern, &result))?;
        Some(Term::block([run, statement.replacing(call, &old)]))
    }

    fn undo_expression(
        &self,
        pattern: &Pattern,
        value: &Term,
        (site, parent): CallSite,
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
            self.work.spend(4 * old.size).is_some()
                && pattern.clone().fits(&opposite, &normal(old, true))
        };
        let found =
            self.before.all(Role::Operator).filter(|it| self.balance.went(it)).find(is_opposite)?;
        Some(self.after.replacing(parent, found))
    }

    pub fn stood_at(&self, site: &Term) -> Option<Term> {
        Some(self.differences.iter().find(|it| it.new.is_at(site))?.old.clone())
    }

    /// The declaration of a variable that stood there, if it never got another value.
    fn variable_at(&self, site: &Term) -> Option<&Term> {
        let name = self.stood_at(site).filter(|it| it.is(Role::Name))?;
        let mut stores = self.before.walk().filter(|it| it.is_store() && it.part(0) == name);
        stores.next().filter(|it| {
            stores.next().is_none()
                && !self.balance.went(it)
                && reach::inlined(&self.before, it).is_some()
        })
    }

    fn expression(&self, pattern: &Pattern, value: &Term) -> Option<Term> {
        let mut gone = self.before.walk().filter(|it| self.balance.went(it) && !it.is(Role::Label));
        gone.find(|it| {
            self.work.spend(value.size.min(it.size)).is_some() && pattern.clone().fits(value, it)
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
                self.work.spend(run.len())?;
                let mut pattern =
                    run.iter().all(|it| self.balance.went(it)).then(|| pattern.clone())?;
                self.work.spend(run.iter().map(|it| it.size).sum())?;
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
            self.work.spend(term.size)?;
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
fn value_of(body: &Term) -> Option<Term> {
    let [only] = &body.parts[..] else { return None };
    match only.role {
        Role::Return => Some(only.part(0)).filter(|it| !it.is(Role::Nothing)),
        Role::If => (only.leaves() || !has_result(only)).then(|| only.clone()),
        _ => None,
    }
}

/// What follows an `if` that returns becomes its `else`, as it must have been in the caller.
pub fn with_elses(block: &Term) -> Term {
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
