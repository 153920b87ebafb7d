//! The ways in which an input can get to a solution.

use std::fmt;

use regex::Regex;
use serde_json::{Value, json};

use super::listing::{Listing, Signature};
use super::{Question, Vocabulary};
use crate::kata::{Roles, Spelling};

/// The ways to give a form's roles to one class's methods.
const CASTS_TRIED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// `solve(input)`
    Function(Signature),
    /// `Solver().solve(input)`. A class that cannot be made from nothing is given the input too.
    Method { class: Signature, method: Signature },
    /// `Task(input).solve()`, or without a method `Task(input)` itself.
    Constructor { class: Signature, method: Option<Signature> },
    /// `game = Game()`, then calls such as `game.add(part)`, then `game.result()` if there is one.
    Series { class: Signature, roles: Roles, cast: Vec<Signature>, method: Option<Signature> },
    /// `first(input)` or `second(input)`, as the input asks: a function for each role.
    Choice { roles: Roles, cast: Vec<Signature> },
    /// `add(part)` for each part, then `result()`: functions that share what a module remembers.
    Shared { roles: Roles, cast: Vec<Signature>, query: Signature },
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
type RouteStep<'a> = (&'a Signature, &'a [Value]);

impl Route {
    /// Every route into a file's entries, for forms that call methods in these roles or in none.
    pub fn all_in(listing: &Listing, all_roles: &[&Roles]) -> Vec<Self> {
        let mut routes = Vec::new();
        for entry in listing.entries.iter().filter(|entry| !is_test(entry)) {
            if !entry.is_class() {
                routes.push(Self::Function(entry.clone()));
            }
            if let Some(methods) = &entry.methods {
                let methods = Vec::from_iter(methods.iter().filter(|it| !is_test(it)).cloned());
                let is_static = |it: &&Signature| it.owner() == Some(&entry.name);
                let statics = Vec::from_iter(listing.entries.iter().filter(is_static).cloned());
                routes.extend(Self::all_through(entry, &methods, &statics, all_roles));
            }
        }
        let functions = Vec::from_iter(listing.entries.iter().filter(|it| !it.is_class()).cloned());
        for &roles in all_roles.iter().filter(|roles| roles.len() > 1) {
            let choice = |cast| Self::Choice { roles: roles.clone(), cast };
            routes.extend(casts(roles, &functions).into_iter().map(choice));
        }
        routes.extend(all_roles.iter().flat_map(|roles| Self::all_sharing(&functions, roles)));
        routes
    }

    fn all_sharing(functions: &[Signature], roles: &Roles) -> Vec<Self> {
        let mut routes = Vec::new();
        for cast in casts(roles, functions) {
            let is_beside = |it: &Signature| cast.iter().all(|player| player.owner() == it.owner());
            let is_query = |it: &&Signature| it.takes(0) && !is_test(it) && !cast.contains(it);
            for query in functions.iter().filter(is_query).filter(|it| is_beside(it)).cloned() {
                routes.push(Self::Shared { roles: roles.clone(), cast: cast.clone(), query });
            }
        }
        routes
    }

    fn all_through(
        class: &Signature,
        methods: &[Signature],
        statics: &[Signature],
        all_roles: &[&Roles],
    ) -> Vec<Self> {
        // A class is listed with its methods, which a route would otherwise carry many times over.
        let class = || {
            let mut class = class.clone();
            class.methods = Some(Vec::new());
            class
        };
        let queries = || methods.iter().filter(|it| it.takes(0)).cloned().map(Some).chain([None]);
        let mut routes = Vec::from_iter(
            methods.iter().map(|method| Self::Method { class: class(), method: method.clone() }),
        );
        for &roles in all_roles {
            let players = [methods, if roles.len() > 1 { statics } else { &[] }].concat();
            for cast in casts(roles, &players) {
                let queries =
                    queries().filter(|it| it.as_ref().is_none_or(|it| !cast.contains(it)));
                routes.extend(queries.map(|method| Self::Series {
                    class: class(),
                    roles: roles.clone(),
                    cast: cast.clone(),
                    method,
                }));
            }
        }
        routes.extend(queries().map(|method| Self::Constructor { class: class(), method }));
        routes
    }

    /// The function or method that gives the answer.
    pub fn entry(&self) -> Option<&Signature> {
        match self {
            Self::Function(entry) | Self::Method { method: entry, .. } => Some(entry),
            Self::Constructor { class, method } => method.as_ref().or(Some(class)),
            Self::Series { cast, method, .. } => method.as_ref().or(cast.last()),
            Self::Choice { cast, .. } => cast.last(),
            Self::Shared { query, .. } => Some(query),
            Self::Process(_) | Self::Lines => None,
        }
    }

