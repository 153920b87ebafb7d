//! A module's view of its crate: what a name means, and how a test would reach it.

use super::items::{Function, Named, Trait, Type};
use super::modules::{Crate, Module};

pub struct Scope<'a> {
    pub whole: &'a Crate<'a>,
    pub module: &'a Module,
    /// The module of the file that is checked.
    pub home: &'a Module,
}

/// As in `driver/table.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Public,
    Hidden,
    Unlisted,
}

impl<'a> Scope<'a> {
    /// The nearest type with this name, and its module.
    pub fn type_named(&self, name: &str) -> Option<(&'a Module, &'a Type)> {
        let mut modules = [self.module].into_iter().chain(&self.whole.modules);
        modules.find_map(|it| Some((it, it.items.types.iter().find(|it| it.named.name == name)?)))
    }

    pub fn trait_named(&self, name: &str) -> Option<&'a Trait> {
        self.whole.modules.iter().flat_map(|it| &it.items.traits).find(|it| it.name == name)
    }

    /// The type that a function of `owner` returns, if that is the solution's own.
    pub fn made_by(&self, owner: Option<&Named>, function: &Function) -> Option<Named> {
        let made = if function.yields.name == "Self" { owner? } else { &function.yields };
        let is_own = match made.boxed_trait() {
            Some(name) => self.trait_named(name).is_some(),
            None => self.type_named(&made.name).is_some(),
        };
        is_own.then(|| made.clone())
    }

    /// The functions, other than methods, that return this type.
    pub fn makers_of(&self, made: &Named) -> Vec<&'a Function> {
        let items = || self.whole.modules.iter().map(|module| &module.items);
        let free = items().flat_map(|it| &it.functions).map(|function| ("", function));
        let owned = items().flat_map(|it| &it.blocks).flat_map(|block| {
            block.functions.iter().map(|function| (block.owner.name.as_str(), function))
        });
        let makes = |(owner, function): &(&str, &Function)| {
            let yields = function.yields.name.as_str();
            function.receiver.is_none()
                && made.name == if yields == "Self" { owner } else { yields }
        };
        free.chain(owned).filter(makes).map(|(_, function)| function).collect()
    }

    pub fn path_to_type(&self, named: &Named) -> String {
        let declared = self.type_named(&named.name);
        declared.map_or_else(|| named.name.clone(), |(module, _)| self.path_to(module, &named.name))
    }

    /// How an item of `module` is named from the file that is checked.
    pub fn path_to(&self, module: &Module, name: &str) -> String {
        let under = |path: &[String]| [path, &[name.to_owned()]].concat().join("::");
        match module.path.strip_prefix(&self.home.path[..]) {
            _ if self.is_imported(module, name, false) => name.to_owned(),
            Some(below) => under(below),
            None => format!("crate::{}", under(&module.path)),
        }
    }

    /// In a file where nothing is public, as in most programs, nothing is hidden. A file that has
    /// only a `main` stands for its modules.
    pub fn exposure(&self, module: &Module, name: &str, is_public: bool) -> Exposure {
        let is_offered = if module.path == self.home.path {
            is_public || !module.items.offers_anything()
        } else {
            let is_open = module.is_public || self.home.items.is_only_main();
            is_public && (is_open || self.is_imported(module, name, true))
        };
        match (self.module.path.starts_with(&self.home.path), is_offered) {
            (false, _) => Exposure::Unlisted,
            (true, false) => Exposure::Hidden,
            (true, true) => Exposure::Public,
        }
    }

    fn is_imported(&self, module: &Module, name: &str, publicly: bool) -> bool {
        let whole = format!("{}::*", module.path.last().map_or("crate", String::as_str));
        let imports = self.home.items.imports.iter().filter(|it| it.is_public || !publicly);
        imports.flat_map(|it| &it.names).any(|it| it == name || *it == whole)
    }
}
