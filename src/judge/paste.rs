//! A counterexample as a test in the learner's language, or as a command to run.

use serde_json::{Value, json};

use super::examiner::{Candidate, Examiner, Seen};
use super::probe::Attempt;
use super::qualify::qualified;
use super::reading::{TEXT_FIELD, TYPE_FIELD, Written, key_for};
use super::solution::{Failure, Feed, Location, Response, Route};
use crate::kata::{Input, Ruling, Spelling};
use crate::problem::Problem;

/// More calls than this are no longer a test that anyone would paste.
const EARLIER_CALLS_SHOWN: usize = 10;
const LONGEST_NAME: usize = 50;

/// `None` where no test can be written that is sure to fail now and to pass once the fault is mended.
pub fn test(
    examiner: &Examiner,
    attempt: &Attempt,
    earlier: &[Input],
    seen: &Seen,
) -> Result<Option<String>, Problem> {
    named(&name(examiner, &seen.input)?, examiner, attempt, earlier, seen)
}

pub fn named(
    name: &str,
    examiner: &Examiner,
    attempt: &Attempt,
    earlier: &[Input],
    seen: &Seen,
) -> Result<Option<String>, Problem> {
    let Candidate { route, form, .. } = &attempt.candidate;
    let mut calls = Vec::new();
    for input in earlier.iter().chain([&seen.input]) {
        calls.extend(examiner.kata.spell(form, input)?);
    }
    if calls.is_empty() || earlier.len() > EARLIER_CALLS_SHOWN {
        return Ok(None);
    }
    let language = match (route, examiner.solution.language()) {
        (Route::Process(feed), _) => return Ok(command_line(&examiner.location, *feed, &calls)),
        (_, None) => return Ok(command_line(&examiner.location, Feed::JsonLine, &calls)),
        (_, Some(language)) => language,
    };
    // A module may refuse in any of its calls, and a test would look only at the last.
    if matches!(route, Route::Shared { .. }) && seen.expected == Ruling::Refuses {
        return Ok(None);
    }
    // The test would follow the solution's own form, which is what `--strict` objects to.
    if examiner.options.strict && matches!(seen.outcome, Err(Failure::Unreadable(_))) {
        return Ok(None);
    }
    let step = |(entry, arguments)| json!({ "entry": entry, "arguments": arguments });
    let chains = calls.iter().flat_map(|spelling| route.chains(spelling));
    let mut chains = Vec::from_iter(chains.map(|it| Value::from_iter(it.into_iter().map(step))));
    let last = chains.pop();
    let Some(checks) = checks(examiner, attempt, seen)? else { return Ok(None) };
    let test = language.test_to_paste(&json!({
        "name": name,
        "earlier": chains,
        "steps": last,
        "checks": checks,
        "tests": examiner.solution.hints.tests.text,
    }));
    let hints = &examiner.solution.hints;
    Ok(test.map(|it| qualified(&it, &hints.tests.text, |name| hints.names.defines(name))))
}

fn command_line(location: &Location, feed: Feed, calls: &[Spelling]) -> Option<String> {
    let Location::Command { words, .. } = location else { return None };
    let (arguments, input): (Vec<_>, String) =
        calls.iter().map(|it| feed.words_and_input(&it.arguments)).unzip();
    let words = words.iter().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.chain(arguments.concat()).collect();
    let command = shlex::try_join(words.iter().map(String::as_str)).ok()?;
    if input.is_empty() {
        return Some(command);
    }
    Some(format!("printf '%s\\n' {} | {command}", shlex::try_join(input.lines()).ok()?))
}

/// In lower-case words.
pub fn name(examiner: &Examiner, input: &Input) -> Result<String, Problem> {
    let nouns = &examiner.kata.manifest.nouns;
    let link = if nouns.size.is_some() { "of" } else { "for" };
    let mut name = format!("the {} {link} {}", nouns.answer, examiner.kata.size_in_words(input)?);
    if name.len() > LONGEST_NAME {
        name = "a case that the tests missed".to_owned();
    }
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Ok(Vec::from_iter(words).join(" ").to_lowercase())
}

