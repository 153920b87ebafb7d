//! Reads the rows of a drawing, from a list, a text or what was printed.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::StrictForm;
use crate::kata::{Dialect, Layout, Type, tidy};

/// What people draw spaces as. A comma is not among them: it comes from printing a list.
const FILLS: &str = "-_.·•*+=#~␣░\u{a0}";
/// One for the margins and one for the gaps.
const MAX_FILLS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// What is printed before every drawing, such as a prompt.
    preamble: String,
    /// Whether lines of words, such as debug output, are printed around the rows.
    has_talk: bool,
    is_lower_case: bool,
    pub fills: Vec<char>,
}

impl Style {
    /// Every way to find rows in `raws`, with the fill that they seem to use or the one given.
    pub fn all_of(raws: &[Value], printed: bool, fill: Option<char>) -> impl Iterator<Item = Self> {
        let mut styles = vec![Self::default()];
        if printed {
            // What looks like a prompt may be the start of a line of talk.
            let talking = |preamble| Self { preamble, has_talk: true, ..Self::default() };
            styles.extend([talking(preamble(raws)), talking(String::new())]);
        }
        styles.into_iter().flat_map(move |style| {
            let drawn: String = raws.iter().filter_map(|raw| style.lines(raw)).flatten().collect();
            let found: BTreeSet<char> = drawn.chars().filter(|&c| FILLS.contains(c)).collect();
            let found =
                Some(Vec::from_iter(found)).filter(|it| (1..=MAX_FILLS).contains(&it.len()));
            let fills =
                fill.map_or_else(|| vec![Some(Vec::new()), found], |it| vec![Some(vec![it])]);
            let may_be_lower_case = drawn.contains(char::is_lowercase);
            fills.into_iter().flatten().flat_map(move |fills| {
                let cases = [false].into_iter().chain(may_be_lower_case.then_some(true));
                let style = Self { fills, ..style.clone() };
                cases.map(move |is_lower_case| Self { is_lower_case, ..style.clone() })
            })
        })
    }

    /// With spaces for the fill, and nothing trailing. Leading spaces are kept.
    pub fn rows(&self, raw: &Value) -> Option<Value> {
        let lines = self.lines(raw)?;
        let is_lower_case =
            self.is_lower_case && !lines.iter().any(|line| line.contains(char::is_uppercase));
        let rows = lines.iter().map(|line| line.replace(self.fills.as_slice(), " "));
        let rows = rows.map(|row| if is_lower_case { row.to_ascii_uppercase() } else { row });
        Some(tidy(&Type::Lines, rows.collect()))
    }

    /// `answer`, with the padding, fill, letter case and layout of a solution that gave `sample`.
    pub fn as_written(
        &self,
        answer: &Value,
        sample: &Value,
        printed: bool,
        usual: &Dialect,
    ) -> Value {
        let lines = self.lines(sample).unwrap_or_default();
        let is_padded = lines.windows(2).all(|it| it[0].chars().count() == it[1].chars().count());
        let fill = self.fills.first().unwrap_or(&' ').to_string();
        let own = |row: String| if self.is_lower_case { row.to_lowercase() } else { row };
        let rows = rows_of(answer, is_padded).into_iter();
        let rows: Vec<String> = rows.map(|row| own(row).replace(' ', &fill)).collect();
        let each_ended = || json!(String::from_iter(rows.iter().flat_map(|row| [row, "\n"])));
        match sample {
            Value::String(text) if text.ends_with('\n') && !printed => each_ended(),
            Value::String(_) => json!(rows.join("\n")),
            Value::Null if usual.lines == Layout::Text => each_ended(),
            _ => json!(rows),
        }
    }

    /// The rows as the solution wrote them.
    fn lines(&self, raw: &Value) -> Option<Vec<String>> {
        match raw {
            Value::Null => Some(Vec::new()),
            Value::String(text) => Some(self.without_talk(text)),
            Value::Array(rows) => {
                let rows: Vec<String> = rows.iter().map(row_text).collect::<Option<_>>()?;
                let lines =
                    rows.iter().flat_map(|row| row.strip_suffix('\n').unwrap_or(row).split('\n'));
                Some(lines.map(String::from).collect())
            }
            _ => None,
        }
    }

