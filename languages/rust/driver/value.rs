//! What it takes for a type to cross between JSON and Rust.

use crate::{Json, Table};

/// How far the solution's own types are followed into each other, since they may form a circle.
const DEEPEST: usize = 8;
/// The tag for an argument that is the first of several to fit.
pub const OTHERWISE: &str = "otherwise";

pub trait Value: Sized {
    /// A description, from which `test.jinja` spells a value of the type.
    fn shape(context: Context) -> Json;
    /// Never bends a value to make it fit.
    fn from_json(json: &Json, context: Context) -> Fit<Self>;
    fn to_json(&self, context: Context) -> Json;
}

pub type Fit<T> = Result<T, Failure>;

pub enum Failure {
    /// bunkai could not pass a value.
    Unfit(String),
    /// The solution refused.
    Raised(String),
}

impl Failure {
    pub fn unfit(json: &Json, wanted: &str) -> Self {
        Self::Unfit(format!("cannot pass {json} as {wanted}"))
    }
}

/// `None` for an attempt that did not fit, so that the next can be made.
pub fn if_fitting<T>(attempt: Fit<T>) -> Option<Fit<T>> {
    (!matches!(attempt, Err(Failure::Unfit(_)))).then_some(attempt)
}

/// The solution's constructors, and how deep a conversion has gone.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub(crate) table: &'a Table,
    pub(crate) depth: usize,
}

impl<'a> Context<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, depth: 0 }
    }

    pub fn deeper(self) -> Option<Self> {
        (self.depth < DEEPEST).then_some(Self { depth: self.depth + 1, ..self })
    }

    /// An argument or a field.
    pub fn read<T: Value>(self, json: &Json) -> Fit<T> {
        let choices = json.get(OTHERWISE).filter(|_| json.get("record").is_none());
        for choice in choices.and_then(Json::as_list).unwrap_or_default() {
            if let Ok(value) = T::from_json(choice, self) {
                return Ok(value);
            }
        }
        T::from_json(json, self)
    }
}

pub fn shape(kind: &str, name: &str, more: Vec<(&str, Json)>) -> Json {
    let start = vec![("kind", Json::text(kind)), ("name", Json::text(name))];
    Json::object([start, more].concat())
}
