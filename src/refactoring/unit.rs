//! One version of the code, cut into files, classes and functions.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use super::code::{Role, Term};
use super::files::File;

const CONSTRUCTORS: [&str; 5] = ["__init__", "initialize", "constructor", "__construct", "new"];

/// Before a constructor's parameter, these make it a field too.
const VISIBILITIES: [&str; 4] = ["private", "protected", "public", "readonly"];

/// A file, a class or a function, without the classes and functions in it.
#[derive(Clone)]
pub struct Unit<'a> {
    pub id: usize,
    pub file: &'a File<'a>,
    /// `None` for a file.
    pub parent: Option<usize>,
    /// `[name, parameters, body, rest]`, which the rules rewrite.
    pub term: Term,
    /// As it was read.
    pub written: Term,
    /// The same unit in the other version.
    pub partner: Option<usize>,
    /// Whether a refactoring accounts for its having no partner.
    pub is_explained: bool,
}

impl Unit<'_> {
    pub fn name(&self) -> &str {
        self.term.parts.first().map_or("", Term::last_name)
    }

    /// The name that it has in its own version, whatever the rules have done.
    pub fn title(&self) -> &str {
        self.written.parts.first().map_or("", Term::last_name)
    }

    pub fn parameters(&self) -> Vec<String> {
        self.term.part(1).bound_names().map(String::from).collect()
    }

    pub fn body(&self) -> Term {
        self.term.part(2)
    }

    pub fn set_body(&mut self, body: Term) {
        if body.is_manageable() {
            self.term = self.term.with_part(2, Term::block([body]));
        }
    }

    pub fn remove(&mut self, statement: &Term) {
        self.set_body(self.body().rewritten(&mut |it| (it == statement).then(Term::nothing)));
    }

    pub fn is_function(&self) -> bool {
        self.term.is(Role::Function)
    }

    pub fn is_class(&self) -> bool {
        self.term.is(Role::Class)
    }

    /// The constants and fields that a class or a file declares.
    pub fn fields(&self) -> Vec<Term> {
        let is_field = |it: &&Term| !self.is_function() && it.is(Role::Variable);
        self.body().parts.iter().filter(is_field).cloned().collect()
    }

    /// A file has locals too, in its loops and lambdas.
    pub fn has_local(&self, name: &str) -> bool {
        self.term.local_names().any(|it| it == name)
            && self.fields().iter().all(|it| it.part(0).names().all(|it| it != name))
    }

    /// Whether its body or signature has this name, other than for a variable of its own.
    pub fn uses(&self, name: &str) -> bool {
        let mut terms = self.term.parts.iter().skip(1).flat_map(Term::walk);
        terms.any(|it| {
            &*it.text == name && it.is_name() && (it.is(Role::Label) || !self.has_local(name))
        })
    }
}

#[derive(Default)]
pub struct Version<'a> {
    /// Each comes after its parent.
    pub units: Vec<Unit<'a>>,
}

impl<'a> Version<'a> {
    /// Gives the id of the file's unit, unless it could not be read.
    pub fn add_file(&mut self, file: &'a File<'a>) -> Option<usize> {
        let name = Term::of(Role::Label, file.path.rsplit('/').next()?, vec![]);
        let parts =
            vec![name, Term::nothing(), file.code.as_ref()?.statements.clone(), Term::nothing()];
        let term = Term::new(Role::Other, "file", parts, 0..file.text.len());
        Some(self.add(file, None, &term, &mut HashMap::new()))
    }