    /// If there is only talk, it is kept.
    fn without_talk(&self, text: &str) -> Vec<String> {
        let lines = text.strip_prefix(&self.preamble).unwrap_or(text).lines();
        let has_rows = lines.clone().any(|line| !is_talk(line) && !line.trim().is_empty());
        let rows = lines.filter(|line| !(self.has_talk && has_rows && is_talk(line)));
        rows.map(String::from).collect()
    }
}

/// The padded rows that are wanted, if `given` is not exactly those.
pub fn departure(given: &Value, answer: &Value, wanted: &StrictForm) -> Option<Value> {
    let rows = rows_of(answer, true);
    let is_list =
        if wanted.is_command { given.is_array() } else { wanted.dialect.lines == Layout::List };
    let exact = if is_list { json!(rows) } else { json!(rows.join("\n") + "\n") };
    (*given != exact).then_some(exact)
}

fn rows_of(answer: &Value, is_padded: bool) -> Vec<String> {
    let rows = || answer.as_array().into_iter().flatten().filter_map(Value::as_str);
    let width = rows().map(|row| row.chars().count()).max().filter(|_| is_padded).unwrap_or(0);
    rows()
        .map(|row| row.to_owned() + &" ".repeat(width.saturating_sub(row.chars().count())))
        .collect()
}

/// A row may come as a list of its cells.
fn row_text(row: &Value) -> Option<String> {
    match row {
        Value::Array(cells) => cells.iter().map(Value::as_str).collect(),
        _ => row.as_str().map(String::from),
    }
}

/// Drawings of different inputs begin differently, so the talk that they all begin with is a prompt.
fn preamble(raws: &[Value]) -> String {
    let mut outputs = raws.iter().filter_map(Value::as_str);
    let first = outputs.next().unwrap_or_default();
    let shared = outputs.fold(first.to_owned(), |shared, output| {
        shared.chars().zip(output.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
    });
    let is_prompt = shared.lines().next_back().is_some_and(is_talk) && shared != first;
    if is_prompt { shared } else { String::new() }
}

/// Words, numbers and punctuation, which even a wrong row of letters does not have.
fn is_talk(line: &str) -> bool {
    let is_drawn = |c: char| c.is_ascii_alphabetic() || c.is_whitespace() || FILLS.contains(c);
    let letters: BTreeSet<char> = line.chars().filter(char::is_ascii_alphabetic).collect();
    let has_word = letters.len() > 2 && letters.iter().any(char::is_ascii_lowercase);
    let is_rule = letters.is_empty() && !line.trim().is_empty();
    !line.chars().all(is_drawn) || has_word || is_rule
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amid_talk(printed: [&str; 2]) -> Style {
        Style::all_of(&printed.map(Value::from), true, None).find(|it| it.has_talk).unwrap()
    }

    #[test]
    fn every_form_of_a_drawing_gives_the_same_rows() {
        let forms = json!([
            [" A ", "B B", " A "],
            " A\r\nB B\r\n A\r\n",
            "-a-\nb-b\n-a-",
            [" A\n", "B B\n", " A\n"],
            [[" ", "A", " "], ["B", " ", "B"], [" ", "A", " "]],
            "\n A\nB B\n A",
        ]);
        for raw in forms.as_array().unwrap() {
            let style = Style::all_of(std::slice::from_ref(raw), false, None).last().unwrap();
            assert_eq!(style.rows(raw), Some(json!([" A", "B B", " A"])), "{raw}");
        }
    }

    #[test]
    fn a_prompt_and_debug_lines_are_not_rows() {
        let printed = ["Letter? A\nwidth=1\n", "Letter?  A\nB B\n A\nwidth=3\n"];
        let rows = amid_talk(printed).rows(&printed[1].into());
        assert_eq!(rows, Some(json!([" A", "B B", " A"])));
    }

    #[test]
    fn a_margin_that_every_drawing_has_is_no_prompt() {
        let rows = amid_talk([" A\n", "  A\n B B\n  A\n"]).rows(&json!(" A\n"));
        assert_eq!(rows, Some(json!([" A"])));
    }
}
