//! A kata as a starter's templates see it. `languages/README.md` lists the variables.

use serde::Serialize;
use serde_json::{Value, json};

use super::Names;
use crate::kata::{Kata, Layout, Manifest, Ruling, Type, Unit};
use crate::language::Language;
use crate::problem::Problem;
use crate::terminal::wrapped;

/// It leaves room for an indent and a comment's mark.
const SUMMARY_WIDTH: usize = 88;

#[derive(Debug, Serialize)]
pub struct Shape {
    #[serde(flatten)]
    pub names: Names,
    title: String,
    /// In lines.
    summary: Vec<String>,
    test: String,
    function: String,
    parameters: Vec<Value>,
    returns: Value,
    answer: Value,
    /// What the stub returns, which is never `answer`.
    stub: Value,
    /// Each comes after those that it holds.
    records: Vec<Value>,
    /// The type of whole numbers, where the kata names one.
    int: Option<String>,
    /// An example has a number that needs more than 32 bits.
    wide: bool,
    fallible: bool,
}

impl Shape {
    pub fn of(kata: &Kata, language: &Language) -> Result<Self, Problem> {
        let (manifest, dialect) = (&kata.manifest, kata.manifest.dialect(language.name()));
        let (input, answer) = kata.first_example()?;
        let (mut wide, mut refuses) = (false, false);
        for example in kata.examples()? {
            let ruling = kata.answer(&example)?;
            refuses |= ruling == Ruling::Refuses;
            wide |=
                is_wide(&example.as_json()) || matches!(ruling, Ruling::Gives(it) if is_wide(&it));
        }
        let given = manifest.parameters.iter().zip(input.arguments.iter()).enumerate();
        let parameters = given.map(|(position, (parameter, value))| {
            let name = dialect.parameters.get(position).unwrap_or(&parameter.name);
            let kind = &parameter.r#type;
            json!({ "name": name, "type": described(kind), "value": manifest.tagged(kind, value, false) })
        });
        let (returns, unit) = match (&manifest.returns, dialect.money, dialect.lines) {
            (Type::Money, Unit::Euros, _) => (json!({ "kind": "euros" }), Some("euros")),
            (Type::Money, Unit::Cents, _) => (described(&Type::Money), Some("cents")),
            (Type::Lines, _, Layout::Text) => (json!({ "kind": "picture" }), None),
            (other, ..) => (described(other), None),
        };
        let stub = other_than(manifest, &manifest.returns, &answer);
        Ok(Self {
            names: Names::of(kata.name(), manifest, language),
            title: on_one_line(&manifest.title),
            summary: summary(manifest.summary.as_deref().unwrap_or_default(), unit),
            test: on_one_line(manifest.first_test.as_deref().unwrap_or("the first example")),
            function: dialect.function.as_ref().unwrap_or(&manifest.function).to_string(),
            parameters: parameters.collect(),
            returns,
            answer: manifest.tagged(&manifest.returns, &answer, false),
            stub: manifest.tagged(&manifest.returns, &stub, false),
            records: records(manifest),
            int: dialect.int.map(|name| name.to_string()),
            wide,
            fallible: dialect.fallible.unwrap_or(refuses),
        })
    }

    /// For code that stands beside a solution, whose own types may have the records' names.
    pub fn with_records_renamed(mut self, prefix: &str) -> Self {
        let rename = |it: &mut Value| {
            it["name"] = format!("{prefix} {}", it["name"].as_str().unwrap_or_default()).into();
        };
        let mut types = vec![&mut self.returns];
        types.extend(self.parameters.iter_mut().map(|it| &mut it["type"]));
        for record in &mut self.records {
            rename(record);
            let fields = record["fields"].as_array_mut().into_iter().flatten();
            types.extend(fields.map(|it| &mut it["type"]));
        }
        while let Some(kind) = types.pop() {
            match kind["kind"].as_str() {
                Some("record") => rename(kind),
                Some("list") => types.push(&mut kind["of"]),
                _ => {}
            }
        }
        self
    }
}

fn described(kind: &Type) -> Value {
    match kind {
        Type::List(item) => json!({ "kind": "list", "of": described(item) }),
        Type::Lines => described(&Type::List(Box::new(Type::Text))),
        Type::Money => described(&Type::Int),
        Type::Record(name) => json!({ "kind": "record", "name": name }),
        plain => json!({ "kind": plain.to_string() }),
    }
}

/// The emptiest value of the type that differs from `answer`, so that the first test is red.
fn other_than(manifest: &Manifest, kind: &Type, answer: &Value) -> Value {
    let empty_or = |empty: Value, other| if *answer == empty { other } else { empty };
    match kind {
        Type::Int | Type::Money => empty_or(json!(0), json!(1)),
        Type::Bool => empty_or(json!(false), json!(true)),
        Type::Text => empty_or(json!(""), json!("?")),
        Type::Letter => empty_or(json!("?"), json!("!")),
        Type::Lines => empty_or(json!([]), json!(["?"])),
        Type::List(item) => empty_or(json!([]), json!([other_than(manifest, item, &Value::Null)])),
        Type::Record(name) => (manifest.fields(name))
            .map(|(field, kind)| {
                (field.as_str(), other_than(manifest, kind, &answer[field.as_str()]))
            })
            .collect(),
    }
}

fn records(manifest: &Manifest) -> Vec<Value> {
    let mut names = Vec::from_iter(manifest.records.keys());
    names.sort_by_key(|&name| depth(manifest, &Type::Record(name.clone())));
    let record = |name| {
        let field = |(name, kind)| json!({ "name": name, "type": described(kind) });
        json!({ "name": name, "fields": Vec::from_iter(manifest.fields(name).map(field)) })
    };
    names.into_iter().map(record).collect()
}

/// A manifest in which a record holds itself is refused, so this ends.
fn depth(manifest: &Manifest, kind: &Type) -> usize {
    match kind {
        Type::List(item) => depth(manifest, item),
        Type::Record(name) => {
            1 + manifest.fields(name).map(|(_, kind)| depth(manifest, kind)).max().unwrap_or(0)
        }
        _ => 0,
    }
}

fn is_wide(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(is_wide),
        Value::Object(fields) => fields.values().any(is_wide),
        _ => value.as_i64().is_some_and(|number| i32::try_from(number).is_err()),
    }
}

fn summary(text: &str, unit: Option<&str>) -> Vec<String> {
    let text = match (text.trim().trim_end_matches('.'), unit) {
        (_, None) => text.to_owned(),
        ("", Some(unit)) => format!("The amount, in {unit}."),
        (text, Some(unit)) => format!("{text}, in {unit}."),
    };
    wrapped(&on_one_line(&text), SUMMARY_WIDTH).trim_end().lines().map(String::from).collect()
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
