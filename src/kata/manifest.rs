//! What a `kata.toml` holds: the kata's names, and the shape of a call.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::types::{DEEPEST_TYPE, Name, Type};
use crate::problem::Problem;
use crate::system::text::Source;

/// The version that this release writes, and the newest that it reads.
const FORMAT: u32 = 1;
const RANDOM_INPUTS: usize = 300;
const MAX_RANDOM_INPUTS: usize = 10_000;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format: u32,
    pub title: String,
    pub function: Name,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// Each record's fields, in order.
    #[serde(default)]
    pub records: IndexMap<Name, IndexMap<Name, Type>>,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// The comment on the starter's function.
    pub summary: Option<String>,
    pub first_test: Option<String>,
    /// What a solution does, to follow the word "that".
    pub task: Option<String>,
    /// The inputs that a whole check asks.
    pub range: Option<String>,
    #[serde(default)]
    pub nouns: Nouns,
    /// The size up to which any solution must answer.
    pub small: Option<u64>,
    random: Option<usize>,
    /// The flags of `check` that `kata.js` reads.
    #[serde(default)]
    pub flags: Vec<String>,
    /// It has no starter, and its solutions are checked as commands.
    #[serde(default)]
    pub commands_only: bool,
    #[serde(default)]
    pub names: Names,
    #[serde(default)]
    languages: BTreeMap<String, Dialect>,
    #[serde(default)]
    pub exercism: Exercism,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub name: Name,
    pub r#type: Type,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Nouns {
    pub input: String,
    pub answer: String,
    /// What a solution does with an answer, to follow the word "it".
    pub verb: String,
    /// What an input's size counts.
    pub size: Option<String>,
}

/// What entries tend to be called, in lower case and without underscores.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Names {
    pub usual: Vec<String>,
    pub parts: Vec<String>,
    /// Parts of names that suggest one step of a solution, and not the whole.
    pub helpers: Vec<String>,
}

/// Where one language's starter departs from the defaults. `--strict` asks for the same.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dialect {
    pub function: Option<Name>,
    pub class: Option<Name>,
    /// Other names for the parameters, in order.
    pub parameters: Vec<Name>,
    /// The type of whole numbers, in Go, Java and Rust.
    pub int: Option<Name>,
    pub money: Unit,
    pub lines: Layout,
    /// Whether the result has room for an error.
    pub fallible: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    #[default]
    Cents,
    Euros,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    #[default]
    List,
    Text,
}

/// The kata's names in a `canonical-data.json`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Exercism {
    pub exercise: Option<String>,
    pub property: Option<String>,
}

