//! The ways in which an input can get to a solution.

use std::fmt;

use serde_json::{Value, json};

use super::{Listing, Signature};

/// What a method that takes one more book is called.
const ADDING_VERBS: [&str; 9] =
    ["add", "put", "push", "append", "insert", "scan", "buy", "<<", "set"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `price(input)`
    Function(Signature),
    /// `Shop().price(input)`. A class that cannot be made from nothing is given the input too.
    Method { class: Signature, method: Signature },
    /// `Basket(input).price()`, or without a method `Basket(input)` itself.
    Constructor { class: Signature, method: Option<Signature> },
    /// `basket = Basket()`, then `basket.add(argument)` for each argument, then `basket.price()`.
    Adding { class: Signature, add: Signature, method: Signature },
    /// One process a case.
    Process(Feed),
    /// One process, a case a line.
    Lines,
}

/// How a process that lives for one case gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    Arguments,
    StandardInput,
    JsonLine,
}

/// One call in a chain. Each after the first is sent to what the first made.
pub type Step<'a> = (&'a Signature, Vec<Value>);

impl Route {
    /// Every route into a file's entries that their parameters allow.
    pub fn all_in(listing: &Listing) -> Vec<Self> {
        let mut routes = Vec::new();
        for entry in listing.entries.iter().filter(|entry| !is_test(entry)) {
            if !entry.is_class() && entry.takes_some() {
                routes.push(Self::Function(entry.clone()));
            }
            if let Some(methods) = &entry.methods {
                routes.extend(Self::all_through(entry, methods));
            }
        }
        routes
    }

    fn all_through(class: &Signature, methods: &[Signature]) -> Vec<Self> {
        let methods = || methods.iter().filter(|method| !is_test(method)).cloned();
        let queries = || methods().filter(|method| method.takes(0) && !adds(method));
        let class = || class.clone();
        let mut routes = Vec::new();
        if class().takes(0) {
            let askable = methods().filter(Signature::takes_some);
            routes.extend(askable.map(|method| Self::Method { class: class(), method }));
            for add in methods().filter(|method| method.takes_some() && adds(method)) {
                let route = |method| Self::Adding { class: class(), add: add.clone(), method };
                routes.extend(queries().map(route));
            }
        }
        if class().takes_some() {
            let askable =
                methods().filter(|method| !class().takes(0) && !method.takes(0) && method.takes(1));
            routes.extend(askable.map(|method| Self::Method { class: class(), method }));
            let endings = queries().map(Some).chain([None]);
            routes.extend(endings.map(|method| Self::Constructor { class: class(), method }));
        }
        routes
    }

    /// The function or method that gives the answer.
    pub fn entry(&self) -> Option<&Signature> {
        match self {
            Self::Function(entry)
            | Self::Method { method: entry, .. }
            | Self::Adding { method: entry, .. } => Some(entry),
            Self::Constructor { class, method } => method.as_ref().or(Some(class)),
            Self::Process(_) | Self::Lines => None,
        }
    }

    /// The function, method or constructor that is given the input.
    pub fn receiver(&self) -> Option<&Signature> {
        match self {
            Self::Constructor { class, .. } => Some(class),
            Self::Adding { add, .. } => Some(add),
            _ => self.entry(),
        }
    }

