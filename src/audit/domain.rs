//! The inputs on which a kata is sure of its own answers.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::judge::conform;
use crate::kata::{Form, Input, Kata, Spelling};
use crate::problem::Problem;

/// A part of the inputs with more different texts than this is free text, and not a choice of names.
const MAX_NAMES: usize = 30;

/// What the kata's own inputs range over. Its reference may say anything of what lies outside.
#[derive(Default)]
pub struct Domain(HashMap<String, Spread>);

#[derive(Default)]
struct Spread {
    numbers: Option<(i64, i64)>,
    texts: HashSet<String>,
    letters: HashSet<char>,
}

impl Domain {
    pub fn of(inputs: &[Input]) -> Self {
        let mut domain = Self::default();
        for (part, leaf) in inputs.iter().flat_map(leaves) {
            let spread = domain.0.entry(part).or_default();
            if let Some(number) = leaf.as_i64() {
                let (low, high) = spread.numbers.unwrap_or((number, number));
                spread.numbers = Some((low.min(number), high.max(number)));
            } else if let Some(text) = leaf.as_str() {
                spread.letters.extend(text.chars());
                spread.texts.insert(text.to_owned());
            }
        }
        domain
    }

    pub fn holds(&self, input: &Input) -> bool {
        leaves(input)
            .into_iter()
            .all(|(part, leaf)| self.0.get(&part).is_some_and(|it| it.holds(leaf)))
    }

    /// The inputs that the kata takes `view` for, or else those that only have its types.
    pub fn inputs_like(
        &self,
        kata: &Kata,
        form: &Form,
        view: &Spelling,
    ) -> Result<Vec<Input>, Problem> {
        let recognised = kata.recognise(form, view)?;
        Ok(if recognised.is_empty() {
            self.inputs_typed_like(kata, form, &view.arguments)
        } else {
            recognised
        })
    }

    pub fn inputs_typed_like(&self, kata: &Kata, form: &Form, given: &[Value]) -> Vec<Input> {
        let mut shapes = vec![given.to_vec()];
        if !given.is_empty() && !form.is_own_shape() {
            shapes.extend([vec![json!(given)], vec![json!([given])]]);
        }
        let kinds = || kata.manifest.parameters.iter().map(|it| &it.r#type);
        let input = |shape: &Vec<Value>| {
            let typed = kinds().zip(shape).map(|(kind, it)| conform(&kata.manifest, kind, it));
            kata.input(typed.collect::<Option<Value>>()?, Problem::new).ok()
        };
        let inputs = shapes.iter().filter(|it| it.len() == kinds().len()).filter_map(input);
        // In another form, what merely has the right type may mean anything.
        inputs
            .filter(|it| self.holds(it) || form.is_own_shape() || kata.needs_inspection(form))
            .collect()
    }
}

impl Spread {
    fn holds(&self, leaf: &Value) -> bool {
        match (leaf.as_i64(), leaf.as_str()) {
            (Some(number), _) => {
                self.numbers.is_some_and(|(low, high)| (low..=high).contains(&number))
            }
            (_, Some(text)) if self.texts.len() <= MAX_NAMES => self.texts.contains(text),
            (_, Some(text)) => text.chars().all(|it| self.letters.contains(&it)),
            _ => true,
        }
    }
}

/// Each number, text and truth in an input, with the name of the parameter or field that holds it.
fn leaves(input: &Input) -> Vec<(String, &Value)> {
    let mut unopened =
        Vec::from_iter(input.arguments.iter().enumerate().map(|(at, it)| (at.to_string(), it)));
    let mut leaves = Vec::new();
    while let Some((part, value)) = unopened.pop() {
        match value {
            Value::Array(items) => unopened.extend(items.iter().map(|it| (part.clone(), it))),
            Value::Object(fields) => {
                unopened.extend(fields.iter().map(|(name, it)| (name.clone(), it)))
            }
            leaf => leaves.push((part, leaf)),
        }
    }
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The likeliest input that a call in this form stands for.
    fn likeliest(kata: &str, form: &str, view: Value) -> Value {
        let kata = Kata::find(kata).unwrap();
        let hints = json!({ "strings": [], "tested": [], "classes": [], "constants": [] });
        let form = kata.forms(hints).unwrap().into_iter().find(|it| it.id == form).unwrap();
        let view = serde_json::from_value(view).unwrap();
        Domain::default().inputs_like(&kata, &form, &view).unwrap()[0].as_json()
    }

    #[test]
    fn titles_are_numbered_by_their_numbers_or_letters_or_else_as_they_come() {
        let read = |titles: Value| likeliest("potter", "list", json!({ "arguments": [titles] }));
        assert_eq!(read(json!(["THIRD", "FOURTH", "FIFTH", "FIFTH"])), json!([1, 2, 3, 3]));
        for marked in
            [["C", "A", "B"], ["BOOK_C", "BOOK_A", "BOOK_B"], ["Azkaban 3", "Stone 1", "Chamber 2"]]
        {
            assert_eq!(read(json!(marked)), json!([3, 1, 2]));
        }
    }

    #[test]
    fn a_game_is_read_from_frames_in_calls_or_in_text_and_gets_the_gutter_balls_that_it_needs() {
        let read = |form, view| likeliest("bowling", form, view);
        let game = json!([&[10, 6, 0, 5, 5, 3][..], &[0; 13]].concat());
        let calls = json!([["roll", 10, 0], ["roll", 6, 0], ["roll", 5, 5], ["roll", 3]]);
        assert_eq!(read("rolls", json!({ "calls": calls })), game);
        for text in ["10-0 6-0 5-5 3-0", "10|6,0|5,5|3", "10, 6, 0, 5, 5, 3"] {
            assert_eq!(read("text", json!({ "arguments": [text] })), game, "{text}");
        }
        let too_long = [&[10, 6, 0, 5, 5, 3][..], &[0; 20]].concat();
        assert_eq!(read("list", json!({ "arguments": [too_long] })), game);
        assert_eq!(read("text", json!({ "arguments": ["5 -1"] })), json!([5, -1]));
    }

    #[test]
    fn a_domain_holds_what_is_like_the_katas_own_inputs() {
        let holds = |name, argument| {
            let kata = Kata::find(name).unwrap();
            let input = kata.input(json!([argument]), Problem::new);
            input.is_ok_and(|it| Domain::of(&kata.inputs(0).unwrap().all()).holds(&it))
        };
        assert!(holds("roman-numerals", json!(3999)) && !holds("roman-numerals", json!(0)));
        assert!(holds("diamond", json!("Q")) && !holds("diamond", json!("q")));
        assert!(
            holds("string-calculator", json!("31,41"))
                && !holds("string-calculator", json!("1, é"))
        );
    }
}
