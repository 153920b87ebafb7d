//! Lists what a Rust solution offers, and calls it. The protocol is in languages/DRIVERS.md.
//!
//! Rust has no reflection. So bunkai reads the solution, and adds a line to each of its modules
//! for every function and type there. Those lines use the macros in `macros.rs` to fill a `Table`.

mod json;
mod macros;
mod object;
mod own;
pub mod probe;
mod standard;
mod table;
mod value;

use std::any::Any;
use std::io::{self, BufRead};
use std::panic::{self, AssertUnwindSafe};
use std::thread;

pub use json::Json;
pub use object::{Object, Receiver};
pub use own::{Field, as_object, enum_shape, struct_shape};
pub use table::{Callable, Exposure, Outcome, Returned, Role, Table};
pub use value::{Context, Failure, Fit, Value};

const MARK: &str = "\n\x1ebunkai ";
const STACK_BYTES: usize = 64 << 20;
const STATE: &str = "(state)";

/// Answers requests until there are no more.
pub fn serve(register: fn(&mut Table)) {
    // A panic is told in the reply.
    panic::set_hook(Box::new(|_| {}));
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let mut table = Table::default();
        register(&mut table);
        say(&table.listing());
        while let Some(request) = next_request() {
            say(&reply_to(&request, &table));
        }
    });
    let _ = server.map(thread::JoinHandle::join);
}

fn say(message: &Json) {
    let line = format!("{MARK}{message}\n");
    print!("{line}");
}

fn next_request() -> Option<String> {
    io::stdin().lock().lines().next()?.ok()
}

fn reply_to(request: &str, table: &Table) -> Json {
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| follow(request, Context::new(table))));
    let (kind, error) = match outcome {
        Ok(Ok(value)) => return Json::object(vec![("value", value)]),
        Ok(Err(Failure::Unfit(error))) => ("unfit", error),
        Ok(Err(Failure::Raised(error))) => ("raised", error),
        Err(cause) => ("raised", format!("panic: {}", message_of(&*cause))),
    };
    Json::object(vec![("error", Json::Text(error)), ("kind", Json::text(kind))])
}

fn message_of(cause: &dyn Any) -> &str {
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| cause.downcast_ref().copied()).unwrap_or("no message")
}

/// Takes the steps of a request. Each after the first is sent to what the first made.
fn follow(request: &str, context: Context) -> Fit<Json> {
    let unreadable = || Failure::Unfit("the request is no list of steps".to_owned());
    let request = Json::parse(request).ok_or_else(unreadable)?;
    let (mut receiver, mut value, mut arguments) = (Receiver::default(), Json::Null, Vec::new());
    let steps = request.as_list().ok_or_else(unreadable)?;
    for (index, step) in steps.iter().enumerate() {
        let (name, given) = step.as_call().ok_or_else(unreadable)?;
        if name == STATE {
            return Ok(Json::object(vec![
                ("(value)", value),
                ("(arguments)", Json::List(arguments)),
                ("(object)", receiver.to_json(context)),
            ]));
        }
        let given: Vec<Json> = given.iter().map(|it| context.with_constants(it)).collect();
        let outcome = match index {
            0 => context.call_function(name, &given)?,
            _ => context.call_method(&mut receiver, name, &given)?,
        };
        arguments.extend(outcome.arguments);
        value = match outcome.returned {
            Returned::Plain(value) => value,
            Returned::Made(object) => {
                let value = object.to_json(context);
                receiver.offer(object);
                value
            }
        };
    }
    Ok(value)
}
