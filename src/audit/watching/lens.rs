//! The places in a call where a kata's input may lie.

use std::slice;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::given::{CALLS, Given, RECENT};
use crate::judge::TYPE_FIELD;
use crate::kata::{Form, Spelling};

const LONGEST_PATH: usize = 7;
/// Objects that point to each other have paths without end. The shortest are kept.
const MAX_PATHS: usize = 300;
/// Of a record's fields, this many are tried together in twos and threes.
const MAX_FIELDS_JOINED: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lens {
    Arguments,
    /// The arguments of each call that the object has had to this function.
    Calls(String),
    /// A part of the arguments, of those calls, or of the object.
    Part(Path),
}

type Path = Vec<Step>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field(String),
    /// To every item of a list or a map.
    Each,
    /// To several values, which make one list.
    Joined(Vec<Path>),
}

impl Lens {
    /// Those that these calls have something for. What a test gave comes before what was made of it.
    pub fn all_for(calls: &[&Given]) -> Vec<Self> {
        let feeders = IndexSet::<&String>::from_iter(calls.iter().flat_map(|it| it.calls.keys()));
        let feeders = feeders.into_iter().cloned().map(Self::Calls);
        let trees = Vec::from_iter(calls.iter().map(|it| &it.tree));
        [Self::Arguments]
            .into_iter()
            .chain(feeders)
            .chain(paths_in(&trees).map(Self::Part))
            .collect()
    }

    /// The function whose earlier calls it looks at.
    pub fn feeder(&self) -> Option<&str> {
        match self {
            Self::Calls(function) => Some(function),
            Self::Part(path) => match path.as_slice() {
                [Step::Field(root), Step::Field(function), ..]
                    if root == CALLS || root == RECENT =>
                {
                    Some(function)
                }
                _ => None,
            },
            Self::Arguments => None,
        }
    }

    /// Whether it picks a part, and so may leave out a piece of the input.
    pub fn picks(&self) -> bool {
        matches!(self, Self::Part(_))
    }

    /// Whether it shows all that the test gave, so that nothing of the input can be left out.
    pub fn shows_all_of(&self, given: &Given) -> bool {
        let is_shown = |it: &String| *it == given.function || Some(it.as_str()) == self.feeder();
        !self.picks() && given.calls.keys().all(is_shown)
    }

    pub fn suits(&self, form: &Form) -> bool {
        form.methods.len() == usize::from(matches!(self, Self::Calls(_)))
    }

    /// What it shows, as if the solution had been given that in this `form`.
    pub fn view(&self, given: &Given, form: &Form) -> Spelling {
        let arguments = |arguments| Spelling { arguments, ..Spelling::default() };
        match self {
            Self::Arguments => arguments(given.arguments.clone()),
            Self::Calls(function) => {
                let role = || form.methods.keys().map(|it| json!(it));
                let calls = given.calls.get(function).into_iter().flatten();
                let calls = calls.map(|it| role().chain(it.clone()).collect()).collect();
                Spelling { calls, ..Spelling::default() }
            }
            Self::Part(path) => match select(&given.tree, path) {
                one if one.len() == 1 && !path.contains(&Step::Each) => arguments(one),
                items => arguments(vec![items.into()]),
            },
        }
    }
}

/// The shortest first, and then those that join fields.
fn paths_in(trees: &[&Value]) -> impl Iterator<Item = Path> {
    let mut found = IndexMap::from([(Path::new(), trees.to_vec())]);
    for next in 0..MAX_PATHS {
        let Some((path, values)) = found.get_index(next) else { break };
        let (path, values) = (path.clone(), values.clone());
        let parts = values.into_iter().filter(|_| path.len() < LONGEST_PATH).flat_map(steps_from);
        for (step, part) in parts {
            found.entry([&path[..], &[step]].concat()).or_default().push(part);
        }
    }
    found.truncate(MAX_PATHS);
    let is_simple = |values: &[&Value]| values.iter().all(|it| it.is_number() || it.is_string());
    let leaves = Vec::from_iter(found.iter().filter(|(_, it)| is_simple(it)).map(|(it, _)| it));
    let lists = found.keys().filter(|it| it.last() == Some(&Step::Each));
    let joined = Vec::from_iter(lists.flat_map(|list| joins(list, &leaves)).take(MAX_PATHS));
    found.into_keys().skip(1).chain(joined)
}