    /// A class may be written in several pieces, as in Rust and Go. They make one unit.
    fn add(
        &mut self,
        file: &'a File<'a>,
        parent: Option<usize>,
        term: &Term,
        classes: &mut HashMap<(Option<usize>, String), usize>,
    ) -> usize {
        let fresh = self.units.len();
        let id = match term.role {
            Role::Class => *classes.entry((parent, term.last_name().into())).or_insert(fresh),
            _ => fresh,
        };
        if id == fresh {
            let (written, term) = (term.clone(), term.with_part(2, Term::block([])));
            self.units.push(Unit {
                id,
                file,
                parent,
                term,
                written,
                partner: None,
                is_explained: false,
            });
        }
        let own = term.part(2).rewritten(&mut |inner| {
            matches!(inner.role, Role::Function | Role::Class).then(|| {
                self.add(file, Some(id), inner, classes);
                Term::nothing()
            })
        });
        if !own.parts.is_empty() {
            let body = Term::block([self[id].body(), own]);
            self[id].set_body(body);
        }
        id
    }

    pub fn iter(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.units.iter()
    }

    /// The units that only this version has, and that no refactoring explains yet.
    pub fn unpaired(&self) -> impl Iterator<Item = &Unit<'a>> {
        self.iter().filter(|unit| unit.partner.is_none() && !unit.is_explained)
    }

    /// The unit itself, and those around it, outwards.
    pub fn around(&self, id: usize) -> impl Iterator<Item = &Unit<'a>> {
        std::iter::successors(self.units.get(id), |unit| self.units.get(unit.parent?))
    }

    /// The unit itself, and those in it.
    pub fn within(&self, id: usize) -> impl Iterator<Item = &Unit<'a>> {
        let file = self[id].file.path;
        let in_file = self.units.iter().skip(id).take_while(move |unit| unit.file.path == file);
        in_file.filter(move |unit| self.around(unit.id).any(|it| it.id == id))
    }

    /// The nearest class or file, which may be the unit itself.
    pub fn home(&self, id: usize) -> &Unit<'a> {
        self.around(id).find(|unit| !unit.is_function()).unwrap_or(&self[id])
    }

    /// Whether the callee is in another class or file, and so reaches things another way.
    pub fn is_foreign(&self, callee: usize, caller: usize) -> bool {
        let home = self.home(callee);
        home.id != self.home(caller).id
            && (home.is_class() || home.file.path != self[caller].file.path)
    }

    pub fn is_constructor(&self, id: usize) -> bool {
        let name = self[id].name();
        self[id].is_function() && (CONSTRUCTORS.contains(&name) || name == self.home(id).name())
    }

    /// The classes and files that define a function, a class or a field of this name.
    pub fn definers(&self, name: &str) -> Vec<usize> {
        let declares =
            |unit: &Unit| unit.fields().iter().any(|it| it.part(0).names().any(|it| it == name));
        let assigns = |unit: &Unit| {
            let is_promoted = |it: &Term| {
                it.bound_names().any(|it| it == name)
                    && it.walk().any(|it| VISIBILITIES.contains(&&*it.text))
            };
            unit.term.part(1).parts.iter().any(is_promoted)
                || unit
                    .term
                    .all(Role::Assignment)
                    .any(|it| it.last_name() == name && it.part(0).part(0).is(Role::This))
        };
        let definer = |unit: &Unit| match unit.parent {
            Some(parent) if unit.name() == name => Some(self.home(parent).id),
            _ => (declares(unit) || assigns(unit)).then(|| self.home(unit.id).id),
        };
        self.iter().filter_map(definer).collect()
    }

    pub fn size(&self) -> usize {
        self.iter().map(|unit| unit.term.size).sum()
    }

    pub fn rewrite(&mut self, mut change: impl FnMut(&Term) -> Option<Term>) {
        for unit in &mut self.units {
            unit.term = unit.term.rewritten(&mut change);
        }
    }
}

impl<'a> Index<usize> for Version<'a> {
    type Output = Unit<'a>;

    fn index(&self, id: usize) -> &Unit<'a> {
        &self.units[id]
    }
}

impl IndexMut<usize> for Version<'_> {
    fn index_mut(&mut self, id: usize) -> &mut Self::Output {
        &mut self.units[id]
    }
}
