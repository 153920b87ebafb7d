//! Matches a record to a constructor as the drivers do, so that a test makes the same object.

use serde_json::{Map, Value, json};

/// `classes` is `{NAME: {"parameters": [NAME], "least": COUNT, "keywords": BOOLEAN}}`.
///
/// Gives the class's `name`, `keywords` and `fields`, or `{}` for an anonymous object. `None` means
/// that no one call would make the object.
pub fn of(tag: &Value, classes: &Value) -> Option<Value> {
    let (record, wanted) = (tag["record"].as_object()?, tag["type"].as_str()?);
    let is_wanted = |name: &str| same_name(name.rsplit(['.', ':']).next().unwrap_or(name), wanted);
    let Some((name, class)) = classes.as_object()?.iter().find(|(name, _)| is_wanted(name)) else {
        return Some(json!({}));
    };
    let parameters: Vec<&str> =
        class["parameters"].as_array()?.iter().filter_map(Value::as_str).collect();
    let named = |parameter: &&str| {
        let (_, value) = record.iter().find(|(field, _)| same_name(field, parameter))?;
        Some(((*parameter).to_owned(), value.clone()))
    };
    let least = class["least"].as_u64().map_or(parameters.len(), |least| least as usize);
    let mut fields: Map<String, Value> = parameters.iter().map_while(named).collect();
    if fields.len() < least.max(record.len()) && parameters.len() == record.len() {
        fields = parameters.iter().map(|&it| it.to_owned()).zip(record.values().cloned()).collect();
    }
    (fields.len() >= least.max(record.len()))
        .then(|| json!({ "name": name, "keywords": class["keywords"], "fields": fields }))
}

/// A name as it is matched: whatever its case, spaces and underscores.
pub fn bare(name: &str) -> String {
    name.replace(['_', ' '], "").to_lowercase()
}

fn same_name(left: &str, right: &str) -> bool {
    bare(left) == bare(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fields_for(parameters: &[&str]) -> Option<String> {
        let tag = json!({ "record": { "name": "x", "sell_in": 1 }, "type": "Item" });
        let class = of(&tag, &json!({ "shop.ITEM": { "parameters": parameters } }))?;
        Some(class["fields"].to_string())
    }

    #[test]
    fn parameters_are_matched_by_name_and_else_by_position() {
        assert_eq!(fields_for(&["sellIn", "name"]).unwrap(), r#"{"sellIn":1,"name":"x"}"#);
        assert_eq!(fields_for(&["name", "days"]).unwrap(), r#"{"name":"x","days":1}"#);
        assert_eq!(fields_for(&["name"]), None);
        assert_eq!(fields_for(&["name", "sell_in", "price"]), None);
    }
}