    /// The entry with its class, as `--call` takes it.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Method { class, .. }
            | Self::Series { class, .. }
            | Self::Constructor { class, method: Some(_) } => {
                Some(format!("{}.{}", class.short_name(), self.entry()?.name))
            }
            _ => self.entry().map(|entry| entry.name.clone()),
        }
    }

    /// The class or module that the entry belongs to.
    pub fn owner(&self) -> Option<&str> {
        match self {
            Self::Method { class, .. }
            | Self::Series { class, .. }
            | Self::Constructor { class, .. } => {
                Some(class.owner().filter(|_| class.factory).unwrap_or(&class.name))
            }
            _ => self.entry()?.owner(),
        }
    }

    /// A driver also lists what a file imports from its neighbours.
    pub fn is_defined_in(&self, file: &Vocabulary) -> bool {
        let Some(entry) = self.entry().filter(|_| !file.functions.is_empty()) else { return true };
        match self.owner().and_then(|owner| owner.rsplit(['.', ':', '\\']).next()) {
            Some(owner) if file.defines(owner) => true,
            Some(owner)
                if file.imported.contains(owner) || owner.starts_with(char::is_uppercase) =>
            {
                false
            }
            _ => file.defines(entry.short_name()),
        }
    }

    /// Whether `--call name` means this route. `A.b`, `A#b`, `A::b`, `A` and `b` all name `A.b`.
    pub fn is_called(&self, name: &str) -> bool {
        let dotted = |name: &str| format!(".{}.", name.replace("::", ".").replace('#', "."));
        let is_short_name = self.entry().is_some_and(|entry| entry.short_name() == name);
        is_short_name || self.name().is_some_and(|own| dotted(&own).contains(&dotted(name)))
    }

    pub fn plays(&self, wanted: &Roles) -> bool {
        match self {
            Self::Series { roles, .. }
            | Self::Choice { roles, .. }
            | Self::Shared { roles, .. } => roles == wanted,
            _ => wanted.is_empty(),
        }
    }

    /// Whether each of its steps takes as many arguments as `spelling` has for it.
    pub fn takes(&self, spelling: &Spelling) -> bool {
        let has_room = match self {
            Self::Series { cast, method, .. } if cast.iter().any(|it| it.owner().is_some()) => {
                method.is_none() && spelling.calls.len() == 1
            }
            Self::Method { .. } | Self::Series { .. } => true,
            Self::Constructor { .. } => spelling.start.is_empty() && !spelling.arguments.is_empty(),
            Self::Choice { .. } => spelling.start.is_empty() && spelling.calls.len() == 1,
            _ => spelling.start.is_empty(),
        };
        has_room && self.steps(spelling).iter().all(|(entry, given)| entry.takes(given.len()))
    }

    /// Whether the constructor needs something that `spelling` lacks, and so gets the input too.
    pub fn gives_twice(&self, spelling: &Spelling) -> bool {
        matches!(self, Self::Method { class, .. } if spelling.start.is_empty() && !class.takes(0))
    }

    pub fn steps<'a>(&'a self, spelling: &'a Spelling) -> Vec<RouteStep<'a>> {
        let Spelling { start, calls, arguments } = spelling;
        let ask = |method: &'a Option<Signature>| method.iter().map(|method| (method, &[][..]));
        let played = |roles: &'a Roles, cast: &'a [Signature]| {
            calls.iter().filter_map(move |call| {
                let (role, given) = call.split_first()?;
                Some((cast.get(roles.get_index_of(role.as_str()?)?)?, given))
            })
        };
        match self {
            Self::Choice { roles, cast } => played(roles, cast).collect(),
            Self::Shared { roles, cast, query } => {
                played(roles, cast).chain([(query, &[][..])]).collect()
            }
            Self::Function(function) => vec![(function, arguments)],
            Self::Method { class, method } if self.gives_twice(spelling) => {
                vec![(class, arguments), (method, arguments)]
            }
            Self::Method { class, method } => vec![(class, start), (method, arguments)],
            Self::Constructor { class, method } => {
                [(class, &arguments[..])].into_iter().chain(ask(method)).collect()
            }
            Self::Series { class, roles, cast, method } => {
                // A static method needs no object.
                let needs_one = played(roles, cast).all(|(player, _)| player.owner().is_none());
                let making = needs_one.then_some((class, &start[..]));
                making.into_iter().chain(played(roles, cast)).chain(ask(method)).collect()
            }
            Self::Process(_) | Self::Lines => Vec::new(),
        }
    }

    /// The steps in runs that each go to one object. A module's functions go to none.
    pub fn chains<'a>(&'a self, spelling: &'a Spelling) -> Vec<Vec<RouteStep<'a>>> {
        match self {
            Self::Shared { .. } => self.steps(spelling).into_iter().map(|it| vec![it]).collect(),
            _ => vec![self.steps(spelling)],
        }
    }

    /// The lines that ask a driver this question. The last one's reply is the answer.
    pub(super) fn requests(&self, question: &Question) -> Vec<String> {
        let request = |chain: Vec<RouteStep>| {
            let steps = chain.into_iter().map(|(entry, given)| (entry.name.as_str(), given));
            let inspection = question.inspect.then_some(("(state)", &[][..]));
            serde_json::to_string(&Vec::from_iter(steps.chain(inspection))).unwrap_or_default()
        };
        self.chains(question.spelling).into_iter().map(request).collect()
    }
}

