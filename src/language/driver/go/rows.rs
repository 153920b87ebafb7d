//! The lines that tell the driver what a file declares, as calls to `driver/table.go`.

use serde_json::Value;

use crate::syntax::Node;

/// Stands in for a type parameter. The compiler says whether it meets the constraint.
const ANY_TYPE: &str = "int";

pub fn function(declaration: Node, is_at_home: bool) -> String {
    let name = declaration.text_of("name");
    let value = match named_types(declaration.field("type_parameters")).len() {
        0 => name.to_owned(),
        count => format!("{name}[{}]", vec![ANY_TYPE; count].join(", ")),
    };
    callable("Function", declaration, &value, is_at_home)
}

/// `None` for a method of a generic type.
pub fn method(declaration: Node, is_at_home: bool) -> Option<String> {
    let receiver = declaration.field("receiver")?.children().first()?.text_of("type");
    let value = format!("(*{}).{}", receiver.trim_start_matches('*'), declaration.text_of("name"));
    (!receiver.contains('[')).then(|| callable("Method", declaration, &value, is_at_home))
}

fn callable(kind: &str, declaration: Node, value: &str, is_at_home: bool) -> String {
    let results = match declaration.field("result") {
        Some(only) if only.kind() != "parameter_list" => vec![only.text()],
        several => named_types(several).into_iter().map(|(_, written)| written).collect(),
    };
    let (name, results) = (quoted(declaration.text_of("name")), quoted(&results.join(";")));
    let parameters = as_arguments(&named_types(declaration.field("parameters")));
    format!("bunkaiTable.{kind}({name}, {value}, {is_at_home}, {results}{parameters})")
}

/// None for an alias or a generic type.
pub fn own_type(declared: Node, is_at_home: bool) -> Vec<String> {
    let is_plain = declared.kind() == "type_spec" && declared.field("type_parameters").is_none();
    let Some(body) = declared.field("type").filter(|_| is_plain) else { return Vec::new() };
    let name = declared.text_of("name");
    let written = quoted(body.text());
    let mut rows = vec![format!("bunkaiTable.Type((*{name})(nil), {written}, {is_at_home})")];
    if body.kind() == "struct_type" {
        let fields = named_types(body.child("field_declaration_list"));
        let address = |&(field, written): &(&str, &str)| match field {
            "_" => format!("new({written})"),
            _ => format!("&it.{field}"),
        };
        let addresses: Vec<_> = fields.iter().map(address).collect();
        rows.push(format!(
            "bunkaiTable.Fields(func(it *{name}) []interface{{}} {{ return []interface{{}}{{{}}} }}{})",
            addresses.join(", "),
            as_arguments(&fields)
        ));
    }
    rows
}

pub fn constants(declaration: Node) -> Vec<String> {
    let (mut rows, mut is_counted) = (Vec::new(), false);
    for line in declaration.children() {
        // A line without a value repeats the one before.
        if let Some(value) = line.field("value") {
            is_counted = value.descendants().any(|it| it.kind() == "iota");
        }
        let names = line.fields("name").into_iter().map(Node::text).filter(|name| *name != "_");
        rows.extend(
            names.map(|it| format!("bunkaiTable.Constant({}, {it}, {is_counted})", quoted(it))),
        );
    }
    rows
}

/// Each parameter or field of a list, also where several share a type. One without a name, such as
/// an embedded field, goes by its type's.
fn named_types(list: Option<Node<'_>>) -> Vec<(&str, &str)> {
    let mut all = Vec::new();
    for declaration in list.map(Node::children).unwrap_or_default() {
        let (names, written) = (declaration.fields("name"), declaration.text_of("type"));
        if names.is_empty() {
            all.push((written.rsplit(['.', ' ']).next().unwrap_or_default(), written));
        }
        all.extend(names.into_iter().map(|name| (name.text(), written)));
    }
    all
}

fn as_arguments(named_types: &[(&str, &str)]) -> String {
    let argument = |(name, written): &(&str, &str)| quoted(&format!("{name} {written}"));
    named_types.iter().flat_map(|it| [", ".to_owned(), argument(it)]).collect()
}

/// Go reads every string of JSON.
fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
