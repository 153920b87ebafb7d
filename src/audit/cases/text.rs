//! A suite of cases, and the audit of one, in words.

use serde_json::Value;

use super::{Critique, Escape, Exposure, WrongCase};
use crate::kata::{Input, Kata, Ruling, Type, quoted, tidy};
use crate::terminal::table::{Align, table};
use crate::terminal::{one_line, plain, style};
use crate::words::count;

const MAX_ROWS_SHOWN: usize = 7;

pub fn suite(kata: &Kata, suite: &[Exposure]) -> String {
    let nouns = &kata.manifest.nouns;
    let answers = if kata.has_canonical_answers() { property(kata) } else { &nouns.answer };
    let exposes = suite.iter().any(|it| !it.faults.is_empty()).then_some("exposes");
    let headings =
        [&nouns.input, answers].into_iter().chain(exposes).map(|it| style::strong(one_line(it)));
    let row = |Exposure { case, faults }: &Exposure| {
        [input(&case.input), answer(kata, &case.expected), faults.join(", ")]
            .map(|it| one_line(&it))
            .to_vec()
    };
    let rows = [headings.collect()].into_iter().chain(suite.iter().map(row));
    table(&[Align::Left, Align::Right], &rows.collect::<Vec<_>>())
}

pub fn critique(kata: &Kata, critique: &Critique) -> String {
    let mut lines = vec![format!("Read {}.", count(critique.cases, "case"))];
    lines.push(match critique.wrong.len() {
        0 => style::good("No expected value is wrong."),
        wrong => style::bad(format!("{} wrong:", count(wrong, "expected value"))),
    });
    lines.extend(critique.wrong.iter().map(|it| wrong_case(kata, it)));
    let undecided =
        |case: &String| format!("{} {}", style::caution("Not proven either way:"), plain(case));
    lines.extend(critique.undecided.iter().map(undecided));
    lines.push(match critique.escapes.len() {
        0 => style::good("No modelled fault passes them."),
        passing => style::bad(format!("{} would pass:", count(passing, "modelled fault"))),
    });
    lines.extend(critique.escapes.iter().map(|it| escape(kata, it)));
    lines.join("\n") + "\n"
}

/// What canonical data calls the function.
pub fn property(kata: &Kata) -> &str {
    kata.manifest.exercism.property.as_deref().unwrap_or(kata.manifest.function.as_str())
}

/// Short enough for a cell of a table.
pub fn input(input: &Input) -> String {
    let cell = |argument: &Value| match argument {
        Value::Array(items) if items.is_empty() => "empty".to_owned(),
        Value::Array(items) if items.iter().all(Value::is_number) => {
            Vec::from_iter(items.iter().map(Value::to_string)).join(" ")
        }
        Value::String(text) if !text.is_empty() && !text.contains(char::is_control) => text.clone(),
        other => quoted(other),
    };
    Vec::from_iter(input.arguments.iter().map(cell)).join(", ")
}

fn answer(kata: &Kata, ruling: &Ruling) -> String {
    let Ruling::Gives(answer) = ruling else { return "an error".to_owned() };
    let kind = &kata.manifest.returns;
    match tidy(kind, answer.clone()) {
        Value::Array(rows) if *kind == Type::Lines && rows.len() > MAX_ROWS_SHOWN => {
            count(rows.len(), "row")
        }
        answer => kind.in_words(&kind.shown(&answer)),
    }
}

fn wrong_case(kata: &Kata, WrongCase { description, written, right }: &WrongCase) -> String {
    let (given, written) = (answer(kata, &right.expected), answer(kata, written));
    let given = if given == written { "rows that differ from these".into() } else { given };
    one_line(&format!("  {description}: {} gives {given}, not {written}", input(&right.input)))
}

fn escape(kata: &Kata, Escape { model, add }: &Escape) -> String {
    let case = one_line(&format!("{} gives {}", input(&add.input), answer(kata, &add.expected)));
    let (id, does) = (style::strong(one_line(&model.id)), one_line(&model.does));
    format!("  {id}: {does}\n    add: {}", style::accent(case))
}
