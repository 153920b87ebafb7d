//! Reads an answer by its type alone.

use serde_json::Value;

use crate::judge::solution::plain_name;
use crate::kata::{Manifest, Type, tidy};

/// `raw` as a value of this type, however the solution's language writes one.
pub fn conform(manifest: &Manifest, kind: &Type, raw: &Value) -> Option<Value> {
    match (kind, raw) {
        (Type::Text | Type::Letter, Value::String(_)) => Some(raw.clone()),
        (Type::Lines, _) => Some(tidy(kind, raw.clone())).filter(|it| manifest.admits(kind, it)),
        (_, Value::String(text)) => conform(manifest, kind, &parsed(kind, text.trim())?),
        (Type::Bool, Value::Bool(_)) => Some(raw.clone()),
        (Type::Int | Type::Money, Value::Number(number)) => {
            let whole = number.as_f64().filter(|it| number.is_f64() && it.fract() == 0.0);
            Some(whole.map_or_else(|| raw.clone(), |whole| (whole as i64).into()))
        }
        (Type::List(item), Value::Array(items)) => {
            items.iter().map(|it| conform(manifest, item, it)).collect()
        }
        (Type::Record(name), Value::Object(_) | Value::Array(_)) => {
            let fields = manifest.fields(name).enumerate().map(|(position, (name, kind))| {
                let given = raw.get(position).or_else(|| raw.get(key_for(name.as_str(), raw)?))?;
                Some((name.to_string(), conform(manifest, kind, given)?))
            });
            fields.collect()
        }
        _ => None,
    }
}

/// The solution's own spelling of a record's field.
pub fn key_for<'a>(field: &str, record: &'a Value) -> Option<&'a String> {
    record.as_object()?.keys().find(|key| plain_name(key) == plain_name(field))
}

/// The right `answer` in words, if the solution gave it as something of another kind.
pub fn departure(raw: &Value, given: &Value, answer: &Value) -> Option<String> {
    let is_alike = |it: &Value| std::mem::discriminant(it) == std::mem::discriminant(answer);
    let is_exact = |it: &Value| is_alike(it) && (!it.is_string() || it == answer);
    let printed = given.as_str().map(|text| Value::from(text.trim_end()));
    (!is_exact(raw) && !is_exact(printed.as_ref().unwrap_or(given))).then(|| answer.to_string())
}

/// What a program prints for a value that is no text. It is never another text.
fn parsed(kind: &Type, text: &str) -> Option<Value> {
    let json = serde_json::from_str(text).ok().filter(|it: &Value| !it.is_string());
    match kind {
        Type::Bool => text.to_lowercase().parse::<bool>().ok().map(Value::from),
        Type::List(item) if !json.as_ref().is_some_and(Value::is_array) => {
            let is_text = matches!(**item, Type::Text | Type::List(_) | Type::Record(_));
            let ends_an_item = |c: char| c == '\n' || !is_text && (c == ',' || c.is_whitespace());
            Some(text.split(ends_an_item).map(str::trim).filter(|it| !it.is_empty()).collect())
        }
        _ => json,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::system::text::Source;

    fn read(kind: &str, raw: Value) -> Option<Value> {
        let manifest = format!(
            "format = 1\ntitle = 'T'\nfunction = 'f'\nreturns = '{kind}'\n\
             parameters = [{{ name = 'n', type = 'int' }}]\n[records.Part]\npart_no = 'int'"
        );
        let manifest = Manifest::parse(&Source::typed(manifest)).unwrap();
        conform(&manifest, &manifest.returns, &raw)
    }

    #[test]
    fn a_value_is_read_however_its_language_writes_it() {
        assert_eq!(read("int", json!(8.0)), Some(json!(8)));
        assert_eq!(read("bool", json!("True\n")), Some(json!(true)));
        assert_eq!(read("list<int>", json!("2 2, 3\n")), Some(json!([2, 2, 3])));
        let part = json!({ "PartNo": 1, "(type)": "Part" });
        assert_eq!(read("list<Part>", json!([part])), Some(json!([{ "part_no": 1 }])));
    }

    #[test]
    fn no_value_is_bent_to_fit() {
        assert_eq!(read("int", json!(8.5)), Some(json!(8.5)));
        assert_eq!(read("text", json!("a\n")), Some(json!("a\n")));
        for (kind, raw) in [("int", json!("8 * 2")), ("bool", json!(1)), ("text", json!(1))] {
            assert_eq!(read(kind, raw), None);
        }
    }
}
