//! Spells a declared type so that it can stand outside its declaration, with nothing left generic.

use std::fmt;

use crate::syntax::{Edits, Node};

/// The driver leaks what it lends, so this satisfies every lifetime.
pub const ANY_LIFETIME: &str = "'static";
/// The alias for the type of the `impl` block that a function lies in.
pub const OWN_TYPE: &str = "BunkaiSelf";
/// Stands in for a type of which nothing is asked but the usual traits.
const ANY_TYPE: &str = "u32";
const DEEPEST_BOUND: usize = 4;

/// A `type` item for each of a declaration's type parameters and associated types.
#[derive(Clone, Default)]
pub struct Aliases(Vec<(String, String)>);

impl Aliases {
    /// `None` if a parameter has no stand-in.
    pub fn of(item: Node) -> Option<Self> {
        let predicates = item.child("where_clause").map(Node::children).unwrap_or_default();
        let alias = |parameter: Node| {
            let name = parameter.field("name").filter(|_| parameter.kind() == "type_parameter")?;
            let about_it = predicates.iter().filter(|it| it.text_of("left") == name.text());
            let bounds = about_it.chain([&parameter]).filter_map(|it| it.field("bounds"));
            let bounds: Vec<Node> = bounds.flat_map(Node::children).collect();
            Some((name.text().to_owned(), stand_in(&bounds, 0)?))
        };
        let types = parameters_of(item).into_iter().filter(|it| it.kind() != "lifetime_parameter");
        let members = item.field("body").filter(|_| item.kind() == "impl_item").map(Node::children);
        let associated = members.into_iter().flatten().filter(|it| it.kind() == "type_item");
        let associated =
            associated.map(|it| Some((associated_alias(it), concrete(it.field("type")?)?)));
        types.map(alias).chain(associated).collect::<Option<_>>().map(Self)
    }
}

impl fmt::Display for Aliases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, stand_in)| write!(f, "type {name} = {stand_in}; "))
    }
}

/// For `type Name` in an `impl`, and for `Self::Name`.
fn associated_alias(node: Node) -> String {
    format!("{OWN_TYPE}{}", node.text_of("name"))
}

fn parameters_of(item: Node<'_>) -> Vec<Node<'_>> {
    item.field("type_parameters").map(Node::children).unwrap_or_default()
}

/// What goes between the angle brackets after a declared type's name.
pub fn arguments_of(item: Node<'_>) -> Vec<&str> {
    let names = parameters_of(item).into_iter().map(|parameter| parameter.text_of("name"));
    names.map(|name| if name.starts_with('\'') { ANY_LIFETIME } else { name }).collect()
}

/// On one line. `None` if it has an `impl Trait` with no stand-in.
pub fn concrete(written: Node) -> Option<String> {
    concrete_within(written, 0)
}

fn concrete_within(written: Node, depth: usize) -> Option<String> {
    let (mut edits, mut replaced_up_to) = (Edits::default(), 0);
    for node in written.descendants() {
        if node.range().start < replaced_up_to {
            continue;
        }
        let replacement = match node.kind() {
            "lifetime" => ANY_LIFETIME.to_owned(),
            "scoped_type_identifier" if node.text_of("path") == "Self" => associated_alias(node),
            "type_identifier" | "identifier" if node.text() == "Self" => OWN_TYPE.to_owned(),
            "line_comment" | "block_comment" => String::new(),
            "abstract_type" | "bounded_type" if node.text().starts_with("impl") => {
                stand_in(&bounds_of(node), depth)?
            }
            _ => continue,
        };
        edits.replace(node.range(), replacement);
        replaced_up_to = node.range().end;
    }
    Some(edits.applied_to_node(written).replace('\n', " "))
}

/// The traits of `impl A + B + C`, which the grammar nests.
fn bounds_of(opaque: Node<'_>) -> Vec<Node<'_>> {
    let (mut bounds, mut left) = (Vec::new(), vec![opaque]);
    while let Some(node) = left.pop() {
        match node.kind() {
            "abstract_type" | "bounded_type" => left.extend(node.children()),
            _ => bounds.push(node),
        }
    }
    bounds
}

/// A plain type that is likely to meet these bounds. The compiler has the last word.
fn stand_in(bounds: &[Node], depth: usize) -> Option<String> {
    if depth > DEEPEST_BOUND {
        return None;
    }
    for &bound in bounds {
        let inner = first_argument(bound)
            .map(|it| it.field("type").filter(|_| it.kind() == "type_binding").unwrap_or(it));
        let concrete = |node| concrete_within(node, depth + 1);
        let list_of = |item| Some(format!("Vec<{}>", concrete(item)?));
        return match (bare_name(bound).as_str(), inner) {
            ("IntoIterator", Some(item)) => list_of(item),
            (name, Some(item)) if name.ends_with("Iterator") => {
                Some(format!("::std::vec::IntoIter<{}>", concrete(item)?))
            }
            ("AsRef" | "AsMut" | "Borrow" | "Into", Some(target)) => {
                match target.field("element") {
                    Some(item) => list_of(item),
                    None if target.text() == "str" => Some("String".to_owned()),
                    None => concrete(target),
                }
            }
            ("ToString", _) => Some("String".to_owned()),
            ("Read" | "BufRead" | "Write", _) => None,
            _ if bound.kind() == "function_type" => None,
            _ => continue,
        };
    }
    Some(ANY_TYPE.to_owned())
}

/// A result's type, for its description. Of an `impl Trait` only an iterator's items are known.
pub fn of_result(written: Node) -> String {
    let is_opaque = |node: Node| {
        node.kind() == "never_type"
            || node.kind() == "abstract_type" && !node.text().contains("Iterator")
    };
    let known = concrete(written).filter(|_| !written.descendants().any(is_opaque));
    known.unwrap_or_else(|| "fn()".to_owned())
}

/// What a `Result` or an `Option` holds, or else the type itself.
pub fn unwrapped(written: Node<'_>) -> Node<'_> {
    let inner = |node: &Node<'_>| {
        let name = bare_name(*node);
        name.ends_with("Result") || name == "Option"
    };
    let layers =
        std::iter::successors(Some(written), |it| first_argument(*it).filter(|_| inner(it)));
    layers.last().unwrap_or(written)
}

/// Without a path or arguments: `Grid` of `life::Grid<u8>`. A `Box<dyn Trait>` is `dyn Trait`.
pub fn bare_name(written: Node) -> String {
    let last = |node: Node| {
        let plain = node.field("type").filter(|_| node.kind() == "generic_type").unwrap_or(node);
        plain.field("name").unwrap_or(plain).text().to_owned()
    };
    match first_argument(written).filter(|it| it.kind() == "dynamic_type") {
        Some(inner) if last(written) == "Box" => {
            format!("dyn {}", inner.field("trait").map(last).unwrap_or_default())
        }
        _ => last(written),
    }
}

fn first_argument(written: Node<'_>) -> Option<Node<'_>> {
    written.field("type_arguments")?.children().into_iter().find(|it| it.kind() != "lifetime")
}
