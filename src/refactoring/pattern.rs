//! Tells whether a function's body says the same as some other code. A parameter may stand for any
//! expression, and a local variable for any other, but each for the same one throughout.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::code::{Role, Term};
use super::unit::Unit;

#[derive(Clone, Default)]
pub struct Pattern {
    parameters: Rc<HashSet<String>>,
    locals: Rc<HashSet<String>>,
    /// Whether the function is in another class than the code, and so reaches things another way.
    is_foreign: bool,
    /// The object on which the function is called.
    receiver: Option<Term>,
    bound: HashMap<String, Term>,
}

impl Pattern {
    pub fn of(function: &Unit, is_foreign: bool) -> Self {
        let parameters = Rc::new(function.parameters().into_iter().collect());
        let locals = Rc::new(function.body().local_names().map(String::from).collect());
        Self { parameters, locals, is_foreign, ..Self::default() }
    }

    pub fn let_vary(&mut self, name: &str) {
        Rc::make_mut(&mut self.locals).insert(name.into());
    }

    /// Fixes what the parameters stand for.
    pub fn called_with(mut self, receiver: Option<Term>, arguments: HashMap<String, Term>) -> Self {
        (self.receiver, self.bound) = (receiver, arguments);
        self
    }

    /// What a parameter or a local variable has been found to stand for.
    pub fn meaning(&self, name: &Term) -> Option<&Term> {
        self.bound.get(&*name.text).filter(|_| name.is(Role::Name))
    }

    pub fn fits(&mut self, pattern: &Term, code: &Term) -> bool {
        if self.is_variable(pattern) {
            return self.bind(&pattern.text, code);
        }
        if let Some(fits) = self.fits_reference(pattern, code) {
            return fits;
        }
        match (pattern.role, code.role) {
            (Role::This, _) => code.is(Role::This) || self.receiver.as_ref() == Some(code),
            (Role::Block, Role::Block) => self.fits_run(&pattern.parts, &code.parts),
            // Types and modifiers may differ.
            (Role::Lambda, Role::Lambda) => {
                let [own, other]: [Vec<_>; 2] =
                    [pattern, code].map(|it| it.part(1).all(Role::Binding).cloned().collect());
                self.fits_run(&own, &other) && self.fits(&pattern.part(2), &code.part(2))
            }
            _ if pattern.is_store()
                && code.is_store()
                && [pattern.role, code.role].contains(&Role::Variable) =>
            {
                self.fits(&pattern.part(1), &code.part(1))
                    && self.fits(&pattern.part(0), &code.part(0))
            }
            _ => {
                (pattern.role, &pattern.text, pattern.parts.len())
                    == (code.role, &code.text, code.parts.len())
                    && pattern.parts.iter().zip(&code.parts).all(|(a, b)| self.fits(a, b))
            }
        }
    }

    pub fn fits_run(&mut self, pattern: &[Term], code: &[Term]) -> bool {
        pattern.len() == code.len()
            && pattern.iter().zip(code).all(|(a, b)| self.fits_statement(a, b))
    }

    /// What a function returns, the code may have stored, added to something, or just worked out.
    fn fits_statement(&mut self, pattern: &Term, code: &Term) -> bool {
        match (pattern.role, code.role) {
            (Role::Return, Role::Return) => self.fits(pattern, code),
            (Role::Return, Role::Continue) => pattern.part(0).is(Role::Nothing),
            (Role::Return, _) if code.is_store() => {
                let (result, value) = (pattern.part(0), code.part(1));
                let is_update = value.is(Role::Operator) && value.part(0) == code.part(0);
                self.attempt(&result, &value) || is_update && self.fits(&result, &value.part(1))
            }
            (Role::Return, _) => self.fits(&pattern.part(0), code),
            (_, Role::Return) => self.fits(pattern, &code.part(0)),
            _ => self.fits(pattern, code),
        }
    }

    /// Like `fits`, but a failure binds nothing.
    pub fn attempt(&mut self, pattern: &Term, code: &Term) -> bool {
        let before = self.bound.clone();
        self.fits(pattern, code) || {
            self.bound = before;
            false
        }
    }

    fn is_variable(&self, term: &Term) -> bool {
        term.is(Role::Name)
            && (self.parameters.contains(&*term.text) || self.locals.contains(&*term.text))
    }

    fn bind(&mut self, name: &str, code: &Term) -> bool {
        if let Some(earlier) = self.bound.get(name) {
            return earlier == code;
        }
        let is_taken =
            || self.bound.iter().any(|(other, it)| it == code && self.locals.contains(other));
        let may_bind = self.parameters.contains(name) || code.is(Role::Name) && !is_taken();
        may_bind && self.bound.insert(name.into(), code.clone()).is_none()
    }

    /// `x` is `this.x`, and seen from another class also `it.x` or `it.getX()`.
    fn fits_reference(&mut self, pattern: &Term, code: &Term) -> Option<bool> {
        let ((own, name), (other, other_name)) = (self.reference(pattern)?, self.reference(code)?);
        let is_same_name =
            name == other_name || self.is_foreign && property(&name) == property(&other_name);
        is_same_name.then(|| match (own, other) {
            (None, None) => true,
            (None, Some(other)) => {
                self.is_foreign && self.receiver.as_ref().is_none_or(|it| *it == other)
            }
            (Some(own), None) => {
                self.is_foreign || self.meaning(&own).is_some_and(|it| it.is(Role::This))
            }
            (Some(own), Some(other)) => self.fits(&own, &other),
        })
    }

    /// Its receiver, unless that is `this`, and its name.
    fn reference(&self, term: &Term) -> Option<(Option<Term>, Box<str>)> {
        match term.role {
            Role::Name | Role::Label => Some((None, term.text.clone())),
            Role::Member => {
                Some((Some(term.part(0)).filter(|it| !it.is(Role::This)), term.last_name().into()))
            }
            Role::Call
                if self.is_foreign && term.parts.iter().skip(1).all(|it| it.parts.is_empty()) =>
            {
                self.reference(&term.part(0))
            }
            _ => None,
        }
    }
}

/// `getName`, `Name` and `_name` are all `name`.
pub fn property(name: &str) -> String {
    let plain = name.replace('_', "").to_lowercase();
    plain.strip_prefix("get").unwrap_or(&plain).to_owned()
}
