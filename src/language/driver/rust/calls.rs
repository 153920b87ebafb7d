//! What the driver can call in a module: functions, methods, and the ways to make a type.

use super::items::{Block, Body, Field, Function, Named, Trait, Type};
use super::scope::{Exposure, Scope};
use super::types::OWN_TYPE;

/// The standard traits whose functions make a type. Those of the others answer no kata.
const MAKING_TRAITS: [&str; 4] = ["Default", "From", "TryFrom", "FromStr"];

pub struct Call {
    pub function: Function,
    /// What a request names.
    pub name: String,
    /// What a test calls.
    pub path: String,
    /// What the driver calls.
    pub callee: String,
    pub role: Role,
    pub exposure: Exposure,
    /// The type that it returns, if that is the solution's own.
    pub makes: Option<Named>,
}

/// As in `driver/table.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Function,
    Constructor,
    Literal,
    Method,
}

impl Scope<'_> {
    pub fn call_to(&self, function: &Function) -> Call {
        let path = self.path_to(self.module, &function.name);
        Call {
            function: function.clone(),
            name: path.clone(),
            path,
            callee: format!("self::{}", function.name),
            role: Role::Function,
            exposure: self.exposure(self.module, &function.name, function.is_public),
            makes: self.made_by(None, function),
        }
    }

    pub fn calls_in(&self, block: &Block) -> Vec<Call> {
        let Some(of_trait) = &block.of_trait else {
            let call = |function: &Function| self.call_of(&block.owner, OWN_TYPE, function.clone());
            return block.functions.iter().map(call).collect();
        };
        if of_trait.name == "Display" || of_trait.name == "ToString" {
            let prefix = "::std::string::ToString";
            return vec![self.call_of(&block.owner, prefix, Function::giving_own_text())];
        }
        let provided = match self.trait_named(&of_trait.name) {
            Some(own) => &own.functions[..],
            None if MAKING_TRAITS.contains(&of_trait.name.as_str()) => &[],
            None => return Vec::new(),
        };
        let is_kept = |it: &&Function| block.functions.iter().all(|own| own.name != it.name);
        let functions = block.functions.iter().chain(provided.iter().filter(is_kept));
        let prefix = format!("<{OWN_TYPE} as {}>", of_trait.written);
        functions
            .map(|function| self.call_of(&block.owner, &prefix, function.as_public()))
            .collect()
    }

    /// The methods of `boxed`, which is a `Box<dyn Trait>`, if any function makes one.
    pub fn calls_through(&self, boxed: &Named, declared: &Trait) -> Vec<Call> {
        let is_made = !self.makers_of(boxed).is_empty();
        let borrows = |it: &&Function| it.receiver.is_some_and(|it| it.starts_with('&'));
        let methods = declared.functions.iter().filter(|it| is_made && borrows(it));
        let prefix = format!("<{}>", boxed.name);
        methods.map(|method| self.call_of(boxed, &prefix, method.as_public())).collect()
    }

    /// A derived `default`, or for a struct that no function makes, its literal.
    pub fn unwritten_maker(&self, declared: &Type) -> Option<Call> {
        let Body::Struct(fields) = &declared.body else { return None };
        if declared.derives_default {
            let prefix = format!("<{OWN_TYPE} as ::std::default::Default>");
            return Some(self.call_of(&declared.named, &prefix, Function::making_own_type()));
        }
        if !self.makers_of(&declared.named).is_empty() {
            return None;
        }
        let is_public = fields.iter().all(|field| field.is_public);
        let function =
            Function { is_public, parameters: fields.clone(), ..Function::making_own_type() };
        let (mut parameters, mut filled) = (String::new(), String::new());
        for (number, field) in fields.iter().enumerate() {
            parameters += &format!("bunkai_{number}, ");
            filled += &format!("{}: bunkai_{number}, ", field.name);
        }
        let call = self.call_of(&declared.named, OWN_TYPE, function);
        let callee = format!("(|{parameters}| {OWN_TYPE} {{ {filled}}})");
        Some(Call { path: call.name.clone(), callee, role: Role::Literal, ..call })
    }

    /// To a function of `owner`, which the driver finds after `prefix`.
    fn call_of(&self, owner: &Named, prefix: &str, function: Function) -> Call {
        let (module, is_public) = match self.type_named(&owner.name) {
            Some((module, declared)) => (module, declared.is_public && function.is_public),
            None => (self.module, function.is_public),
        };
        let path = format!("{}::{}", self.path_to_type(owner), function.name);
        let call = Call {
            name: path.clone(),
            path,
            callee: format!("{prefix}::{}", function.name),
            role: Role::Function,
            exposure: self.exposure(module, &owner.name, is_public),
            makes: self.made_by(Some(owner), &function),
            function,
        };
        match call.function.receiver {
            None => self.as_constructor_if_usual(owner, call),
            Some(_) if self.can_be_made(owner) => {
                Call { name: call.function.name.clone(), role: Role::Method, ..call }
            }
            Some(receiver) => with_receiver_as_parameter(receiver, call),
        }
    }

    fn as_constructor_if_usual(&self, owner: &Named, call: Call) -> Call {
        let new = self.makers_of(owner).into_iter().find(|maker| maker.name == "new");
        let is_listed =
            |new: &Function| !new.parameters.is_empty() && call.exposure != Exposure::Unlisted;
        match (call.function.name.as_str(), new) {
            _ if call.makes.is_none() => call,
            // Beside `new`, a default is the same object, or no more than a blank for it to fill.
            ("default", Some(new)) if is_listed(new) => Call { exposure: Exposure::Hidden, ..call },
            ("default", Some(_)) => Call { exposure: Exposure::Unlisted, ..call },
            ("new" | "default", _) => {
                Call { name: self.path_to_type(owner), role: Role::Constructor, ..call }
            }
            _ => call,
        }
    }

    /// Whether a first step can make it, for methods to be called on.
    fn can_be_made(&self, owner: &Named) -> bool {
        match self.type_named(&owner.name) {
            Some((_, Type { body: Body::Struct(_), .. })) => true,
            Some(_) => !self.makers_of(owner).is_empty(),
            None => owner.boxed_trait().is_some(),
        }
    }
}

/// For a method of an enum, or one that a trait adds to a standard type.
fn with_receiver_as_parameter(receiver: &str, mut call: Call) -> Call {
    let (name, written) = ("self".to_owned(), receiver.replace("self", OWN_TYPE));
    call.function.receiver = None;
    call.function.parameters.insert(0, Field { name, written, is_public: true });
    call
}