/// The ways to give each role to a method of its own, whose name suits it.
fn casts(roles: &Roles, methods: &[Signature]) -> Vec<Vec<Signature>> {
    roles.values().fold(vec![Vec::new()], |casts, pattern| {
        let pattern = Regex::new(pattern).ok();
        let suits =
            |it: &&Signature| pattern.as_ref().is_some_and(|p| p.is_match(&it.plain_name()));
        let longer = casts.iter().flat_map(|cast| {
            let free = methods.iter().filter(suits).filter(|method| !cast.contains(method));
            free.map(|method| [&cast[..], std::slice::from_ref(method)].concat())
        });
        longer.take(CASTS_TRIED).collect()
    })
}

fn is_test(signature: &Signature) -> bool {
    let name = signature.short_name().to_lowercase();
    let has_tests = signature.methods.is_some();
    ["main", "setup", "teardown"].contains(&name.as_str())
        || !has_tests && ["test", "assert", "should"].iter().any(|word| name.starts_with(word))
}

impl Feed {
    /// The arguments to append, and the standard input. A lone flat list is given item by item.
    pub fn words_and_input(self, arguments: &[Value]) -> (Vec<String>, String) {
        let items = match arguments {
            [Value::Array(items)] if !items.iter().any(|it| it.is_array() || it.is_object()) => {
                items
            }
            _ => arguments,
        };
        let words: Vec<String> = items.iter().map(|item| word(&untagged(item))).collect();
        match self {
            Self::Arguments => (words, String::new()),
            Self::StandardInput => (Vec::new(), words.join(" ") + "\n"),
            Self::JsonLine => (Vec::new(), Self::json_line(arguments) + "\n"),
        }
    }

    /// The argument itself if there is one, and otherwise an array.
    pub fn json_line(arguments: &[Value]) -> String {
        match arguments {
            [only] => untagged(only).to_string(),
            several => untagged(&json!(several)).to_string(),
        }
    }
}

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A command has no driver to read tags, so it gets plain JSON.
fn untagged(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(untagged).collect(),
        Value::Object(tag) => match tag.iter().next() {
            Some((name, Value::Array(pairs))) if name == "pairs" => {
                pairs.iter().map(|pair| (word(&pair[0]), untagged(&pair[1]))).collect()
            }
            Some((_, Value::Object(fields))) => {
                fields.iter().map(|(name, field)| (name.clone(), untagged(field))).collect()
            }
            other => other.map_or(Value::Null, |(_, inner)| untagged(inner)),
        },
        plain => plain.clone(),
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let then = |method: &Option<Signature>| {
            method.as_ref().map_or_else(String::new, |it| format!(", then {}", it.name))
        };
        let made = |class: &Signature| match class.factory && !class.property {
            true => format!("what {} makes", class.name),
            false => format!("a new {}", class.short_name()),
        };
        let calls = |cast: &[Signature]| match cast {
            [first, _, .., last] => format!("{}(...) to {}(...)", first.name, last.name),
            _ => crate::words::list(cast.iter().map(|it| format!("{}(...)", it.name)), "and"),
        };
        match self {
            Self::Function(function) => write!(f, "{}(...)", function.name),
            Self::Method { class, method } => write!(f, "{}(...) of {}", method.name, made(class)),
            Self::Constructor { class, method } => write!(f, "{}(...){}", class.name, then(method)),
            Self::Series { class, cast, method, .. } => {
                write!(f, "{} on {}{}", calls(cast), made(class), then(method))
            }
            Self::Choice { cast, .. } => f.write_str(&calls(cast)),
            Self::Shared { cast, query, .. } => write!(f, "{}, then {}", calls(cast), query.name),
            Self::Process(Feed::Arguments) => f.write_str("one run for each case, given arguments"),
            Self::Process(_) => f.write_str("one run for each case, given standard input"),
            Self::Lines => f.write_str("one run for all cases, given a line for each"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_a_flat_list_as_words_and_anything_else_as_json() {
        let words = |given: Value| Feed::Arguments.words_and_input(given.as_array().unwrap()).0;
        assert_eq!(words(json!([[1, 1, 2]])), ["1", "1", "2"]);
        assert_eq!(words(json!([[1, 2], "a b"])), ["[1,2]", "a b"]);
        let record = json!({ "record": { "n": { "set": [1] } }, "type": "Thing" });
        assert_eq!(words(json!([[record]])), [r#"[{"n":[1]}]"#]);
        assert_eq!(Feed::json_line(&[json!({ "pairs": [[1, 2]] })]), r#"{"1":2}"#);
    }
}
