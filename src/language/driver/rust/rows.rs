//! The lines that tell the driver what a module holds, in the macros of `driver/macros.rs`.

use super::calls::Call;
use super::items::{Block, Body, Field, Named, Trait, Type, Variant};
use super::scope::Scope;
use super::types::{Aliases, OWN_TYPE};

impl Scope<'_> {
    /// The statements of a function that is given the driver's `table`.
    pub fn rows(&self) -> Vec<String> {
        let (items, path) = (&self.module.items, &self.module.path);
        let functions = items.functions.iter().filter(|it| it.name != "main");
        let inner = self.whole.modules.iter().filter_map(|it| it.path.split_last());
        let inner = inner.filter(|(_, outer)| outer == path).map(|(name, _)| name);
        (functions.map(|function| self.callable(&self.call_to(function), "")))
            .chain(items.types.iter().flat_map(|declared| self.rows_of_type(declared)))
            .chain(items.blocks.iter().flat_map(|block| self.rows_of_block(block)))
            .chain(items.traits.iter().flat_map(|declared| self.rows_of_trait(declared)))
            .chain(items.constants.iter().map(|it| constant(&self.path_to(self.module, it), it)))
            .chain(inner.map(|name| format!("self::{name}::bunkai_register(table);")))
            .collect()
    }

    fn rows_of_type(&self, declared: &Type) -> Vec<String> {
        let path = self.path_to_type(&declared.named);
        let conversion = match &declared.body {
            Body::Struct(fields) => structure(declared, &path, fields),
            Body::Enum(variants) => enumeration(&path, variants),
        };
        let maker = self.unwritten_maker(declared).map(|call| self.callable(&call, ""));
        within(&declared.named, &declared.aliases, [conversion].into_iter().chain(maker))
    }

    fn rows_of_block(&self, block: &Block) -> Vec<String> {
        let path = self.path_to_type(&block.owner);
        let own = |name| constant(&format!("{path}::{name}"), &format!("{OWN_TYPE}::{name}"));
        let constants = block.constants.iter().filter(|_| block.of_trait.is_none()).map(own);
        let calls = self.calls_in(block).into_iter().map(|call| self.callable(&call, ""));
        within(&block.owner, &block.aliases, calls.chain(constants))
    }

    fn rows_of_trait(&self, declared: &Trait) -> Vec<String> {
        let boxed = Named::of_boxed_trait(&declared.name);
        let calls = self.calls_through(&boxed, declared).into_iter();
        within(&boxed, &Aliases::default(), calls.map(|call| self.callable(&call, "&mut **")))
    }

    /// `unboxing` goes before the receiver.
    fn callable(&self, call: &Call, unboxing: &str) -> String {
        let Call { function, name, path, callee, role, exposure, makes } = call;
        let mut role = format!("bunkai_driver::Role::{role:?}");
        let (mut parameters, mut arguments) = (String::new(), Vec::new());
        if let Some(receiver) = function.receiver {
            role += &format!("(::std::any::TypeId::of::<{OWN_TYPE}>(), {receiver:?})");
            let taken = if receiver == "self" { "take" } else { "lend" };
            let borrow = if receiver == "&self" { "&*" } else { "" };
            arguments.push(format!("{borrow}{unboxing}bunkai_receiver.{taken}::<{OWN_TYPE}>()?"));
        }
        // An object that borrows may keep what it is lent, which then cannot be looked at.
        let made = makes.as_ref().and_then(|made| self.type_named(&made.name));
        let may_keep = made.is_some_and(|(_, declared)| declared.has_lifetime);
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
        let makes = makes.as_ref().map(|it| format!(", makes {}", it.written)).unwrap_or_default();
        let (aliases, returns, arguments) =
            (&function.aliases, &function.returns, arguments.join(", "));
        format!(
            "{{ {aliases}table.callables.push(bunkai_driver::callable!({name:?}, {path:?}, {role}, \
            {exposure:?}, |bunkai_receiver{parameters}| -> {returns}{makes} \
            {{ {callee}({arguments}) }})); }}"
        )
    }
}

/// Rows in which `Self` and the type parameters of a declaration can be named.
fn within(owner: &Named, aliases: &Aliases, rows: impl Iterator<Item = String>) -> Vec<String> {
    rows.map(|row| format!("{{ {aliases}type {OWN_TYPE} = {}; {row} }}", owner.written)).collect()
}

fn structure(declared: &Type, path: &str, fields: &[Field]) -> String {
    let mut row =
        format!("bunkai_driver::structure!({OWN_TYPE}, {:?}, {path:?}", declared.named.name);
    for Field { name, written, is_public } in fields {
        // A private type is tested in its own module, where all its fields can be seen.
        row += &format!(", {} {name}: {written}", *is_public || !declared.is_public);
    }
    row + ");"
}

fn enumeration(path: &str, variants: &[Variant]) -> String {
    let (mut members, mut others, mut constants) = (Vec::new(), String::new(), String::new());
    for Variant { name, fields } in variants {
        if fields.is_empty() {
            members.push(name.as_str());
            constants += &format!("table.member(\"{path}::{name}\"); ");
        } else {
            let bound = |(number, it): (_, &Field)| format!("{}: bunkai_{number}", it.name);
            let bound: Vec<String> = fields.iter().enumerate().map(bound).collect();
            others += &format!(", {name} {{ {} }}", bound.join(", "));
        }
    }
    let members = members.join(", ");
    format!("{constants}bunkai_driver::enumeration!({OWN_TYPE}, {path:?}, [{members}]{others});")
}

fn constant(name: &str, expression: &str) -> String {
    format!("table.constant({name:?}, |context| bunkai_driver::json_of!(&{expression}, context));")
}