    /// The entry with its class, as `--call` takes it.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Method { class, method }
            | Self::Adding { class, method, .. }
            | Self::Constructor { class, method: Some(method) } => {
                Some(format!("{}.{}", class.short_name(), method.name))
            }
            _ => self.entry().map(|entry| entry.name.clone()),
        }
    }

    /// Whether `--call name` means this route. `A.b`, `A#b`, `A::b`, `A` and `b` all name `A.b`.
    pub fn is_called(&self, name: &str) -> bool {
        let dotted = |name: &str| format!(".{}.", name.replace("::", ".").replace('#', "."));
        let is_short_name = self.entry().is_some_and(|entry| entry.short_name() == name);
        is_short_name || self.name().is_some_and(|own| dotted(&own).contains(&dotted(name)))
    }

    pub fn steps(&self, arguments: &[Value]) -> Vec<Step<'_>> {
        let given = |signature| (signature, arguments.to_vec());
        let bare = |signature| (signature, Vec::new());
        match self {
            Self::Function(function) => vec![given(function)],
            Self::Method { class, method } if class.takes(0) => vec![bare(class), given(method)],
            Self::Method { class, method } => vec![given(class), given(method)],
            Self::Constructor { class, method } => {
                [given(class)].into_iter().chain(method.iter().map(bare)).collect()
            }
            Self::Adding { class, add, method } => {
                let adding = arguments.iter().flat_map(|argument| additions(add, argument));
                let adding = adding.map(|arguments| (add, arguments));
                [bare(class)].into_iter().chain(adding).chain([bare(method)]).collect()
            }
            Self::Process(_) | Self::Lines => Vec::new(),
        }
    }
}

/// A method that takes a title and a count is given a map pair by pair.
fn additions(add: &Signature, argument: &Value) -> Vec<Vec<Value>> {
    match argument.get("pairs").and_then(Value::as_array).filter(|_| !add.takes(1)) {
        Some(pairs) => pairs.iter().filter_map(Value::as_array).cloned().collect(),
        None => vec![vec![argument.clone()]],
    }
}

fn is_test(signature: &Signature) -> bool {
    let name = signature.short_name().to_lowercase();
    let has_tests = signature.methods.is_some();
    ["main", "setup", "teardown"].contains(&name.as_str())
        || !has_tests && ["test", "assert", "should"].iter().any(|word| name.starts_with(word))
}

fn adds(method: &Signature) -> bool {
    ADDING_VERBS.iter().any(|verb| method.name.to_lowercase().starts_with(verb))
}

/// The line that asks a driver for these steps.
pub fn request(steps: &[Step]) -> String {
    steps
        .iter()
        .map(|(entry, arguments)| json!([entry.name, arguments]))
        .collect::<Value>()
        .to_string()
}

impl Feed {
    /// The arguments to append, and the standard input.
    pub fn words_and_input(self, arguments: &[Value]) -> (Vec<String>, String) {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let items =
            |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
        let words: Vec<String> = arguments.iter().flat_map(items).map(|item| word(&item)).collect();
        match self {
            Self::Arguments => (words, String::new()),
            Self::StandardInput => (Vec::new(), words.join(" ") + "\n"),
            Self::JsonLine => (Vec::new(), Self::json_line(arguments) + "\n"),
        }
    }

    pub fn json_line(arguments: &[Value]) -> String {
        let argument = arguments.first().unwrap_or(&Value::Null);
        let Some(pairs) = argument.get("pairs").and_then(Value::as_array) else {
            return argument.to_string();
        };
        let key = |title: &Value| title.as_str().map_or_else(|| title.to_string(), String::from);
        Value::Object(pairs.iter().map(|pair| (key(&pair[0]), pair[1].clone())).collect())
            .to_string()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Function(function) => write!(f, "{}(...)", function.name),
            Self::Method { class, method } => {
                write!(f, "{}(...) of a new {}", method.name, class.short_name())
            }
            Self::Constructor { class, method: None } => write!(f, "{}(...)", class.name),
            Self::Constructor { class, method: Some(method) } => {
                write!(f, "{}(...), then {}", class.name, method.name)
            }
            Self::Adding { class, add, method } => {
                write!(f, "{}(...) on a new {}, then {}", add.name, class.short_name(), method.name)
            }
            Self::Process(Feed::Arguments) => f.write_str("a process a case, given arguments"),
            Self::Process(_) => f.write_str("a process a case, given standard input"),
            Self::Lines => f.write_str("one process, a case a line"),
        }
    }
}
