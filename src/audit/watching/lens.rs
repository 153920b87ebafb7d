//! The places in a call where a kata's input may lie.

use std::slice;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::given::{CALLS, Given, RECENT};
use crate::judge::TYPE_FIELD;
use crate::kata::{Form, Spelling};

const LONGEST_TRAIL: usize = 7;
/// Objects that point to each other have trails without end. The shortest are kept.
const MAX_TRAILS: usize = 300;
/// Of a record's fields, this many are tried together in twos and threes.
const MAX_FIELDS_JOINED: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lens {
    Arguments,
    /// The arguments of each call that the object has had to this function.
    Calls(String),
    /// A part of the arguments, of those calls, or of the object.
    Part(Trail),
    /// A list, and a last item of it that lies elsewhere, as the bonus rolls of a game may.
    Continued(Trail, Trail),
}

type Trail = Vec<Hop>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Hop {
    Field(String),
    /// To every item of a list or a map.
    Each,
    /// To several values, which make one list.
    Joined(Vec<Trail>),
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
            .chain(trails_in(&trees).map(Self::Part))
            .collect()
    }

    /// This part, continued by each of the other parts in turn.
    pub fn continued_by<'l>(&'l self, others: &'l [Self]) -> impl Iterator<Item = Self> {
        others.iter().filter_map(move |other| match (self, other) {
            (Self::Part(list), Self::Part(last)) if list != last => {
                Some(Self::Continued(list.clone(), last.clone()))
            }
            _ => None,
        })
    }

    /// Whether it shows something of the earlier calls to this function.
    pub fn looks_at(&self, function: &str) -> bool {
        let leads_there = |trail: &Trail| {
            matches!(&trail[..], [Hop::Field(root), Hop::Field(name), ..]
                if name == function && (root == CALLS || root == RECENT))
        };
        match self {
            Self::Arguments => false,
            Self::Calls(name) => name == function,
            Self::Part(trail) => leads_there(trail),
            Self::Continued(list, last) => leads_there(list) || leads_there(last),
        }
    }

    /// Whether it picks a part, and so may leave out a piece of the input.
    pub fn picks(&self) -> bool {
        matches!(self, Self::Part(_) | Self::Continued(..))
    }

    /// Whether it shows all that the test gave, so that nothing of the input can be left out.
    pub fn shows_all_of(&self, given: &Given) -> bool {
        let is_shown = |it: &String| *it == given.function || self.looks_at(it);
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
            Self::Part(trail) => arguments(vec![given.part(trail)]),
            Self::Continued(list, last) => {
                let [list, last] = [list, last].map(|it| given.part(it));
                let items = list.as_array().cloned().unwrap_or_default().into_iter();
                arguments(vec![items.chain(Some(last).filter(|it| *it != json!([]))).collect()])
            }
        }
    }
}

impl Given {
    /// One value, or else a list of all that `trail` leads to.
    fn part(&self, trail: &Trail) -> Value {
        match select(&self.tree, trail) {
            mut one if one.len() == 1 && !trail.contains(&Hop::Each) => one.remove(0),
            items => items.into(),
        }
    }
}

/// The shortest first, and then those that join fields.
fn trails_in(trees: &[&Value]) -> impl Iterator<Item = Trail> {
    let mut found = IndexMap::from([(Trail::new(), trees.to_vec())]);
    for next in 0..MAX_TRAILS {
        let Some((trail, values)) = found.get_index(next) else { break };
        let (trail, values) = (trail.clone(), values.clone());
        let parts = values.into_iter().filter(|_| trail.len() < LONGEST_TRAIL).flat_map(hops_from);
        for (hop, part) in parts {
            found.entry([&trail[..], &[hop]].concat()).or_default().push(part);
        }
    }
    found.truncate(MAX_TRAILS);
    let is_simple = |values: &[&Value]| values.iter().all(|it| it.is_number() || it.is_string());
    let leaves = Vec::from_iter(found.iter().filter(|(_, it)| is_simple(it)).map(|(it, _)| it));
    let (items, others): (Vec<_>, Vec<_>) =
        found.keys().skip(1).partition(|it| it.last() == Some(&Hop::Each));
    let records = items.into_iter().chain(others.into_iter().filter(|it| !it.contains(&Hop::Each)));
    let joined = Vec::from_iter(records.flat_map(|it| joins(it, &leaves)).take(MAX_TRAILS));
    found.into_keys().skip(1).chain(joined)
}

/// An object without a class may be a record or a map.
fn hops_from(value: &Value) -> Vec<(Hop, &Value)> {
    let fields = fields_of(value).map(|(name, it)| (Hop::Field(name.clone()), it));
    let hops = items_of(value).map(|it| (Hop::Each, it)).chain(fields);
    hops.filter(|(_, it)| !it.is_null()).collect()
}

/// Each choice of two or three of the `leaves` that this `record` has, in their order.
fn joins(record: &Trail, leaves: &[&Trail]) -> Vec<Trail> {
    let fields = leaves.iter().filter_map(|it| it.strip_prefix(record.as_slice()));
    let fields = fields.filter(|it| !it.is_empty() && !it.contains(&Hop::Each));
    let mut choices = vec![Vec::new()];
    for field in fields.take(MAX_FIELDS_JOINED) {
        let longer = choices.iter().filter(|it| it.len() < 3);
        choices.extend(Vec::from_iter(longer.map(|it| [it, &[field.to_vec()][..]].concat())));
    }
    let choices = choices.into_iter().filter(|it| it.len() > 1);
    choices.map(|it| [record, slice::from_ref(&Hop::Joined(it))].concat()).collect()
}

/// All that `trail` leads to, but for what is null or missing.
fn select(value: &Value, trail: &[Hop]) -> Vec<Value> {
    match trail {
        _ if value.is_null() => Vec::new(),
        [] => vec![value.clone()],
        [Hop::Field(name), rest @ ..] => select(&value[name], rest),
        [Hop::Each, rest @ ..] => items_of(value).flat_map(|it| select(it, rest)).collect(),
        [Hop::Joined(trails), ..] => vec![trails.iter().flat_map(|it| select(value, it)).collect()],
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
        assert!(views(json!({ "calls": [["score", web]] })).len() <= 2 * MAX_TRAILS + 2);
    }
}
