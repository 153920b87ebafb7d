//! Lays a test out as statements, so that a language's template has only to spell them.
//!
//! An expression is an argument as a driver is sent it, `{"variable": NAME}`, or
//! `{"call": ENTRY, "on": RECEIVER, "arguments": [...]}`.

use heck::ToSnakeCase;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct TestRequest {
    #[serde(default)]
    earlier: Vec<Vec<ChainedCall>>,
    steps: Vec<ChainedCall>,
    checks: Vec<Expectation>,
    /// What to call the object that the steps are sent to. By default it is named for its class.
    receiver: Option<String>,
}

#[derive(Deserialize)]
struct ChainedCall {
    entry: Value,
    arguments: Vec<Value>,
}

#[derive(Deserialize)]
struct Expectation {
    #[serde(default)]
    at: Vec<Value>,
    is: Value,
}

#[derive(Debug, Default, Serialize)]
pub struct TestPlan {
    /// The calls that only leave the solution in the state in which it fails.
    earlier: Vec<Statement>,
    statements: Vec<Statement>,
    /// The last call, if it must be refused, perhaps already by one of the `statements`.
    refused: Option<Value>,
    /// The last call, if what it prints is checked.
    printing: Option<Value>,
    assertions: Vec<Assertion>,
}

#[derive(Debug, Default, Serialize)]
struct Statement {
    /// The variable that keeps the value, in snake case.
    variable: Option<String>,
    /// The variable is there already.
    again: bool,
    value: Value,
    /// For an argument, the description of its parameter in a typed language.
    parameter: Value,
}

#[derive(Debug, Serialize)]
struct Assertion {
    /// The first item of the check's `at`.
    root: Value,
    /// The expression for `root`; null for what is printed.
    actual: Value,
    path: Vec<Value>,
    is: Value,
}

impl TestPlan {
    pub fn of(context: &Map<String, Value>) -> Option<Self> {
        let mut wanted = TestRequest::deserialize(context).ok()?;
        let mut plan = Self::default();
        for (number, steps) in (1..).zip(&mut wanted.earlier) {
            let receiver = format!("earlier{number}");
            share_objects(steps, &format!("{receiver}_"), &mut plan.earlier);
            let call = last_call(steps, &receiver, false, &mut plan.earlier)?;
            plan.earlier.push(Statement::bare(call));
        }
        let receiver = receiver_name(wanted.receiver, &wanted.steps.first()?.entry);
        share_objects(&mut wanted.steps, "", &mut plan.statements);
        plan.name_checked_arguments(&mut wanted.steps, &wanted.checks);
        let keeps_receiver = wanted.checks.iter().any(|check| check.starts_at("object"));
        let call = last_call(&wanted.steps, &receiver, keeps_receiver, &mut plan.statements)?;
        plan.add_checks(&wanted.checks, call, &receiver)?;
        Some(plan)
    }

    fn name_checked_arguments(&mut self, steps: &mut [ChainedCall], checks: &[Expectation]) {
        let arguments = steps.iter_mut().flat_map(|ChainedCall { entry, arguments }| {
            let parameters = (0..).map(|position: usize| entry["parameters"][position].clone());
            arguments.iter_mut().zip(parameters)
        });
        for (number, (argument, parameter)) in arguments.enumerate() {
            if checks.iter().any(|check| check.argument() == Some(number as u64)) {
                let name = argument_name(number as u64);
                let value = std::mem::replace(argument, variable(&name));
                self.statements.push(Statement { parameter, ..Statement::keeping(name, value) });
            }
        }
    }

    fn add_checks(&mut self, checks: &[Expectation], call: Value, receiver: &str) -> Option<()> {
        let all_start_at = |root| checks.iter().all(|check| check.starts_at(root));
        let mut result = variable("result");
        if checks.first()?.is == "refusal" {
            self.refused = Some(call);
            return Some(());
        } else if all_start_at("printed") {
            self.printing = Some(call);
        } else if checks.len() == 1 && all_start_at("value") {
            result = call;
        } else if checks.iter().any(|check| check.starts_at("value")) {
            self.statements.push(Statement::keeping("result".into(), call));
        } else if call != variable(receiver) {
            self.statements.push(Statement::bare(call));
        }
        for check in checks {
            let (root, path) = check.at.split_first()?;
            let actual = match root.as_str() {
                Some("value") => result.clone(),
                Some("object") => variable(receiver),
                Some("printed") => self.printing.as_ref().map(|_| Value::Null)?,
                _ => variable(&argument_name(check.argument()?)),
            };
            let (root, path, is) = (root.clone(), path.to_vec(), check.is.clone());
            self.assertions.push(Assertion { root, actual, path, is });
        }
        Some(())
    }
}

