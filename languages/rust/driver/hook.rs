//! In an audit, reports the calls that tests make to a function, and answers them as bunkai replies.
//! It becomes a module of the solution's file, and is no part of the driver's own crate.

#[path = "json.rs"]
mod json;
#[path = "plain.rs"]
mod plain;

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::Duration;
use std::{fs, process, thread};

pub use self::json::Json;
pub use self::plain::{Kind, Known, Plain, Probe, Unknown, field_of};
pub(crate) use self::plain::{bunkai_place, bunkai_plain, bunkai_record, bunkai_result};

const NAP: Duration = Duration::from_micros(50);

/// Something that a reply may change: it is given a path into it, and the new value.
pub type Place<'a> = Option<Box<dyn FnMut(&[Json], &Json) -> Option<()> + 'a>>;

/// An object has no identity, since it may move. So this is of whichever the thread uses.
#[derive(Default)]
struct History {
    /// What the object held when it was first and last given a piece of input.
    first: String,
    last: String,
    calls: Vec<Json>,
}

thread_local! {
    static IS_BUSY: Cell<bool> = Cell::new(false);
    static HISTORY: RefCell<History> = RefCell::default();
}

pub struct Call {
    mailbox: &'static Path,
    answers: bool,
    /// Empty for a call that the solution makes to itself, which is its own business.
    report: Vec<(&'static str, Json)>,
    reply: Json,
}

impl Call {
    /// `given` gives the object and the arguments.
    pub fn begin(
        mailbox: &'static str,
        role: &str,
        answers: bool,
        given: impl FnOnce() -> (Json, Vec<Json>),
    ) -> Self {
        let mut report = Vec::new();
        if !IS_BUSY.with(|it| it.replace(true)) {
            let (object, mut arguments) = given();
            let calls = HISTORY.with(|it| it.borrow_mut().note(&object, role, &mut arguments));
            report.extend([("answers", Json::Bool(answers)), ("calls", Json::List(calls))]);
            report.extend([("arguments", Json::List(arguments)), ("object", object)]);
        }
        Self { mailbox: Path::new(mailbox), answers, report, reply: Json::Null }
    }

    pub fn attempt<T>(&self, real: impl FnOnce() -> T) -> thread::Result<T> {
        let value = panic::catch_unwind(AssertUnwindSafe(real));
        IS_BUSY.with(|it| it.set(self.report.is_empty()));
        value
    }

    /// `left` gives the object and the arguments as the call has left them.
    pub fn report<T>(
        &mut self,
        value: &thread::Result<T>,
        kind: Kind<T>,
        left: impl FnOnce() -> (Json, Vec<Json>),
    ) {
        let failed = value.as_ref().map_or(true, kind.is_a_refusal);
        if self.report.is_empty() || !self.answers && !failed {
            return;
        }
        let ((object, arguments), value) = (left(), value.as_ref().map_or(Json::Null, kind.plain));
        let after =
            [("(value)", value), ("(arguments)", Json::List(arguments)), ("(object)", object)];
        self.report
            .extend([("after", Json::object(after.to_vec())), ("failed", Json::Bool(failed))]);
        self.reply = self.ask(Json::object(self.report.clone()));
    }

    pub fn change(&self, mut object: Place, mut arguments: Vec<Place>) {
        for (path, new) in self.changes() {
            let changed = match (path[0].as_text(), plain::index(path.get(1))) {
                (Some("(object)"), _) => object.as_mut().and_then(|put| put(&path[1..], new)),
                (Some("(arguments)"), Some(at)) => {
                    arguments[at].as_mut().and_then(|put| put(&path[2..], new))
                }
                _ => continue,
            };
            changed.unwrap_or_else(|| self.complain(new));
        }
    }

    pub fn finish<T>(self, value: thread::Result<T>, kind: Kind<T>) -> T {
        if let Some(refusal) = self.reply.get("error").and_then(Json::as_text) {
            return (kind.refusal)(refusal).unwrap_or_else(|| panic!("{}", refusal));
        }
        let is_to_carry_on = value.is_err() && self.reply.get("changes").is_some();
        if let Some(new) = self.reply.get("value").or(Some(&Json::Null).filter(|_| is_to_carry_on))
        {
            match (kind.made)(new) {
                Some(made) => return made,
                None => self.complain(new),
            }
        }
        let mut value = value.unwrap_or_else(|cause| panic::resume_unwind(cause));
        for (path, new) in self.changes().filter(|(path, _)| path[0].as_text() == Some("(value)")) {
            (kind.put)(&mut value, &path[1..], new).unwrap_or_else(|| self.complain(new));
        }
        value
    }

    fn changes(&self) -> impl Iterator<Item = (&[Json], &Json)> {
        let changes = self.reply.get("changes").and_then(Json::as_list).unwrap_or_default();
        changes.iter().filter_map(Json::as_list).filter_map(|it| Some((it[0].as_list()?, &it[1])))
    }

    fn complain(&self, value: &Json) {
        let misfit = Json::Text(format!("{value} does not fit the solution's types"));
        self.ask(Json::object(vec![("misfit", misfit)]));
    }

    /// A thread has one call open at a time.
    fn ask(&self, call: Json) -> Json {
        let thread =
            format!("{:?}", thread::current().id()).replace(|it: char| !it.is_numeric(), "");
        let reply = self.mailbox.join(format!("{}_{thread}-0.reply", process::id()));
        let is_posted = fs::write(reply.with_extension("call"), format!("{call}\n")).is_ok();
        while is_posted && !reply.exists() && self.mailbox.exists() {
            thread::sleep(NAP);
        }
        let text = fs::read_to_string(&reply).unwrap_or_default();
        fs::remove_file(reply).ok();
        Json::parse(&text).unwrap_or(Json::Null)
    }
}

impl History {
    /// An object that holds what the last one began with is a new one.
    fn note(&mut self, object: &Json, role: &str, arguments: &mut Vec<Json>) -> Vec<Json> {
        let held = object.to_string();
        if self.calls.is_empty() || held == self.first && self.last != self.first {
            *self = Self { first: held.clone(), ..Self::default() };
        }
        self.last = held;
        if !role.is_empty() {
            arguments.insert(0, Json::text(role));
            self.calls.push(Json::List(std::mem::take(arguments)));
        }
        self.calls.clone()
    }
}
