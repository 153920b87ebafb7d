//! What a Rust module declares, read from its syntax tree.

use super::types::{self, Aliases};
use crate::syntax::Node;

#[derive(Default)]
pub struct Items {
    pub functions: Vec<Function>,
    pub blocks: Vec<Block>,
    pub traits: Vec<Trait>,
    pub types: Vec<Type>,
    pub constants: Vec<String>,
    pub imports: Vec<Import>,
}

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    pub is_public: bool,
    /// `self`, `&self` or `&mut self`.
    pub receiver: Option<&'static str>,
    pub parameters: Vec<Field>,
    pub returns: String,
    /// The type that it returns, without any `Result` or `Option` around it.
    pub yields: Named,
    pub aliases: Aliases,
}

/// A type as it is written, and its bare name.
#[derive(Clone, Default)]
pub struct Named {
    pub written: String,
    pub name: String,
}

/// An `impl` block.
pub struct Block {
    pub owner: Named,
    pub of_trait: Option<Named>,
    pub aliases: Aliases,
    pub functions: Vec<Function>,
    pub constants: Vec<String>,
}

pub struct Trait {
    pub name: String,
    pub functions: Vec<Function>,
}

pub struct Type {
    pub named: Named,
    pub is_public: bool,
    pub has_lifetime: bool,
    pub derives_default: bool,
    pub aliases: Aliases,
    pub body: Body,
}

pub enum Body {
    Struct(Vec<Field>),
    Enum(Vec<Variant>),
}

pub struct Variant {
    pub name: String,
    pub fields: Vec<Field>,
}

/// A field or a parameter. The fields of a tuple are named by their numbers.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub written: String,
    pub is_public: bool,
}

/// A `use`.
pub struct Import {
    pub is_public: bool,
    /// Every name in it, and `module::*` for each module that it takes whole.
    pub names: Vec<String>,
}

/// The items of a file or a block, each with its attributes. Tests are left out.
pub fn declarations(body: Node<'_>) -> Vec<(Node<'_>, Vec<&str>)> {
    let (mut declarations, mut words) = (Vec::new(), Vec::new());
    for node in body.children() {
        if node.kind() == "attribute_item" {
            words.extend(node.descendants().filter(|it| it.kind() == "identifier").map(Node::text));
        } else {
            let words = std::mem::take(&mut words);
            if !words.contains(&"test") || words.contains(&"not") || words.contains(&"cfg_attr") {
                declarations.push((node, words));
            }
        }
    }
    declarations
}

pub fn is_public(item: Node) -> bool {
    item.child("visibility_modifier").is_some()
}

impl Items {
    pub fn of(body: Node) -> Self {
        let mut items = Self::default();
        for (node, attributes) in declarations(body) {
            let name = node.text_of("name").to_owned();
            match node.kind() {
                "function_item" | "function_signature_item" => {
                    items.functions.extend(Function::of(node));
                }
                "impl_item" => items.blocks.extend(Block::of(node)),
                "trait_item" => items.traits.push(Trait { name, functions: members(node).0 }),
                "struct_item" | "enum_item" => items.types.extend(Type::of(node, &attributes)),
                "const_item" | "static_item" if is_constant(node) => items.constants.push(name),
                "use_declaration" => items.imports.push(Import::of(node)),
                _ => {}
            }
        }
        items
    }

    pub fn is_only_main(&self) -> bool {
        self.blocks.is_empty() && self.functions.iter().all(|it| it.name == "main")
    }

    pub fn offers_anything(&self) -> bool {
        self.functions.iter().any(|it| it.is_public)
            || self.types.iter().any(|it| it.is_public)
            || self.imports.iter().any(|it| it.is_public)
    }
}

fn is_constant(item: Node) -> bool {
    item.text_of("name") != "_" && item.child("mutable_specifier").is_none()
}

/// The functions and constants of a trait or an `impl`.
fn members(item: Node) -> (Vec<Function>, Vec<String>) {
    let members = item.field("body").map(declarations).unwrap_or_default();
    let of_kind =
        |kind| members.iter().map(|it| it.0).filter(move |it| it.kind().starts_with(kind));
    let constants = of_kind("const_item").map(|it| it.text_of("name").to_owned());
    (of_kind("function").filter_map(Function::of).collect(), constants.collect())
}

impl Function {
    /// A derived `default`, which has no declaration to be read.
    pub fn making_own_type() -> Self {
        let (name, returns) = ("default".to_owned(), types::OWN_TYPE.to_owned());
        let yields = Named { written: returns.clone(), name: "Self".to_owned() };
        Self { name, is_public: true, returns, yields, ..Self::default() }
    }

