//! Finds the answer in what a solution returns, prints or leaves behind.

mod lines;
mod money;
mod plain;

use indexmap::IndexSet;
use serde_json::Value;

pub use plain::{conform, key_for};

use super::Options;
use super::solution::{Failure, Response};
use crate::kata::{Convention, Dialect, Form, Input, Kata, Type, quoted};
use crate::problem::Problem;

/// The field in which a driver names an object's class.
pub const TYPE_FIELD: &str = "(type)";
/// The field in which a driver gives the text that an object makes of itself.
pub const TEXT_FIELD: &str = "(text)";
const PARTS_TRIED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerSource {
    Returned,
    Printed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Into the result, as a JSON pointer; `None` for what is printed.
    pub pointer: Option<String>,
    style: Style,
}

#[derive(Clone, Debug, PartialEq)]
enum Style {
    /// By the kata's own reader if it has one, and then by the type.
    Plain,
    /// The same, of the last line alone, after whatever else was printed.
    LastLine,
    Money(money::Style),
    Lines(lines::Style),
}

/// An answer as one solution would give it.
pub enum Written {
    /// A number with two decimals, which a float only comes close to.
    Decimal(String),
    Exactly(Value),
}

impl Reading {
    /// Every way to read `responses` that the options allow, the likeliest first.
    pub fn all_of(
        kata: &Kata,
        form: &Form,
        responses: &[&Response],
        options: &Options,
    ) -> Vec<Self> {
        let mut readings = Vec::new();
        for pointer in places_in(responses, kata.returns(form)) {
            let plain = Self { pointer, style: Style::Plain };
            let is_printed = plain.source() == AnswerSource::Printed;
            let raws = Vec::from_iter(responses.iter().map(|response| plain.raw(response)));
            let styles = match kata.returns(form) {
                Type::Money if !kata.has_a_reader(form) => {
                    money::Style::all_of(&raws, options.unit).map(Style::Money).collect()
                }
                Type::Lines if !kata.has_a_reader(form) => {
                    lines::Style::all_of(&raws, is_printed, options.fill)
                        .map(Style::Lines)
                        .collect()
                }
                _ if is_printed && !kata.has_a_reader(form) => vec![Style::Plain, Style::LastLine],
                _ => vec![Style::Plain],
            };
            readings.extend(styles.into_iter().map(|style| Self { style, ..plain.clone() }));
        }
        readings.retain(|it| options.answer.is_none_or(|wanted| wanted == it.source()));
        readings
    }

    /// For a solution that has given nothing to go by.
    pub fn unknown(kata: &Kata, form: &Form, dialect: &Dialect) -> Self {
        let style = match kata.returns(form) {
            _ if kata.has_a_reader(form) => Style::Plain,
            Type::Money => Style::Money(money::Style::in_unit(dialect.money)),
            Type::Lines => Style::Lines(lines::Style::default()),
            _ => Style::Plain,
        };
        Self { pointer: Some(String::new()), style }
    }

    /// What lies in this reading's place.
    pub fn raw(&self, response: &Response) -> Value {
        match (&self.pointer, &self.style) {
            (Some(pointer), _) => response.value.pointer(pointer).cloned().unwrap_or_default(),
            (None, Style::LastLine) => response.printed.trim_end().lines().last().into(),
            (None, Style::Plain) => response.printed.trim_end_matches(['\r', '\n']).into(),
            (None, _) => response.printed.as_str().into(),
        }
    }

    /// The outer error is the kata's, and the inner one is the solution's.
    pub fn answer(
        &self,
        kata: &Kata,
        form: &Form,
        input: &Input,
        response: &Response,
    ) -> Result<Result<Value, Failure>, Problem> {
        let raw = self.raw(response);
        let (answer, is_unclear) = match &self.style {
            Style::Money(style) => (style.cents(&raw), style.is_in_a_formula(&raw)),
            Style::Lines(style) => (style.rows(&raw), false),
            Style::Plain | Style::LastLine => {
                let read = kata.read(form, raw.clone(), input)?;
                let is_unclear = read.is_none();
                let kind = kata.returns(form);
                (read.and_then(|it| plain::conform(&kata.manifest, kind, &it)), is_unclear)
            }
        };
        let noun = &kata.manifest.nouns.answer;
        let did = if self.pointer.is_some() { "gave" } else { "printed" };
        let text = raw.as_str().map(str::trim);
        let shown = || quoted(&text.map_or_else(|| raw.clone(), Value::from));
        Ok(match answer.filter(|_| !is_unclear) {
            Some(answer) => Ok(answer),
            None if raw.is_null() || text == Some("") => {
                Err(Failure::Unreadable(format!("gave no {noun}")))
            }
            None if is_unclear => Err(Failure::Unclear(format!("{did} {}", shown()))),
            None => Err(Failure::Unreadable(format!(
                "{did} {}, which bunkai cannot read as the {noun}",
                shown()
            ))),
        })
    }