fn checks(
    examiner: &Examiner,
    attempt: &Attempt,
    seen: &Seen,
) -> Result<Option<Vec<Value>>, Problem> {
    let Ruling::Gives(answer) = &seen.expected else {
        return Ok(Some(vec![json!({ "at": ["value"], "is": "refusal" })]));
    };
    let (kata, Candidate { form, reading, .. }) = (examiner.kata, &attempt.candidate);
    let nothing = Response::default();
    let sample = attempt.sample.as_ref().map_or(&nothing, |(_, response)| response);
    let raw = reading.raw(sample);
    let written = match (kata.write(form, answer, &seen.input, &raw)?, &attempt.sample) {
        (Some(written), _) => written.map(Written::Exactly),
        // The answer as the kata has it is not what a solution gives whose answers need reading.
        (None, Some((input, _)))
            if !is_alike(kata.read(form, raw.clone(), input)?.as_ref(), &raw) =>
        {
            None
        }
        (None, _) => reading.as_written(answer, sample, &examiner.dialect),
    };
    let at = place(reading.pointer.as_deref(), &sample.value);
    Ok(match written {
        Some(Written::Decimal(number)) => {
            Some(vec![json!({ "at": at, "is": { "decimal": number } })])
        }
        Some(Written::Exactly(value)) if reading.pointer.is_none() => {
            let text = value.as_str().map_or_else(|| value.to_string(), String::from);
            (!value.is_array()).then(|| vec![json!({ "at": at, "is": { "exactly": text } })])
        }
        Some(Written::Exactly(value)) => by_field(at, &value, &raw).filter(|it| !it.is_empty()),
        None => None,
    })
}

/// Whether reading changed nothing but how a record or a number is spelt.
fn is_alike(read: Option<&Value>, raw: &Value) -> bool {
    match (read, raw) {
        (Some(Value::Array(read)), Value::Array(raw)) => {
            read.len() == raw.len()
                && read.iter().zip(raw).all(|(read, raw)| is_alike(Some(read), raw))
        }
        (Some(Value::Object(_)), Value::Object(_)) => true,
        (Some(Value::Number(read)), Value::Number(raw)) => read.as_f64() == raw.as_f64(),
        _ => read == Some(raw),
    }
}

/// Records seldom know how to compare themselves, so each field gets a check of its own.
fn by_field(at: Vec<Value>, expected: &Value, sample: &Value) -> Option<Vec<Value>> {
    let deeper = |step: Value| [&at[..], &[step]].concat();
    let is_tag = |it: &Value| it.get("set").or(it.get("tuple")).is_some();
    let checks: Option<Vec<Vec<Value>>> = match expected {
        Value::Object(fields) if !is_tag(expected) => {
            let field = |(name, value): (&String, _)| {
                let key = key_for(name, sample)?;
                by_field(deeper(part_of(sample, key)), value, &sample[key])
            };
            fields.iter().map(field).collect()
        }
        Value::Array(items) if items.iter().any(|it| it.is_object() && !is_tag(it)) => {
            let item = |(index, it)| by_field(deeper(json!({ "index": index })), it, &sample[0]);
            items.iter().enumerate().map(item).collect()
        }
        Value::Number(_) => return Some(vec![json!({ "at": at, "is": { "whole": expected } })]),
        _ => return Some(vec![json!({ "at": at, "is": { "exactly": expected } })]),
    };
    checks.map(|checks| checks.concat())
}

/// A pointer into a driver's reply, as the path that a test takes to the same value.
fn place(pointer: Option<&str>, reply: &Value) -> Vec<Value> {
    let Some(pointer) = pointer else { return vec![json!("printed")] };
    let keys = Vec::from_iter(pointer.split('/').skip(1));
    let (root, start) = match keys.as_slice() {
        ["(value)", ..] => (json!("value"), 1),
        ["(object)", ..] => (json!("object"), 1),
        ["(arguments)", number, ..] => (json!({ "argument": number.parse::<usize>().ok() }), 2),
        _ => (json!("value"), 0),
    };
    let parts = (start..keys.len()).map(|depth| {
        let whole: String = keys[..depth].iter().map(|key| format!("/{key}")).collect();
        part_of(reply.pointer(&whole).unwrap_or(&Value::Null), keys[depth])
    });
    [root].into_iter().chain(parts).collect()
}

fn part_of(whole: &Value, key: &str) -> Value {
    match key.parse::<usize>() {
        _ if key == TEXT_FIELD => json!("text"),
        Ok(index) if whole.is_array() => json!({ "index": index }),
        _ if whole.get(TYPE_FIELD).is_some() => json!({ "field": key }),
        _ => json!({ "key": key }),
    }
}
