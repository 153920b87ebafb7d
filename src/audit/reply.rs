//! What a hook is told: to keep the solution's own result, to fail, to return a value, or to change
//! what the call has left behind. Values have the tags of a driver's arguments.

use serde_json::{Value, json};

use super::calls::{CallReader, ReportedCall};
use crate::judge::{TYPE_FIELD, key_for};
use crate::kata::{Manifest, Type};

pub fn keep() -> Value {
    json!({})
}

pub fn refuse() -> Value {
    json!({ "error": "refused by bunkai's stand-in" })
}

/// In the place of a stub that failed where it should only have taken a piece of the input.
pub fn carry_on() -> Value {
    json!({ "changes": [] })
}

/// Puts `raw`, an answer in the solution's conventions, at `place` in what `call` left.
pub fn give(reader: &CallReader, call: &ReportedCall, place: &str, raw: &Value) -> Value {
    let (kata, entry) = (reader.kata, &reader.entry);
    let old = call.after.pointer(place).unwrap_or(&Value::Null);
    let is_in_place = place != "/(value)" || entry.returns_what_it_changed() && is_alike(old, raw);
    if !is_in_place {
        // A stub's result shows no record, but its argument may.
        let model =
            [old, &call.after["(arguments)"][0]].into_iter().find(|it| first_leaf(it).is_object());
        let kind = kata.returns(entry.form());
        return json!({ "value": tagged(&kata.manifest, kind, raw, model.unwrap_or(old)) });
    }
    let step = |key: &str| key.parse::<usize>().map_or_else(|_| key.into(), Value::from);
    json!({ "changes": changes(place.split('/').skip(1).map(step).collect(), old, raw) })
}

/// Each is a path and a new value. Objects that the tests hold must stay the same objects.
fn changes(path: Vec<Value>, old: &Value, new: &Value) -> Vec<Value> {
    let deeper = |step: Value| [&path[..], &[step]].concat();
    match new {
        _ if old == new => Vec::new(),
        Value::Array(items) if is_alike(old, new) => items
            .iter()
            .enumerate()
            .flat_map(|(at, it)| changes(deeper(at.into()), &old[at], it))
            .collect(),
        Value::Object(fields) if is_alike(old, new) => {
            let known = fields.iter().filter_map(|(name, it)| Some((key_for(name, old)?, it)));
            known
                .flat_map(|(key, it)| changes(deeper(key.as_str().into()), &old[key], it))
                .collect()
        }
        _ => vec![json!([path, new])],
    }
}

fn is_alike(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => old.len() == new.len(),
        (Value::Object(_), Value::Object(fields)) => {
            fields.keys().all(|it| key_for(it, old).is_some())
        }
        _ => false,
    }
}

/// Records become what they are in the `model`: maps, or objects of its class.
fn tagged(manifest: &Manifest, kind: &Type, raw: &Value, model: &Value) -> Value {
    match (kind, raw) {
        (Type::List(item), Value::Array(items)) => {
            items.iter().map(|it| tagged(manifest, item, it, &model[0])).collect()
        }
        (Type::Record(name), Value::Object(_)) => {
            let fields = manifest.fields(name).map(|(field, kind)| {
                let key = key_for(field.as_str(), model).map_or(field.as_str(), String::as_str);
                (key, tagged(manifest, kind, &raw[field.as_str()], &model[key]))
            });
            match model.get(TYPE_FIELD) {
                None if model.is_object() => json!({ "pairs": Vec::from_iter(fields) }),
                class => {
                    json!({ "record": Value::from_iter(fields), "type": class.unwrap_or(&json!(name)) })
                }
            }
        }
        _ => raw.clone(),
    }
}

fn first_leaf(value: &Value) -> &Value {
    value.get(0).map_or(value, first_leaf)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_changed_under_the_solutions_own_names() {
        let old = json!([{ "Name": "x", "SellIn": 1, "(type)": "Item" }]);
        let new = json!([{ "name": "x", "sell_in": 0 }]);
        assert_eq!(changes(Vec::new(), &old, &new), [json!([[0, "SellIn"], 0])]);
    }
}
