//! A counterexample as a test in the learner's language, or as a command to run.

use serde_json::Value;

use super::examiner::{Candidate, Examiner};
use super::solution::{Feed, Location, Route, Signature, Step, TEXT_FIELD};
use super::subject::Subject;
use crate::language::driver::{Syntax, fill};

/// More calls than this are no longer a test that anyone would paste.
const EARLIER_CALLS_SHOWN: usize = 10;

/// What a test asserts.
pub struct Expectation {
    /// The test's name, in lower-case words.
    pub name: String,
    /// Where in the result the answer lies, as a JSON pointer; `None` if it is printed.
    pub pointer: Option<String>,
    pub value: Expected,
}

pub enum Expected {
    Whole(i64),
    /// A number with two decimals, which a float only comes close to.
    Decimal(String),
    Exactly(Value),
}

pub fn test<S: Subject>(
    examiner: &Examiner<S>,
    candidate: &Candidate<S::Convention>,
    earlier: &[S::Case],
    case: &S::Case,
) -> Option<String> {
    let arguments = |case| examiner.subject.arguments(&candidate.convention, case);
    let calls: Vec<Vec<Value>> = earlier.iter().chain([case]).map(arguments).collect();
    // A record stands in for a class of the solution's own, which is not known.
    let has_records = Value::from(calls.concat()).to_string().contains(r#"{"record":"#);
    if earlier.len() > EARLIER_CALLS_SHOWN || has_records {
        return None;
    }
    match (&candidate.route, examiner.solution.driver()) {
        (Route::Process(feed), _) => command_line(examiner.location, *feed, &calls),
        (_, None) => command_line(examiner.location, Feed::JsonLine, &calls),
        (route, Some(driver)) => {
            let expectation = examiner.subject.expectation(&candidate.convention, case)?;
            Writer(driver.syntax()).test(route, &calls, &expectation)
        }
    }
}

fn command_line(location: &Location, feed: Feed, calls: &[Vec<Value>]) -> Option<String> {
    let Location::Command { words, .. } = location else { return None };
    let (arguments, input): (Vec<_>, String) =
        calls.iter().map(|it| feed.words_and_input(it)).unzip();
    let words: Vec<String> = words
        .iter()
        .map(|word| word.to_string_lossy().into_owned())
        .chain(arguments.concat())
        .collect();
    let command = shlex::try_join(words.iter().map(String::as_str)).ok()?;
    if input.is_empty() {
        return Some(command);
    }
    Some(format!("printf '%s\\n' {} | {command}", shlex::try_join(input.lines()).ok()?))
}

struct Writer<'a>(&'a Syntax);

impl Writer<'_> {
    fn test(
        &self,
        route: &Route,
        calls: &[Vec<Value>],
        expectation: &Expectation,
    ) -> Option<String> {
        let (last, earlier) = calls.split_last()?;
        let mut lines = Vec::new();
        for (number, arguments) in earlier.iter().enumerate() {
            let call =
                self.call(&route.steps(arguments), &format!("earlier{}", number + 1), &mut lines);
            lines.push(fill(&self.0.statement, &[("value", &call)]));
        }
        let actual = self.call(&route.steps(last), "basket", &mut lines);
        lines.push(self.assertion(&actual, expectation)?);

        let name = &expectation.name;
        let pascal: String = name.split(' ').map(capitalised).collect();
        let camel = name
            .split(' ')
            .take(1)
            .map(String::from)
            .chain(name.split(' ').skip(1).map(capitalised));
        let values = [
            ("name", name.as_str()),
            ("snake_name", &name.replace(' ', "_")),
            ("camelName", &camel.collect::<String>()),
            ("PascalName", &pascal),
            ("body", &lines.join("\n")),
        ];
        Some(fill(&self.0.test, &values))
    }

    /// The expression for the last step. Steps between the first and the last become `lines`.
    fn call(&self, steps: &[Step], variable: &str, lines: &mut Vec<String>) -> String {
        match steps {
            [] => String::new(),
            [only] => self.step(only),
            [first, last] => format!("{}.{}", self.step(first), self.step(last)),
            [first, between @ .., last] => {
                lines.push(fill(
                    &self.0.variable,
                    &[("name", variable), ("value", &self.step(first))],
                ));
                for step in between {
                    let call = format!("{variable}.{}", self.step(step));
                    lines.push(fill(&self.0.statement, &[("value", &call)]));
                }
                format!("{variable}.{}", self.step(last))
            }
        }
    }

    fn step(&self, (signature, arguments): &Step) -> String {
        let spelt = self.arguments(signature, arguments);
        if signature.is_class() {
            fill(&self.0.new, &[("class", &signature.name), ("arguments", &spelt)])
        } else if signature.property && arguments.is_empty() {
            signature.name.clone()
        } else {
            format!("{}({spelt})", signature.name)
        }
    }

    fn arguments(&self, signature: &Signature, arguments: &[Value]) -> String {
        match (&signature.literal, arguments) {
            (Some(literal), [Value::Array(items)]) => {
                fill(literal, &[("items", &self.items(items))])
            }
            (Some(literal), [Value::String(letter)]) if !literal.starts_with("new") => {
                fill(literal, &[("items", letter)])
            }
            _ => self.items(arguments),
        }
    }

    fn items(&self, values: &[Value]) -> String {
        values.iter().map(|value| self.value(value)).collect::<Vec<_>>().join(", ")
    }

    fn value(&self, value: &Value) -> String {
        if let Some(items) = value.as_array() {
            return fill(&self.0.list, &[("items", &self.items(items))]);
        }
        if let Some(pairs) = value["pairs"].as_array() {
            let pair = |pair: &Value| {
                fill(
                    &self.0.pair,
                    &[("key", &self.value(&pair[0])), ("value", &self.value(&pair[1]))],
                )
            };
            return fill(
                &self.0.map,
                &[("items", &pairs.iter().map(pair).collect::<Vec<_>>().join(", "))],
            );
        }
        match (value["new"][0].as_str(), value["new"][1].as_array()) {
            (Some(class), Some(given)) => {
                fill(&self.0.new, &[("class", class), ("arguments", &self.items(given))])
            }
            _ => value.to_string(),
        }
    }

    fn assertion(&self, call: &str, expectation: &Expectation) -> Option<String> {
        let syntax = self.0;
        let (template, expected) = match &expectation.value {
            Expected::Whole(number) => {
                (syntax.whole.as_ref().unwrap_or(&syntax.equal), number.to_string())
            }
            Expected::Decimal(number) => (&syntax.close, number.clone()),
            Expected::Exactly(value) => (&syntax.equal, self.value(value)),
        };
        let (template, actual) = match &expectation.pointer {
            Some(pointer) => (
                template,
                pointer.split('/').skip(1).fold(call.to_owned(), |it, key| self.part(&it, key)),
            ),
            None => (syntax.prints.as_ref()?, call.to_owned()),
        };
        Some(fill(template, &[("actual", &actual), ("expected", &expected)]))
    }

    fn part(&self, whole: &str, key: &str) -> String {
        match key {
            TEXT_FIELD => fill(&self.0.text, &[("value", whole)]),
            _ if key.parse::<usize>().is_ok() => format!("{whole}[{key}]"),
            _ => fill(&self.0.field, &[("value", whole), ("name", key)]),
        }
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