impl Expectation {
    fn starts_at(&self, root: &str) -> bool {
        self.at.first().is_some_and(|first| first == root)
    }

    fn argument(&self) -> Option<u64> {
        self.at.first()?["argument"].as_u64()
    }
}

impl Statement {
    fn bare(value: Value) -> Self {
        Self { value, ..Self::default() }
    }

    fn keeping(variable: String, value: Value) -> Self {
        Self { variable: Some(variable), ..Self::bare(value) }
    }
}

/// The expression for the last step. Those before it become `statements`, unless they chain.
fn last_call(
    steps: &[ChainedCall],
    receiver: &str,
    keeps_receiver: bool,
    statements: &mut Vec<Statement>,
) -> Option<Value> {
    let call = |on, step: &ChainedCall| json!({ "call": step.entry, "on": on, "arguments": step.arguments });
    let (first, messages) = steps.split_first()?;
    let made = call(Value::Null, first);
    if messages.len() <= 1 && !keeps_receiver {
        return Some(messages.iter().fold(made, call));
    }
    statements.push(Statement::keeping(receiver.into(), made));
    let Some((last, between)) = messages.split_last() else { return Some(variable(receiver)) };
    for step in between {
        let value = call(variable(receiver), step);
        statements.push(if step.entry["chains"] == true {
            Statement { again: true, ..Statement::keeping(receiver.into(), value) }
        } else {
            Statement::bare(value)
        });
    }
    Some(call(variable(receiver), last))
}

/// A driver makes one object of equal `new` tags, so the test must, too.
fn share_objects(steps: &mut [ChainedCall], prefix: &str, statements: &mut Vec<Statement>) {
    let mut tags = Vec::new();
    for argument in steps.iter_mut().flat_map(|step| &mut step.arguments) {
        collect_new_tags(argument, &mut tags);
    }
    let all: Vec<Value> = tags.iter().map(|tag| (**tag).clone()).collect();
    let mut shared: Vec<&Value> = Vec::new();
    for (tag, value) in tags.into_iter().zip(&all) {
        if all.iter().filter(|&other| other == value).count() == 1 {
            continue;
        }
        let position = shared.iter().position(|&other| other == value).unwrap_or(shared.len());
        let class = value["new"][0].as_str().unwrap_or_default().to_snake_case();
        let name = format!("{prefix}{class}{}", position + 1);
        *tag = variable(&name);
        if position == shared.len() {
            shared.push(value);
            statements.push(Statement::keeping(name, value.clone()));
        }
    }
}

fn collect_new_tags<'a>(value: &'a mut Value, tags: &mut Vec<&'a mut Value>) {
    if value["new"].is_array() {
        return tags.push(value);
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| collect_new_tags(item, tags)),
        Value::Object(tag) => tag.values_mut().for_each(|item| collect_new_tags(item, tags)),
        _ => {}
    }
}

/// A variable must not hide the function or module that makes its value.
fn receiver_name(preferred: Option<String>, maker: &Value) -> String {
    let maker = maker["name"].as_str().unwrap_or_default();
    let is_class =
        maker.starts_with(char::is_uppercase) && maker.chars().all(char::is_alphanumeric);
    let name = preferred.filter(|name| !maker.starts_with(name.as_str()));
    name.or_else(|| is_class.then(|| maker.into())).unwrap_or("subject".into()).to_snake_case()
}

fn argument_name(number: u64) -> String {
    if number == 0 { "given".into() } else { format!("given{}", number.saturating_add(1)) }
}

fn variable(name: &str) -> Value {
    json!({ "variable": name })
}