/// An object without a class may be a record or a map.
fn steps_from(value: &Value) -> Vec<(Step, &Value)> {
    let fields = fields_of(value).map(|(name, it)| (Step::Field(name.clone()), it));
    let steps = items_of(value).map(|it| (Step::Each, it)).chain(fields);
    steps.filter(|(_, it)| !it.is_null()).collect()
}

/// Each choice of two or three of the `leaves` that an item of this `list` has, in their order.
fn joins(list: &Path, leaves: &[&Path]) -> Vec<Path> {
    let fields = leaves.iter().filter_map(|it| it.strip_prefix(list.as_slice()));
    let fields = fields.filter(|it| !it.is_empty() && !it.contains(&Step::Each));
    let mut choices = vec![Vec::new()];
    for field in fields.take(MAX_FIELDS_JOINED) {
        let longer = choices.iter().filter(|it| it.len() < 3);
        choices.extend(Vec::from_iter(longer.map(|it| [it, &[field.to_vec()][..]].concat())));
    }
    let choices = choices.into_iter().filter(|it| it.len() > 1);
    choices.map(|it| [list, slice::from_ref(&Step::Joined(it))].concat()).collect()
}

/// All that `path` leads to, but for what is null or missing.
fn select(value: &Value, path: &[Step]) -> Vec<Value> {
    match path {
        _ if value.is_null() => Vec::new(),
        [] => vec![value.clone()],
        [Step::Field(name), rest @ ..] => select(&value[name], rest),
        [Step::Each, rest @ ..] => items_of(value).flat_map(|it| select(it, rest)).collect(),
        [Step::Joined(paths), ..] => vec![paths.iter().flat_map(|it| select(value, it)).collect()],
    }
}

fn items_of(value: &Value) -> impl Iterator<Item = &Value> {
    let entries = fields_of(value).filter(|_| value.get(TYPE_FIELD).is_none());
    value.as_array().into_iter().flatten().chain(entries.map(|(_, it)| it))
}

/// Those in brackets are a driver's notes.
fn fields_of(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten().filter(|(name, _)| !name.starts_with('('))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::watching::RecentCalls;

    fn views(call: Value) -> Vec<Value> {
        let given =
            RecentCalls::default().note("", &serde_json::from_value(call).unwrap()).unwrap();
        let lenses = Lens::all_for(&[&given]);
        lenses.iter().map(|it| it.view(&given, &Form::default()).arguments.into()).collect()
    }

    #[test]
    fn some_lens_shows_rolls_that_lie_among_other_fields() {
        let frame = |first, second| json!({ "first": first, "bonus": 9, "second": second });
        let object = json!({ "frames": [frame(3, json!(4)), frame(10, Value::Null)] });
        let shown = views(json!({ "calls": [["score"]], "object": object }));
        assert!(shown.contains(&json!([[[3, 4], [10]]])), "{shown:?}");
    }

    #[test]
    fn some_lens_shows_one_field_of_what_earlier_calls_were_given() {
        let add = |copy, title| json!(["add", { "copy": copy, "title": title }]);
        let shown = views(json!({ "calls": [add(1, "A"), ["clear"], add(2, "A"), ["total"]] }));
        assert!(shown.contains(&json!([["A", "A"]])), "{shown:?}");
    }

    #[test]
    fn a_web_of_objects_has_a_limited_number_of_lenses() {
        let web = (0..6).fold(json!(1), |it, _| json!({ "a": it, "b": it, "c": [it], "d": 1 }));
        assert!(views(json!({ "calls": [["score", web]] })).len() <= 2 * MAX_PATHS + 2);
    }
}