    /// A trait's functions are public without saying so.
    pub fn as_public(&self) -> Self {
        Self { is_public: true, ..self.clone() }
    }

    /// What `Display` gives a type.
    pub fn giving_own_text() -> Self {
        let (name, returns) = ("to_string".to_owned(), "::std::string::String".to_owned());
        Self { name, is_public: true, receiver: Some("&self"), returns, ..Self::default() }
    }

    /// `None` for one that the driver could never call.
    fn of(node: Node) -> Option<Self> {
        let has = |word| node.child("function_modifiers").and_then(|it| it.child(word)).is_some();
        if has("async") || has("unsafe") || node.text_of("return_type") == "!" {
            return None;
        }
        let (mut receiver, mut parameters) = (None, Vec::new());
        for (parameter, _) in declarations(node.field("parameters")?) {
            if parameter.kind() == "self_parameter" {
                receiver =
                    Some(match (parameter.child("&"), parameter.child("mutable_specifier")) {
                        (Some(_), Some(_)) => "&mut self",
                        (Some(_), None) => "&self",
                        (None, _) => "self",
                    });
            } else {
                let name = parameter.field("pattern").filter(|it| it.kind() != "self")?.text();
                let written = types::concrete(parameter.field("type")?)?;
                parameters.push(Field { name: name.to_owned(), written, is_public: true });
            }
        }
        let result = node.field("return_type");
        Some(Self {
            name: node.text_of("name").to_owned(),
            is_public: is_public(node),
            receiver,
            parameters,
            returns: result.map_or("()".to_owned(), types::of_result),
            yields: result.and_then(|it| Named::of(types::unwrapped(it))).unwrap_or_default(),
            aliases: Aliases::of(node)?,
        })
    }
}

impl Named {
    pub fn of_boxed_trait(name: &str) -> Self {
        Self { written: format!("::std::boxed::Box<dyn {name}>"), name: format!("dyn {name}") }
    }

    /// The trait's name, if it is a `Box<dyn Trait>`.
    pub fn boxed_trait(&self) -> Option<&str> {
        self.name.strip_prefix("dyn ")
    }

    fn of(node: Node) -> Option<Self> {
        Some(Self { written: types::concrete(node)?, name: types::bare_name(node) })
    }
}

impl Block {
    fn of(node: Node) -> Option<Self> {
        let (functions, constants) = members(node);
        let (owner, aliases) = (Named::of(node.field("type")?)?, Aliases::of(node)?);
        let of_trait = node.field("trait").and_then(Named::of);
        Some(Self { owner, of_trait, aliases, functions, constants })
    }
}

impl Type {
    fn of(node: Node, attributes: &[&str]) -> Option<Self> {
        let name = node.text_of("name").to_owned();
        let arguments = types::arguments_of(node);
        let variant = |(it, _): (Node, _)| Variant {
            name: it.text_of("name").to_owned(),
            fields: fields(it),
        };
        let body = match node.kind() {
            "enum_item" => {
                Body::Enum(declarations(node.field("body")?).into_iter().map(variant).collect())
            }
            _ => Body::Struct(fields(node)),
        };
        Some(Self {
            named: Named { written: format!("{name}<{}>", arguments.join(", ")), name },
            is_public: is_public(node),
            has_lifetime: arguments.contains(&types::ANY_LIFETIME),
            derives_default: attributes.contains(&"Default") && !attributes.contains(&"cfg_attr"),
            aliases: Aliases::of(node)?,
            body,
        })
    }
}

fn fields(item: Node) -> Vec<Field> {
    let parts = item.field("body").map(declarations).unwrap_or_default();
    let (mut fields, mut follows_pub) = (Vec::new(), false);
    for (part, _) in parts {
        let (name, written, is_public) = match part.kind() {
            "visibility_modifier" => {
                follows_pub = true;
                continue;
            }
            "field_declaration" => {
                (part.text_of("name").into(), part.field("type"), is_public(part))
            }
            _ => (fields.len().to_string(), Some(part), std::mem::take(&mut follows_pub)),
        };
        let written = written.and_then(types::concrete).unwrap_or_default();
        fields.push(Field { name, written, is_public });
    }
    fields
}

impl Import {
    fn of(node: Node) -> Self {
        let name = |node: Node| match node.kind() {
            "identifier" => Some(node.text().to_owned()),
            "use_wildcard" => Some(format!("{}::*", node.text().rsplit("::").nth(1)?)),
            _ => None,
        };
        Self { is_public: is_public(node), names: node.descendants().filter_map(name).collect() }
    }
}
