//! All that a function had to go on when a test called it.

use std::collections::{HashMap, VecDeque};

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use crate::audit::calls::ReportedCall;
use crate::judge::TYPE_FIELD;

/// The branch of the tree that has the calls to the same object.
pub const CALLS: &str = "calls";
/// The branch that has all the calls since the last one to the same function. They hold the input
/// where a module remembers it, or another object is given it.
pub const RECENT: &str = "recent";
const CALLS_REMEMBERED: usize = 200;

/// The arguments of some calls, by function.
type Calls = IndexMap<String, Vec<Vec<Value>>>;

#[derive(PartialEq, Eq)]
pub struct Given {
    pub function: String,
    pub arguments: Vec<Value>,
    /// The object's calls so far, this one too.
    pub calls: Calls,
    /// These two, the object and the recent calls, for trails to lead into.
    pub tree: Value,
}

/// The last calls of each process or thread.
#[derive(Default)]
pub struct RecentCalls(HashMap<String, VecDeque<Vec<Value>>>);

impl RecentCalls {
    /// Notes a call, whose hook must have had the function's name for its role.
    pub fn note(&mut self, caller: &str, call: &ReportedCall) -> Option<Given> {
        let last = call.calls.last()?;
        let (function, arguments) = parted(last)?;
        let recent = self.0.entry(caller.to_owned()).or_default();
        let since = recent.iter().rposition(|it| it.first() == last.first()).map_or(0, |at| at + 1);
        let calls = by_function(&call.calls);
        let tree = record([
            ("arguments", numbered(arguments)),
            (CALLS, branch(&calls)),
            ("object", call.object.clone()),
            (RECENT, branch(&by_function(recent.range(since..)))),
        ]);
        recent.push_back(last.clone());
        recent.drain(..recent.len().saturating_sub(CALLS_REMEMBERED));
        Some(Given { function: function.to_owned(), arguments: arguments.to_vec(), calls, tree })
    }
}

fn parted(call: &[Value]) -> Option<(&str, &[Value])> {
    let (function, arguments) = call.split_first()?;
    Some((function.as_str()?, arguments))
}

fn by_function<'c>(calls: impl IntoIterator<Item = &'c Vec<Value>>) -> Calls {
    let mut grouped = Calls::new();
    for (function, arguments) in calls.into_iter().filter_map(|it| parted(it)) {
        grouped.entry(function.to_owned()).or_default().push(arguments.to_vec());
    }
    grouped
}

fn branch(calls: &Calls) -> Value {
    record(calls.iter().map(|(name, calls)| (name, calls.iter().map(|it| numbered(it)).collect())))
}

fn numbered(arguments: &[Value]) -> Value {
    record(arguments.iter().cloned().enumerate())
}

/// It has a class, so that it is not taken for a map.
fn record(fields: impl IntoIterator<Item = (impl ToString, Value)>) -> Value {
    let fields = fields.into_iter().map(|(name, it)| (name.to_string(), it));
    Map::from_iter(fields.chain([(TYPE_FIELD.to_owned(), json!(""))])).into()
}
