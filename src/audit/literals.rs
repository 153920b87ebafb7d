//! The values that a test's code, or a runner's output, spells out.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

/// The lines in which a runner compares two values, without places in files and durations.
pub fn complaints(output: &str) -> String {
    static COMPARES: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"(?i)expect|\bwant|assert.*:|asserting|!=|==|^\s*(left|right|got|E|received|actual|but)\b|^[-+]'").ok()
    });
    static NOISE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"\S*[a-zA-Z]:[0-9]+(:[0-9]+)?|^\s*at .*|^=+ .*|^[\s>]*[0-9]+ ?\|").ok()
    });
    let (Some(compares), Some(noise)) = (&*COMPARES, &*NOISE) else { return String::new() };
    let lines = output.lines().map(|line| noise.replace_all(line, " "));
    Vec::from_iter(lines.filter(|line| compares.is_match(line))).join("\n")
}

/// The numbers and strings in `text`, and what brackets gather of them, in any language's spelling.
pub fn literals(text: &str) -> Vec<Value> {
    static TOKEN: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(
            r#""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|[A-Za-z_]\w*|-?[0-9]+(\.[0-9]+)?|[\[({\])}]"#,
        )
        .ok()
    });
    let (mut found, mut open) = (Vec::new(), Vec::<Vec<Value>>::new());
    for token in TOKEN.iter().flat_map(|it| it.find_iter(text)).map(|it| it.as_str()) {
        let literal = match token {
            "[" | "(" | "{" => {
                open.push(Vec::new());
                continue;
            }
            "]" | ")" | "}" => {
                open.pop().filter(|it| !it.is_empty() || token == "]").map(Value::from)
            }
            _ if token.starts_with('\'') => {
                serde_json::from_str(&format!("\"{}\"", &token[1..token.len() - 1])).ok()
            }
            _ => serde_json::from_str(token).ok(),
        };
        open.last_mut().into_iter().for_each(|list| list.extend(literal.clone()));
        found.extend(literal);
    }
    found
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn literals_are_found_in_any_spelling() {
        let found = literals(r#"assert2(List.of(2, -3), 'a\n', "é", 51.6) ]"#);
        assert_eq!(
            found[..6],
            [json!(2), json!(-3), json!([2, -3]), json!("a\n"), json!("é"), json!(51.6)]
        );
    }

    #[test]
    fn a_complaint_has_its_values_and_not_its_place() {
        let output =
            "Ran 3 tests\n  potter_test.go:12: got 5120, want 5160\n  at Assert.equal (a.js:1)";
        assert_eq!(literals(&complaints(output)), [json!(5120), json!(5160)]);
    }
}
