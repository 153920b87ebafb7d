//! Finds the rows in what a solution returns or prints.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::judge::solution::{Response, pointers_into};

/// What people draw spaces as. A comma is not among them: it comes from printing a list.
const FILLS: &str = "-_.·•*+=#~␣░\u{a0}";
/// One for the margins and one for the gaps.
const MOST_FILLS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Into the result; `None` for what is printed.
    pub pointer: Option<String>,
    /// What is printed before every diamond, such as a prompt.
    preamble: String,
    pub fills: Vec<char>,
}

impl Reading {
    pub fn plain() -> Self {
        Self { pointer: Some(String::new()), ..Self::default() }
    }

    /// Every way to find rows in `responses`, with the fill that they seem to use or the one given.
    pub fn all_of(responses: &[&Response], fill: Option<char>) -> Vec<Self> {
        let values = responses.iter().map(|response| &response.value).filter(|it| !it.is_null());
        let pointers = values.take(1).flat_map(|value| match value {
            Value::Object(_) => pointers_into(value),
            _ => vec![String::new()],
        });
        let mut places: Vec<Self> =
            pointers.map(|it| Self { pointer: Some(it), ..Self::default() }).collect();
        if responses.iter().any(|response| !response.printed.trim().is_empty()) {
            // What looks like a prompt may be the start of a line of talk.
            places.extend([
                Self { preamble: preamble(responses), ..Self::default() },
                Self::default(),
            ]);
        }
        let with_fills = |place: Self| {
            let choices = fill
                .map_or_else(|| vec![Vec::new(), place.fills_in(responses)], |it| vec![vec![it]]);
            choices.into_iter().map(move |fills| Self { fills, ..place.clone() })
        };
        places.into_iter().flat_map(with_fills).collect()
    }

    fn fills_in(&self, responses: &[&Response]) -> Vec<char> {
        let rows = responses.iter().filter_map(|response| self.lines(response)).flatten();
        let fills: BTreeSet<char> =
            rows.collect::<String>().chars().filter(|&c| FILLS.contains(c)).collect();
        if fills.len() <= MOST_FILLS { fills.into_iter().collect() } else { Vec::new() }
    }

    /// In capitals, with spaces for the fill and nothing trailing. Leading spaces are kept.
    pub fn rows(&self, response: &Response) -> Option<Vec<String>> {
        let lines = self.lines(response)?;
        let is_lower_case = !lines.iter().any(|line| line.contains(char::is_uppercase));
        let tidy = |line: &String| {
            let row = line.replace(self.fills.as_slice(), " ").trim_end().to_owned();
            if is_lower_case { row.to_ascii_uppercase() } else { row }
        };
        let mut rows: Vec<String> = lines.iter().map(tidy).skip_while(String::is_empty).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        Some(rows)
    }

    /// The rows as the solution wrote them.
    pub fn lines(&self, response: &Response) -> Option<Vec<String>> {
        let Some(pointer) = &self.pointer else {
            return Some(self.printed_lines(&response.printed));
        };
        match response.value.pointer(pointer)? {
            Value::Null => Some(Vec::new()),
            Value::String(text) => Some(text.lines().map(String::from).collect()),
            Value::Array(rows) => {
                let rows: Vec<String> = rows.iter().map(row_text).collect::<Option<_>>()?;
                let lines =
                    rows.iter().flat_map(|row| row.strip_suffix('\n').unwrap_or(row).split('\n'));
                Some(lines.map(String::from).collect())
            }
            _ => None,
        }
    }

    /// Without the talk around them, unless there is only talk.
    fn printed_lines(&self, printed: &str) -> Vec<String> {
        let lines = printed.strip_prefix(&self.preamble).unwrap_or(printed).lines();
        let rows: Vec<&str> = lines.clone().filter(|line| !is_talk(line)).collect();
        let is_only_talk = rows.iter().all(|row| row.trim().is_empty());
        if is_only_talk {
            lines.map(String::from).collect()
        } else {
            rows.into_iter().map(String::from).collect()
        }
    }
}

/// A row may come as a list of its cells.
fn row_text(row: &Value) -> Option<String> {
    match row {
        Value::Array(cells) => cells.iter().map(Value::as_str).collect(),
        _ => row.as_str().map(String::from),
    }
}

/// The first diamond starts with its A and the others with a margin, so what they share is neither.
fn preamble(responses: &[&Response]) -> String {
    let mut outputs = responses.iter().map(|response| response.printed.as_str());
    let first = outputs.next().unwrap_or_default();
    let shared = outputs.fold(first.to_owned(), |shared, output| {
        shared.chars().zip(output.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
    });
    let is_prompt = shared.lines().next_back().is_some_and(is_talk) && shared != first;
    if is_prompt { shared } else { String::new() }
}

/// Words, numbers and punctuation, which even a wrong row does not have.
fn is_talk(line: &str) -> bool {
    let is_drawn = |c: char| c.is_ascii_alphabetic() || c.is_whitespace() || FILLS.contains(c);
    let letters: BTreeSet<char> = line.chars().filter(char::is_ascii_alphabetic).collect();
    let has_word = letters.len() > 2 && letters.iter().any(char::is_ascii_lowercase);
    let is_rule = letters.is_empty() && !line.trim().is_empty();
    !line.chars().all(is_drawn) || has_word || is_rule
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn printed(text: &str) -> Response {
        Response { value: Value::Null, printed: text.to_owned() }
    }

    #[test]
    fn every_form_of_a_diamond_gives_the_same_rows() {
        let forms = json!([
            [" A ", "B B", " A "], " A\r\nB B\r\n A\r\n", "-a-\nb-b\n-a-", [" A\n", "B B\n", " A\n"],
            [[" ", "A", " "], ["B", " ", "B"], [" ", "A", " "]], { "(text)": "\n A\nB B\n A" },
        ]);
        for value in forms.as_array().unwrap() {
            let response = Response { value: value.clone(), printed: String::new() };
            let rows = Reading::all_of(&[&response], None).pop().unwrap().rows(&response);
            assert_eq!(rows.unwrap(), [" A", "B B", " A"], "{value}");
        }
    }

    #[test]
    fn a_prompt_and_debug_lines_are_not_rows() {
        let (a, b) = (printed("Letter? A\nwidth=1\n"), printed("Letter?  A\nB B\n A\nwidth=3\n"));
        let reading = Reading::all_of(&[&a, &b], None).remove(0);
        assert_eq!(reading.rows(&b).unwrap(), [" A", "B B", " A"]);
    }

    #[test]
    fn a_margin_that_every_diamond_has_is_no_prompt() {
        let (a, b) = (printed(" A\n"), printed("  A\n B B\n  A\n"));
        assert_eq!(Reading::all_of(&[&a, &b], None)[0].rows(&a).unwrap(), [" A"]);
    }
}