impl Manifest {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Versioned {
            format: toml::Spanned<u32>,
        }
        let mistake = |error: toml::de::Error| {
            source.problem(error.span().unwrap_or(0..1), super::blame(error.message()))
        };
        let text = source.as_toml();
        // The version comes first, since a newer format may have other keys.
        let Versioned { format } = toml::from_str(&text).map_err(mistake)?;
        if *format.get_ref() != FORMAT {
            let cause = format!("this bunkai reads katas of format {FORMAT}, not {format}");
            return Err(source.problem(format.span(), cause).help("a newer bunkai may read it"));
        }
        let manifest: Self = toml::from_str(&text).map_err(mistake)?;
        match manifest.flaw() {
            None => Ok(manifest),
            Some((word, cause)) => {
                Err(source.problem(place_of(&word, source), super::blame(cause)))
            }
        }
    }

    pub fn dialect(&self, language: &str) -> Dialect {
        self.languages.get(language).cloned().unwrap_or_default()
    }

    /// What the starter calls the kata's function in this language.
    pub fn function_in(&self, language: &str) -> &str {
        let own = self.languages.get(language).and_then(|dialect| dialect.function.as_ref());
        own.unwrap_or(&self.function).as_str()
    }

    pub fn random_inputs(&self) -> usize {
        self.random.unwrap_or(RANDOM_INPUTS)
    }

    pub fn fields(&self, record: &Name) -> impl Iterator<Item = (&Name, &Type)> + use<'_> {
        self.records.get(record).into_iter().flatten()
    }

    /// Whether `value` is exactly of this type.
    pub fn admits(&self, kind: &Type, value: &Value) -> bool {
        match (kind, value) {
            (Type::Int | Type::Money, _) => value.is_i64(),
            (Type::Bool, Value::Bool(_)) | (Type::Text, Value::String(_)) => true,
            (Type::Letter, Value::String(text)) => text.chars().count() == 1,
            (Type::Lines, Value::Array(rows)) => rows.iter().all(Value::is_string),
            (Type::List(item), Value::Array(items)) => items.iter().all(|it| self.admits(item, it)),
            (Type::Record(name), Value::Object(given)) => {
                given.len() == self.fields(name).count()
                    && self
                        .fields(name)
                        .all(|(field, kind)| self.admits(kind, &value[field.as_str()]))
            }
            _ => false,
        }
    }

    /// `value` as a driver is sent it. A record becomes the solution's own type, or else a map.
    pub fn tagged(&self, kind: &Type, value: &Value, as_maps: bool) -> Value {
        match (kind, value) {
            (Type::List(item), Value::Array(items)) => {
                items.iter().map(|it| self.tagged(item, it, as_maps)).collect()
            }
            (Type::Record(name), _) => {
                let fields = self.fields(name).map(|(field, kind)| {
                    (field.as_str(), self.tagged(kind, &value[field.as_str()], as_maps))
                });
                if as_maps {
                    json!({ "pairs": Vec::from_iter(fields) })
                } else {
                    json!({ "record": Value::from_iter(fields), "type": name })
                }
            }
            _ => value.clone(),
        }
    }

    /// A word of the file that is at fault, and why.
    fn flaw(&self) -> Option<(String, String)> {
        let names: indexmap::IndexSet<_> = self.parameters.iter().map(|it| &it.name).collect();
        if names.is_empty() || names.len() < self.parameters.len() {
            let cause = "a kata needs at least one parameter, each with a name of its own";
            return Some(("parameters".into(), cause.into()));
        }
        if self.random_inputs() > MAX_RANDOM_INPUTS {
            return Some(("random".into(), format!("the limit is {MAX_RANDOM_INPUTS} inputs")));
        }
        let fields = self.records.values().flat_map(IndexMap::values);
        let mut kinds = self.parameters.iter().map(|it| &it.r#type).chain(fields);
        kinds.find_map(|kind| self.flaw_in(kind, 0)).or_else(|| self.flaw_in(&self.returns, 0))
    }

    pub(super) fn flaw_in(&self, kind: &Type, depth: usize) -> Option<(String, String)> {
        match kind {
            Type::List(item) => self.flaw_in(item, depth + 1),
            Type::Record(name) if self.fields(name).next().is_none() => Some((
                name.to_string(),
                format!(
                    "`{name}` is not a type: use int, bool, text, letter, money, lines or list<T>, \
                     or give its fields under [records.{name}]"
                ),
            )),
            Type::Record(name) if depth > DEEPEST_TYPE => {
                Some((name.to_string(), format!("`{name}` holds itself, or is nested too deeply")))
            }
            Type::Record(name) => self.fields(name).find_map(|(_, it)| self.flaw_in(it, depth + 1)),
            _ => None,
        }
    }
}

/// Where `word` first stands as a type or a key, and not in a comment or a title.
fn place_of(word: &str, source: &Source) -> std::ops::Range<usize> {
    let frames = [("\"", "\""), ("'", "'"), ("<", ">"), ("\n", "")];
    let found = frames.iter().find_map(|(open, close)| {
        source.text().find(&format!("{open}{word}{close}")).map(|start| start + open.len())
    });
    found.map_or(0..1, |start| start..start + word.len())
}

impl Default for Nouns {
    fn default() -> Self {
        Self { input: "input".into(), answer: "answer".into(), verb: "gives".into(), size: None }
    }
}