    /// `answer`, as a solution would give it that gave `sample`. Many formulas have one value, so
    /// there is no telling which it would give.
    pub fn as_written(
        &self,
        answer: &Value,
        sample: &Response,
        dialect: &Dialect,
    ) -> Option<Written> {
        let raw = self.raw(sample);
        Some(match &self.style {
            Style::Money(_) if money::is_a_formula(&raw) => return None,
            Style::Money(style) => style.as_written(answer, &raw, self.pointer.is_none(), dialect),
            Style::Lines(style) => {
                Written::Exactly(style.as_written(answer, &raw, self.pointer.is_none(), dialect))
            }
            Style::Plain | Style::LastLine => Written::Exactly(answer.clone()),
        })
    }

    /// What `--strict` asks for in place of a `response` that is right but not exactly so.
    pub fn strictly(
        &self,
        answer: &Value,
        response: &Response,
        wanted: &StrictForm,
    ) -> Option<String> {
        let mut given = response.as_json();
        let wanted = match &self.style {
            Style::Money(style) => style.departure(&given, wanted.dialect.money)?.to_owned(),
            Style::Lines(_) => lines::departure(&given, answer, wanted)?.to_string(),
            _ => plain::departure(&self.raw(response), &given, answer)?,
        };
        given.as_object_mut().map(|fields| fields.shift_remove(TYPE_FIELD));
        Some(format!("gave {given}, and `--strict` asks for {wanted}"))
    }

    pub fn conventions(&self) -> Vec<Convention> {
        let source = match self.pointer.as_deref() {
            None => "printed",
            Some(_) if self.is_of_an_argument() => "left in the argument",
            Some(place) if place.starts_with("/(object)") => "left in the object",
            Some(_) => "returned",
        };
        let answer = |what| Convention::new(format!("{what} {source}"), "--answer");
        match &self.style {
            Style::Money(style) => {
                vec![Convention { flag: "--unit".into(), ..answer(style.unit()) }]
            }
            Style::Lines(style) => {
                let fill = |fill| Convention::new(format!("`{fill}` for a space"), "--fill");
                [answer("rows")].into_iter().chain(style.fills.iter().map(fill)).collect()
            }
            Style::Plain | Style::LastLine => vec![answer("the answer")],
        }
    }

    /// A hook can change neither what is printed, nor the text that an object makes of itself.
    pub fn can_be_swapped(&self) -> bool {
        self.pointer.as_ref().is_some_and(|place| !place.ends_with(TEXT_FIELD))
    }

    pub fn is_of_an_argument(&self) -> bool {
        self.pointer.as_ref().is_some_and(|place| place.starts_with("/(arguments)"))
    }

    fn source(&self) -> AnswerSource {
        if self.pointer.is_some() { AnswerSource::Returned } else { AnswerSource::Printed }
    }
}

/// The exact form that `--strict` asks for.
pub struct StrictForm<'a> {
    pub dialect: &'a Dialect,
    /// A command may give lines as a list or as a text.
    pub is_command: bool,
}

/// How to tell an answer of this type from talk, among the lines that a command prints.
pub fn answer_in(kind: &Type) -> fn(&str) -> Option<Value> {
    match kind {
        Type::Money => money::answer_in,
        Type::Lines | Type::List(_) | Type::Record(_) => |line| {
            serde_json::from_str(line).ok().filter(|it: &Value| !it.is_number() && !it.is_boolean())
        },
        _ => |line| serde_json::from_str(line).ok().filter(|it: &Value| !it.is_array()),
    }
}

/// The results and their first few parts, and what is printed.
fn places_in(responses: &[&Response], kind: &Type) -> IndexSet<Option<String>> {
    // One item of a list may be the answer only where the answer is no list.
    let opens_lists = !matches!(kind, Type::List(_) | Type::Lines);
    let mut pointers = Vec::new();
    for value in responses.iter().take(2).map(|response| &response.value) {
        let mut roots = vec![String::new()];
        if value.get("(value)").is_some() {
            roots = vec!["/(value)".to_owned(), "/(object)".to_owned()];
            roots.splice(1..1, parts(value, "/(arguments)", true));
        }
        for root in roots.into_iter().filter(|it| value.pointer(it).is_some_and(|it| !it.is_null()))
        {
            pointers.push(root.clone());
            pointers.extend(parts(value, &root, opens_lists));
        }
    }
    let prints = pointers.is_empty() || responses.iter().any(|it| !it.printed.trim().is_empty());
    let nothing = responses.iter().all(|it| it.value.is_null() && it.printed.trim().is_empty());
    let places = pointers.into_iter().chain(nothing.then(String::new)).map(Some);
    places.chain(prints.then_some(None)).collect()
}

fn parts(value: &Value, pointer: &str, opens_lists: bool) -> impl Iterator<Item = String> {
    let keys: Vec<String> = match value.pointer(pointer) {
        Some(Value::Object(fields)) => {
            let keys = fields.keys().filter(|key| *key != TYPE_FIELD);
            keys.map(|key| key.replace('~', "~0").replace('/', "~1")).collect()
        }
        Some(Value::Array(items)) if opens_lists => {
            (0..items.len()).take(PARTS_TRIED).map(|index| index.to_string()).collect()
        }
        _ => Vec::new(),
    };
    keys.into_iter().take(PARTS_TRIED).map(move |key| format!("{pointer}/{key}"))
}
