//! Test cases in the shape of Exercism's `canonical-data.json`.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Case, Critique, Exposure, text};
use crate::kata::{Kata, Ruling, quoted, tidy};
use crate::problem::Problem;
use crate::system::files::digest;
use crate::system::text::Source;
use crate::words::list;

pub const MAX_BYTES: u64 = 1 << 20;

/// A case, or a group of them. The whole file is a group too.
#[derive(Deserialize)]
#[serde(expecting = "an object with \"cases\", or with \"input\" and \"expected\"")]
struct Node<'a> {
    uuid: Option<String>,
    reimplements: Option<String>,
    description: Option<String>,
    cases: Option<Vec<Node<'a>>>,
    #[serde(borrow)]
    input: Option<&'a RawValue>,
    #[serde(borrow)]
    expected: Option<&'a RawValue>,
}

/// The cases in force, each with its description: those of every group, less any that a later case
/// reimplements.
pub fn read(kata: &Kata, source: &Source) -> Result<Vec<(String, Case)>, Problem> {
    let file: Node = serde_json::from_str(source.text()).map_err(|it| source.json_problem(&it))?;
    let cases =
        leaves(file.cases.ok_or_else(|| source.problem(0..1, "there is no list of \"cases\""))?);
    let replaced: Vec<String> = cases.iter().filter_map(|case| case.reimplements.clone()).collect();
    let in_force = |case: &Node| case.uuid.as_ref().is_none_or(|uuid| !replaced.contains(uuid));
    let numbered = (1..).zip(cases).filter(|(_, case)| in_force(case));
    numbered.map(|(number, node)| case(kata, number, node, source)).collect()
}

pub fn document(kata: &Kata, suite: &[Exposure]) -> Result<Value, Problem> {
    let case = |Exposure { case, faults }: &Exposure| {
        let description = format!("{} {}", kata.manifest.nouns.input, text::input(&case.input));
        let mut json = json!({ "uuid": uuid(&description), "description": description });
        if !faults.is_empty() {
            json["comments"] = json!([format!("Exposes {}.", list(faults, "and"))]);
        }
        json["property"] = text::property(kata).into();
        json["input"] = kata.canonical_input(&case.input)?;
        json["expected"] = case.expected.as_json();
        Ok(json)
    };
    let exercise = kata.manifest.exercism.exercise.as_deref().unwrap_or(kata.name());
    let cases = suite.iter().map(case).collect::<Result<Value, Problem>>()?;
    Ok(json!({ "exercise": exercise, "cases": cases }))
}

pub fn critique(kata: &Kata, critique: &Critique) -> Result<Value, Problem> {
    let case = |case: &Case| -> Result<Value, Problem> {
        Ok(
            json!({ "input": kata.canonical_input(&case.input)?, "expected": case.expected.as_json() }),
        )
    };
    let wrong = critique
        .wrong
        .iter()
        .map(|it| Ok(json!({ "description": it.description, "right": case(&it.right)? })));
    let passing = critique.escapes.iter().map(|it| {
        Ok(json!({ "id": it.model.id, "behaviour": it.model.does, "add": case(&it.add)? }))
    });
    Ok(json!({
        "cases": critique.cases,
        "wrong": wrong.collect::<Result<Value, Problem>>()?,
        "undecided": critique.undecided,
        "passing_faults": passing.collect::<Result<Value, Problem>>()?,
    }))
}

fn leaves(nodes: Vec<Node>) -> Vec<Node> {
    let opened =
        nodes.into_iter().flat_map(|mut it| it.cases.take().map_or_else(|| vec![it], leaves));
    opened.collect()
}

fn case(
    kata: &Kata,
    number: usize,
    node: Node,
    source: &Source,
) -> Result<(String, Case), Problem> {
    let description = node.description.unwrap_or_else(|| format!("case {number}"));
    let (Some(input), Some(expected)) = (node.input, node.expected) else {
        let problem = Problem::new(format!("case {number} needs both \"input\" and \"expected\""));
        let place = source.text().find(&description).map(|start| start..start + description.len());
        return Err(place.map_or(problem.clone(), |span| source.place(span, problem)));
    };
    let at = |raw: &RawValue, problem| {
        // A raw value is a slice of the text, so its address tells its place.
        let start = raw.get().as_ptr().addr() - source.text().as_ptr().addr();
        source.place(start..start + raw.get().len(), problem)
    };
    let value = |raw: &RawValue| {
        serde_json::from_str(raw.get())
            .map(with_whole_numbers)
            .map_err(|error| at(raw, Problem::new(error)))
    };
    let input = kata.input_from_canonical(&value(input)?).map_err(|it| at(input, it))?;
    let (kind, answer) = (&kata.manifest.returns, value(expected)?);
    let expected = if answer.get("error").is_some() {
        Ruling::Refuses
    } else if kata.has_canonical_answers()
        || kata.manifest.admits(kind, &tidy(kind, answer.clone()))
    {
        Ruling::Gives(answer)
    } else {
        let kind = if *kind == crate::kata::Type::Money {
            "whole number of cents".into()
        } else {
            kind.to_string()
        };
        return Err(at(expected, Problem::new(format!("{} is no {kind}", quoted(&answer)))));
    };
    Ok((description, Case { input, expected }))
}

/// Many programs write 0 as `0.0`, and JSON makes no difference between them.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, it)| (name, with_whole_numbers(it))).collect()
        }
        _ => match value.as_f64() {
            Some(number) if value.is_f64() && number == number as i64 as f64 => {
                (number as i64).into()
            }
            _ => value,
        },
    }
}

/// A version 4 UUID in form, but drawn from `name`, so that a case keeps its id from run to run.
fn uuid(name: &str) -> String {
    let hex = digest(name);
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}
