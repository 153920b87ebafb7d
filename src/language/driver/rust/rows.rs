//! The lines that tell the driver what a module holds, in the macros of `driver/macros.rs`.
//!
//! Each row is one line that needs no other, so one that does not compile can be left out.

use super::items::{Block, Body, Field, Function, Named, Type};
use super::modules::{Crate, Module};
use super::types::{Aliases, OWN_TYPE};

/// The standard traits whose functions make a type. Those of the others answer no kata.
const MAKING_TRAITS: [&str; 4] = ["Default", "From", "TryFrom", "FromStr"];

pub struct Writer<'a> {
    pub whole: &'a Crate<'a>,
    pub module: &'a Module,
    /// The module of the file that is checked.
    pub home: &'a Module,
}

/// A function of the solution, or a way to make a type, as the driver is told of it.
struct Call<'a> {
    function: &'a Function,
    name: String,
    /// What a test calls.
    path: String,
    /// What the row calls.
    callee: String,
    role: &'static str,
    exposure: &'static str,
}

impl Writer<'_> {
    /// The statements of a function that is given the driver's `table`.
    pub fn rows(&self) -> Vec<String> {
        let (items, path) = (&self.module.items, &self.module.path);
        let functions = items.functions.iter().filter(|it| it.name != "main");
        let inner = self.whole.modules.iter().filter_map(|it| it.path.split_last());
        let inner = inner.filter(|(_, outer)| outer == path).map(|(name, _)| name);
        (functions.map(|function| self.function(function)))
            .chain(items.types.iter().flat_map(|declared| self.declared_type(declared)))
            .chain(items.blocks.iter().flat_map(|block| self.block(block)))
            .chain(self.boxed_traits())
            .chain(items.constants.iter().map(|it| constant(&self.path_to(self.module, it), it)))
            .chain(inner.map(|name| format!("self::{name}::bunkai_register(table);")))
            .collect()
    }

    fn function(&self, function: &Function) -> String {
        let name = self.path_to(self.module, &function.name);
        let exposure = self.exposure(self.module, &function.name, function.is_public);
        let (path, callee) = (name.clone(), format!("self::{}", function.name));
        self.callable(None, Call { function, name, path, callee, role: "Function", exposure })
    }

    fn declared_type(&self, declared: &Type) -> Vec<String> {
        let (name, path) = (&declared.named.name, self.path_to(self.module, &declared.named.name));
        let mut rows = Vec::new();
        match &declared.body {
            Body::Struct(fields) => {
                // A private type is tested in its own module, where all its fields can be seen.
                let can_be_seen = |it: &Field| it.is_public || !declared.is_public;
                let field =
                    |it: &Field| format!(", {} {}: {}", can_be_seen(it), it.name, it.written);
                let fields: String = fields.iter().map(field).collect();
                rows.push(format!(
                    "bunkai_driver::structure!({OWN_TYPE}, {name:?}, {path:?}{fields});"
                ));
            }
            Body::Enum(variants) => {
                let (members, others): (Vec<_>, Vec<_>) =
                    variants.iter().partition(|it| it.1.is_empty());
                let members: Vec<&str> = members.iter().map(|member| member.0.as_str()).collect();
                let others: String = others.iter().map(|it| variant(&it.0, &it.1)).collect();
                let listed = members.join(", ");
                rows.push(format!(
                    "bunkai_driver::enumeration!({OWN_TYPE}, {path:?}, [{listed}]{others});"
                ));
                let member = |name| {
                    format!(
                        "table.constants.push((\"{path}::{name}\", ::std::default::Default::default()));"
                    )
                };
                rows.push(members.into_iter().map(member).collect());
            }
        }
        rows.extend(self.unwritten_maker(declared, path));
        rows.iter().map(|row| within(&declared.named, &declared.aliases, row)).collect()
    }

    /// A derived `default`, or for a struct that no function makes, its literal.
    fn unwritten_maker(&self, declared: &Type, path: String) -> Option<String> {
        let Body::Struct(fields) = &declared.body else { return None };
        let own = &declared.named;
        let mut function = Function::making_own_type("default", declared.is_public);
        if declared.derives_default {
            let callee = format!("<{OWN_TYPE} as ::std::default::Default>::default");
            return Some(self.associated(own, &function, callee));
        }
        if self.makers_of(&own.name).next().is_some() {
            return None;
        }
        function.parameters.clone_from(fields);
        let each = |spell: fn((usize, &Field)) -> String| {
            fields.iter().enumerate().map(spell).collect::<String>()
        };
        let parameters = each(|(number, _)| format!("bunkai_{number}, "));
        let filled = each(|(number, field)| format!("{}: bunkai_{number}, ", field.name));
        let callee = format!("(|{parameters}| {OWN_TYPE} {{ {filled}}})");
        let is_public = declared.is_public && fields.iter().all(|field| field.is_public);
        let exposure = self.exposure(self.module, &own.name, is_public);
        let (function, name) = (&function, path.clone());
        Some(
            self.callable(
                Some(own),
                Call { function, name, path, callee, role: "Literal", exposure },
            ),
        )
    }

    fn block(&self, block: &Block) -> Vec<String> {
        let owner = &block.owner;
        let mut rows = Vec::new();
        match &block.of_trait {
            None => {
                let callee = |it: &Function| format!("{OWN_TYPE}::{}", it.name);
                rows.extend(
                    block.functions.iter().map(|it| self.associated(owner, it, callee(it))),
                );
                let path = self.path_to_type(owner);
                let row = |it| constant(&format!("{path}::{it}"), &format!("{OWN_TYPE}::{it}"));
                rows.extend(block.constants.iter().map(row));
            }
            Some(of_trait) if of_trait.name == "Display" || of_trait.name == "ToString" => {
                let callee = "::std::string::ToString::to_string".to_owned();
                rows.push(self.associated(owner, &Function::giving_own_text(), callee));
            }
            Some(of_trait) => {
                for function in self.functions_of(block, of_trait) {
                    let callee = format!("<{OWN_TYPE} as {}>::{}", of_trait.written, function.name);
                    let function = Function { is_public: true, ..function.clone() };
                    rows.push(self.associated(owner, &function, callee));
                }
            }
        }
        rows.iter().map(|row| within(owner, &block.aliases, row)).collect()
    }

    /// Those that the block has, and those that the trait provides.
    fn functions_of<'b>(&'b self, block: &'b Block, of_trait: &Named) -> Vec<&'b Function> {
        let is_provided = |it: &&Function| !block.functions.iter().any(|own| own.name == it.name);
        let mut traits = self.whole.modules.iter().flat_map(|module| &module.items.traits);
        match traits.find(|it| it.name == of_trait.name) {
            Some(own) => {
                block.functions.iter().chain(own.functions.iter().filter(is_provided)).collect()
            }
            None if MAKING_TRAITS.contains(&of_trait.name.as_str()) => {
                block.functions.iter().collect()
            }
            None => Vec::new(),
        }
    }

    /// The methods of each `Box<dyn Trait>` that some function makes.
    fn boxed_traits(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for declared in &self.module.items.traits {
            let name = format!("dyn {}", declared.name);
            let owner = Named { written: format!("::std::boxed::Box<{name}>"), name };
            if self.makers_of(&owner.name).next().is_none() {
                continue;
            }
            for function in
                declared.functions.iter().filter(|it| it.receiver.is_some_and(|it| it != "self"))
            {
                let callee = format!("<{}>::{}", owner.name, function.name);
                let function = Function { is_public: true, ..function.clone() };
                rows.push(within(
                    &owner,
                    &Aliases::default(),
                    &self.associated(&owner, &function, callee),
                ));
            }
        }
        rows
    }

    /// A function of a type. A method of what cannot be made is a function that takes its receiver.
    fn associated(&self, owner: &Named, function: &Function, callee: String) -> String {
        let declared = self.declaration_of(&owner.name);
        let type_path = self.path_to_type(owner);
        let path = format!("{type_path}::{}", function.name);
        let exposure = match declared {
            _ if !self.is_at_home() => "Unlisted",
            Some((module, declared)) => {
                self.exposure(module, &owner.name, declared.is_public && function.is_public)
            }
            None => self.exposure(self.module, &owner.name, function.is_public),
        };
        let call = Call { function, name: path.clone(), path, callee, role: "Function", exposure };
        let is_struct = declared.is_some_and(|it| matches!(it.1.body, Body::Struct(_)));
        let Some(receiver) = function.receiver else {
            let has_new = self.makers_of(&owner.name).any(|it| it.name == "new");
            let is_usual = function.name == "new" || function.name == "default" && !has_new;
            return self.callable(
                Some(owner),
                match self.made_by(Some(owner), function) {
                    Some(_) if is_usual => Call { name: type_path, role: "Constructor", ..call },
                    // Beside `new`, a default may be no more than a blank for `new` to fill.
                    Some(_) if function.name == "default" && exposure == "Public" => {
                        Call { exposure: "Hidden", ..call }
                    }
                    _ => call,
                },
            );
        };
        if is_struct
            || self.makers_of(&owner.name).any(|it| it.receiver.is_none()) && declared.is_some()
            || owner.name.starts_with("dyn ")
        {
            return self.callable(
                Some(owner),
                Call { name: function.name.clone(), role: "Method", ..call },
            );
        }
        let written = receiver.replace("self", OWN_TYPE);
        let mut function = Function { receiver: None, ..function.clone() };
        function.parameters.insert(0, Field { name: "self".to_owned(), written, is_public: true });
        self.callable(Some(owner), Call { function: &function, ..call })
    }

    fn callable(&self, owner: Option<&Named>, call: Call) -> String {
        let Call { function, name, path, callee, role, exposure } = call;
        let made = self.made_by(owner, function);
        // An object that borrows may keep what it is lent, which then cannot be looked at.
        let may_keep =
            made.and_then(|it| self.declaration_of(&it.name)).is_some_and(|it| it.1.has_lifetime);
        let mut role = format!("bunkai_driver::Role::{role}");
        let (mut parameters, mut arguments) = (String::new(), Vec::new());
        if let Some(receiver) = function.receiver {
            role += &format!("(::std::any::TypeId::of::<{OWN_TYPE}>(), {receiver:?})");
            let taken = if receiver == "self" { "take" } else { "lend" };
            let is_boxed = owner.is_some_and(|it| it.name.starts_with("dyn "));
            let unboxed = if is_boxed {
                "&mut **"
            } else if receiver == "&self" {
                "&*"
            } else {
                ""
            };
            arguments.push(format!("{unboxed}bunkai_receiver.{taken}::<{OWN_TYPE}>()?"));
        }
        for (number, Field { name, written, .. }) in function.parameters.iter().enumerate() {
            let variable = format!("bunkai_{number}");
            let (passed, left) = match written.strip_prefix('&').map(|rest| rest.contains("mut ")) {
                Some(true) if !may_keep => (format!("&mut *{variable}"), variable.as_str()),
                Some(false) => (variable.clone(), variable.as_str()),
                _ => (variable.clone(), "()"),
            };
            parameters += &format!(", {variable} {name:?}: {written} => ({left})");
            arguments.push(passed);
        }
        let makes = made.map(|it| format!(", makes {}", it.written)).unwrap_or_default();
        let Function { aliases, returns, .. } = function;
        format!(
            "{{ {aliases}table.callables.push(bunkai_driver::callable!({name:?}, {path:?}, {role}, \
            {exposure}, |bunkai_receiver{parameters}| -> {returns}{makes} {{ {callee}({}) }})); }}",
            arguments.join(", ")
        )
    }

    /// The type that a function returns, if that is the solution's own.
    fn made_by<'b>(&self, owner: Option<&'b Named>, function: &'b Function) -> Option<&'b Named> {
        let made = if function.yields.name == "Self" { owner? } else { &function.yields };
        let mut traits = self.whole.modules.iter().flat_map(|module| &module.items.traits);
        let is_own_trait = |name| traits.any(|it| it.name == name);
        let is_own = self.declaration_of(&made.name).is_some()
            || made.name.strip_prefix("dyn ").is_some_and(is_own_trait);
        is_own.then_some(made)
    }

    /// The functions, other than methods, that return the type with this name.
    fn makers_of(&self, name: &str) -> impl Iterator<Item = &Function> {
        let items = || self.whole.modules.iter().map(|module| &module.items);
        let free = items().flat_map(|it| &it.functions).map(|function| ("", function));
        let owned = items().flat_map(|it| &it.blocks).flat_map(|block| {
            block.functions.iter().map(|function| (block.owner.name.as_str(), function))
        });
        free.chain(owned).filter_map(move |(owner, function)| {
            let made = if function.yields.name == "Self" { owner } else { &function.yields.name };
            (made == name && function.receiver.is_none()).then_some(function)
        })
    }

    /// The nearest type with this name.
    fn declaration_of(&self, name: &str) -> Option<(&Module, &Type)> {
        let mut modules = [self.module].into_iter().chain(&self.whole.modules);
        modules.find_map(|it| Some((it, it.items.types.iter().find(|it| it.named.name == name)?)))
    }

    fn path_to_type(&self, named: &Named) -> String {
        let declared = self.declaration_of(&named.name);
        declared.map_or_else(|| named.name.clone(), |it| self.path_to(it.0, &named.name))
    }

    /// How an item is named from the file that is checked.
    fn path_to(&self, module: &Module, name: &str) -> String {
        match module.path.strip_prefix(&self.home.path[..]) {
            _ if self.is_imported(module, name, false) => name.to_owned(),
            Some(below) => [below, &[name.to_owned()]].concat().join("::"),
            None => {
                format!("crate::{}", [&module.path[..], &[name.to_owned()]].concat().join("::"))
            }
        }
    }

    fn is_imported(&self, module: &Module, name: &str, publicly: bool) -> bool {
        let whole = format!("{}::*", module.path.last().map_or("crate", String::as_str));
        let imports = self.home.items.imports.iter().filter(|it| it.is_public || !publicly);
        imports.flat_map(|it| &it.names).any(|it| it == name || *it == whole)
    }

    fn is_at_home(&self) -> bool {
        self.module.path.starts_with(&self.home.path)
    }

    /// In a file where nothing is public, as in most programs, nothing is hidden.
    fn exposure(&self, module: &Module, name: &str, is_public: bool) -> &'static str {
        let is_offered = if module.path == self.home.path {
            is_public || !module.items.offers_anything()
        } else {
            let is_open = module.is_public || self.home.items.is_only_main();
            is_public && (is_open || self.is_imported(module, name, true))
        };
        match (self.is_at_home(), is_offered) {
            (false, _) => "Unlisted",
            (true, false) => "Hidden",
            (true, true) => "Public",
        }
    }
}

/// A row in which `Self` and the type parameters of a declaration can be named.
fn within(owner: &Named, aliases: &Aliases, row: &str) -> String {
    format!("{{ {aliases}type {OWN_TYPE} = {}; {row} }}", owner.written)
}

fn variant(name: &str, fields: &[Field]) -> String {
    let bound =
        fields.iter().enumerate().map(|(number, it)| format!("{}: bunkai_{number}", it.name));
    format!(", {name} {{ {} }}", bound.collect::<Vec<_>>().join(", "))
}

fn constant(name: &str, expression: &str) -> String {
    let value = format!("|context| bunkai_driver::json_of!(&{expression}, context)");
    format!("table.constants.push(({name:?}, ::std::option::Option::Some({value})));")
}
