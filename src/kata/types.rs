//! The types of a kata's inputs and answers, and how their values are shown.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) const DEEPEST_TYPE: usize = 5;
const LONGEST_QUOTE: usize = 300;

/// A word that every language can use as an identifier.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", rename_all = "lowercase")]
pub enum Type {
    Int,
    Bool,
    Text,
    Letter,
    /// Whole cents.
    Money,
    /// A drawing, as a list of its rows.
    Lines,
    List(Box<Type>),
    Record(Name),
}

impl Type {
    /// An answer as a report holds it. Money is a text in euros, and the rest is as it is.
    pub fn shown(&self, answer: &Value) -> Value {
        match (self, answer.as_i64()) {
            (Self::Money, Some(cents)) => in_euros(cents).into(),
            _ => answer.clone(),
        }
    }

    /// What [`Self::shown`] gave, as a sentence says it.
    pub fn in_words(&self, shown: &Value) -> String {
        match (self, shown) {
            (Self::Money, Value::String(euros)) => euros.clone(),
            _ => quoted(shown),
        }
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_name {
            return Err(format!(
                "`{name}` is not a valid name: use a letter, then letters, digits or `_`"
            ));
        }
        Ok(Self(name))
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        if written.matches('<').count() > DEEPEST_TYPE {
            return Err(format!("lists can be nested at most {DEEPEST_TYPE} deep"));
        }
        let item = written.trim().strip_prefix("list<").and_then(|rest| rest.strip_suffix('>'));
        Ok(match (written.trim(), item) {
            (_, Some(item)) => Self::List(Box::new(item.to_owned().try_into()?)),
            ("int", _) => Self::Int,
            ("bool", _) => Self::Bool,
            ("text", _) => Self::Text,
            ("letter", _) => Self::Letter,
            ("money", _) => Self::Money,
            ("lines", _) => Self::Lines,
            (name, _) => Self::Record(
                (name.to_owned().try_into())
                    .map_err(|_| format!("`{name}` is not a type; a list is written list<int>"))?,
            ),
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(item) => write!(f, "list<{item}>"),
            Self::Record(name) => write!(f, "{name}"),
            plain => f.write_str(&format!("{plain:?}").to_lowercase()),
        }
    }
}

/// Lines as a list, without spaces at their ends or blank lines around them. Leading spaces stay.
pub fn tidy(kind: &Type, answer: Value) -> Value {
    let rows: Option<Vec<&str>> = match (kind, &answer) {
        (Type::Lines, Value::String(text)) => Some(text.lines().collect()),
        (Type::Lines, Value::Array(rows)) => rows.iter().map(Value::as_str).collect(),
        _ => None,
    };
    let Some(rows) = rows else { return answer };
    let mut rows =
        Vec::from_iter(rows.into_iter().map(str::trim_end).skip_while(|it| it.is_empty()));
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows.into()
}

/// A value as a sentence shows it.
pub fn quoted(value: &Value) -> String {
    let each = |items: Vec<String>| items.join(", ");
    shortened(&match value {
        Value::Array(items) => format!("[{}]", each(items.iter().map(quoted).collect())),
        Value::Object(fields) => {
            let field = |(name, value)| format!("{name}: {}", quoted(value));
            format!("{{{}}}", each(fields.iter().map(field).collect()))
        }
        plain => plain.to_string(),
    })
}

pub fn shortened(text: &str) -> String {
    crate::words::clipped(text, LONGEST_QUOTE)
}

pub fn in_euros(cents: i64) -> String {
    let (sign, cents) = (if cents < 0 { "-" } else { "" }, cents.unsigned_abs());
    format!("{sign}{}.{:02}", cents / 100, cents % 100)
}
