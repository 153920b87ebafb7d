//! Runs a `kata.js` with no files, network or clock, and with limits on its work and memory.

use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rquickjs::context::intrinsic::{Eval, Json, MapSet, Promise, Proxy, RegExp, TypedArrays};
use rquickjs::{
    Array, Coerced, Context, Ctx, Exception, Function, Module, Object, Persistent, Runtime,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::folder::SCRIPT;
use super::{Flags, blame, grid};
use crate::problem::Problem;
use crate::system::text::Source;

const MEMORY_BYTES: usize = 128 << 20;
const STACK_BYTES: usize = 512 << 10;
const LONGEST_RESULT: usize = 4 << 20;
/// The engine reports a tick after every 10,000 calls and turns of a loop.
const TICKS_FOR_A_CALL: u64 = 2_000;
const TICKS_FOR_A_BRIEF_CALL: u64 = 30;
const TICKS_IN_ALL: u64 = 40_000;
/// For a loop whose few turns are each very costly, which ticks do not measure.
const TIME_FOR_A_CALL: Duration = Duration::from_secs(10);
/// What the engine throws at a bug, where a kata throws to refuse an input.
const ENGINE_ERRORS: [&str; 5] =
    ["InternalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError"];

type Js<'js> = rquickjs::Value<'js>;

/// A function of the kata's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(expecting = "a function")]
pub struct Callback {
    callback: usize,
    line: usize,
}

/// What a function is given.
pub enum Argument<'a> {
    /// Several arguments.
    Values(&'a [Value]),
    Callback(Callback),
    /// `pick(low, high)`, which gives `None` for bounds that make no sense.
    Pick(Rc<dyn Fn(f64, f64) -> Option<f64>>),
    /// Not an argument, but further fields of `this`.
    This(&'a Value),
}

/// Why a function gave nothing back.
pub enum Halt {
    /// It threw on purpose, with this message.
    Threw(String, Problem),
    Broke(Problem),
}

pub struct Script {
    // Declared before the context, since they must be dropped first.
    host: Persistent<Object<'static>>,
    exports: Persistent<Object<'static>>,
    context: Context,
    source: Source,
    meter: Rc<Meter>,
}

/// The work done so far.
struct Meter {
    in_all: Cell<u64>,
    in_this_call: Cell<u64>,
    for_a_call: Cell<u64>,
    called: Cell<Instant>,
}

impl Script {
    pub fn load(source: Source, flags: &Flags) -> Result<Self, Problem> {
        let meter = Rc::new(Meter::new());
        let context = confined(meter.clone()).map_err(Problem::new)?;
        let (host, exports) = context.with(|ctx| {
            let load = || {
                offer(&ctx, flags)?;
                let host = evaluate(&ctx, "host.js", include_str!("host.js"))?;
                Ok((host, evaluate(&ctx, SCRIPT, source.text())?))
            };
            load().map_err(|error| Problem::from(halt(&ctx, error, &source, 1)))
        })?;
        Ok(Self { host, exports, context, source, meter })
    }

    /// What the kata exports under `name`, if anything.
    pub fn export<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Problem> {
        let line = self.line_of_export(name);
        let json = self.enter(line, |ctx, host| {
            let value: Js = self.exports.clone().restore(ctx)?.get(name)?;
            host.get::<_, Function>("withCallbacks")?.call((value,))
        })?;
        self.parse(json, line, &format!("`{name}`"))
    }

    /// The function's result, which is `None` for `undefined`.
    pub fn call<T: DeserializeOwned>(
        &self,
        callback: Callback,
        arguments: &[Argument],
    ) -> Result<Option<T>, Halt> {
        let json = self.enter(callback.line, |ctx, host| {
            let json = ctx.json_stringify(invoke(ctx, host, callback, arguments)?)?;
            json.map(|json| json.to_string()).transpose()
        })?;
        self.parse(json, callback.line, "this function's result").map_err(Halt::Broke)
    }

    /// The same, for a result that holds further functions.
    pub fn call_for_callbacks<T: DeserializeOwned>(
        &self,
        callback: Callback,
        arguments: &[Argument],
    ) -> Result<Option<T>, Halt> {
        let json = self.enter(callback.line, |ctx, host| {
            host.get::<_, Function>("withCallbacks")?
                .call((invoke(ctx, host, callback, arguments)?,))
        })?;
        self.parse(json, callback.line, "this function's result").map_err(Halt::Broke)
    }

    /// The `reference` of a further module, unless that does not load.
    pub fn reference_in(&self, module: &str) -> Option<Callback> {
        let json = self.enter(1, |ctx, host| {
            let reference: Js = evaluate(ctx, SCRIPT, module)?.restore(ctx)?.get("reference")?;
            host.get::<_, Function>("withCallbacks")?.call((reference,))
        });
        serde_json::from_str(&json.ok()??).ok()
    }

    /// Runs code that may well never end. It gets little work, and none is charged to the kata.
    pub fn briefly<T>(&self, work: impl FnOnce() -> T) -> T {
        let in_all = self.meter.in_all.get();
        self.meter.for_a_call.set(TICKS_FOR_A_BRIEF_CALL);
        let result = work();
        self.meter.for_a_call.set(TICKS_FOR_A_CALL);
        self.meter.in_all.set(in_all);
        result
    }

    pub fn mistake_in(&self, callback: Callback, cause: impl Display) -> Problem {
        mistake(&self.source, callback.line, cause)
    }

    pub fn mistake_in_export(&self, name: &str, cause: impl Display) -> Problem {
        mistake(&self.source, self.line_of_export(name), cause)
    }

    fn line_of_export(&self, name: &str) -> usize {
        let words = |line: &str| Vec::from_iter(line.split([' ', '(', '=']).map(String::from));
        let declares = |line: &str| line.contains("export") && words(line).contains(&name.into());
        1 + self.source.text().lines().position(declares).unwrap_or(0)
    }

    fn enter(
        &self,
        line: usize,
        action: impl for<'js> FnOnce(&Ctx<'js>, &Object<'js>) -> rquickjs::Result<Option<String>>,
    ) -> Result<Option<String>, Halt> {
        self.meter.begin_a_call();
        self.context.with(|ctx| {
            let result = self.host.clone().restore(&ctx).and_then(|host| action(&ctx, &host));
            result.map_err(|error| halt(&ctx, error, &self.source, line))
        })
    }

    fn parse<T: DeserializeOwned>(
        &self,
        json: Option<String>,
        line: usize,
        what: &str,
    ) -> Result<Option<T>, Problem> {
        if json.as_ref().is_some_and(|json| json.len() > LONGEST_RESULT) {
            return Err(mistake(&self.source, line, format!("{what} is larger than 4 MiB")));
        }
        json.map(|json| serde_json::from_str(&json)).transpose().map_err(|error| {
            let words = error.to_string();
            let cause = words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause);
            mistake(&self.source, line, format!("{what} has the wrong shape: {cause}"))
        })
    }
}

impl From<Halt> for Problem {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Threw(_, problem) | Halt::Broke(problem) => problem,
        }
    }
}

impl Meter {
    fn new() -> Self {
        Self {
            in_all: Cell::new(0),
            in_this_call: Cell::new(0),
            for_a_call: Cell::new(TICKS_FOR_A_CALL),
            called: Instant::now().into(),
        }
    }

    fn begin_a_call(&self) {
        self.in_this_call.set(0);
        self.called.set(Instant::now());
    }

    /// Counts a tick, and says whether that was one too many.
    fn tick(&self) -> bool {
        self.in_all.update(|ticks| ticks + 1);
        self.in_this_call.update(|ticks| ticks + 1);
        self.in_this_call.get() > self.for_a_call.get()
            || self.in_all.get() > TICKS_IN_ALL
            || self.called.get().elapsed() > TIME_FOR_A_CALL
    }
}

fn confined(meter: Rc<Meter>) -> rquickjs::Result<Context> {
    let runtime = Runtime::new()?;
    runtime.set_memory_limit(MEMORY_BYTES);
    runtime.set_max_stack_size(STACK_BYTES);
    runtime.set_interrupt_handler(Some(Box::new(move || meter.tick())));
    Context::custom::<(Eval, RegExp, Json, Proxy, MapSet, TypedArrays, Promise)>(&runtime)
}

/// The global `bunkai`: the flags of this check, and the grid game's solver.
fn offer<'js>(ctx: &Ctx<'js>, flags: &Flags) -> rquickjs::Result<()> {
    let bunkai = Object::new(ctx.clone())?;
    bunkai.set("flags", flags.clone())?;
    let solver = |ctx: Ctx<'js>, start: String, rules: String, moves: Option<String>| {
        let study = grid::study(&start, &rules, moves.as_deref());
        ctx.json_parse(study.map_err(|error| Exception::throw_message(&ctx, &error))?.to_string())
    };
    bunkai.set("studyGrid", Function::new(ctx.clone(), solver)?)?;
    bunkai.set("gridFigures", grid::figures())?;
    ctx.globals().set("bunkai", bunkai)
}

fn evaluate(ctx: &Ctx, name: &str, text: &str) -> rquickjs::Result<Persistent<Object<'static>>> {
    let (module, evaluated) = Module::declare(ctx.clone(), name, text)?.eval()?;
    evaluated.finish::<()>()?;
    Ok(Persistent::save(ctx, module.namespace()?))
}

fn invoke<'js>(
    ctx: &Ctx<'js>,
    host: &Object<'js>,
    callback: Callback,
    arguments: &[Argument],
) -> rquickjs::Result<Js<'js>> {
    let (mut given, mut this) = (Vec::<Js>::new(), None);
    for argument in arguments {
        match argument {
            Argument::Values(values) => {
                let values = ctx.json_parse(serde_json::to_vec(values).unwrap_or_default())?;
                for value in values.get::<Array>()?.iter() {
                    given.push(value?);
                }
            }
            Argument::Callback(other) => {
                given.push(host.get::<_, Function>("bound")?.call((other.callback,))?);
            }
            Argument::Pick(pick) => given.push(pick_function(ctx, pick.clone())?.into_value()),
            Argument::This(fields) => this = Some(ctx.json_parse(fields.to_string())?),
        }
    }
    host.get::<_, Function>("call")?.call((callback.callback, given, this))
}

fn pick_function<'js>(
    ctx: &Ctx<'js>,
    pick: Rc<dyn Fn(f64, f64) -> Option<f64>>,
) -> rquickjs::Result<Function<'js>> {
    let advice = "pick(low, high) needs whole numbers with low at most high, and an input may \
                  take at most 10,000 picks";
    Function::new(ctx.clone(), move |ctx: Ctx<'js>, low: f64, high: f64| {
        pick(low, high).ok_or_else(|| Exception::throw_range(&ctx, advice))
    })
}

/// What was thrown, at the line that threw it or else at `usual_line`.
fn halt(ctx: &Ctx, error: rquickjs::Error, source: &Source, usual_line: usize) -> Halt {
    if !error.is_exception() {
        return Halt::Broke(mistake(source, usual_line, error));
    }
    let thrown = ctx.catch();
    let field = |name| thrown.as_object().and_then(|it| it.get::<_, String>(name).ok());
    let name = field("name").unwrap_or_default();
    let message = field("message")
        .or_else(|| thrown.get::<Coerced<String>>().ok().map(|it| it.0))
        .unwrap_or_default();
    let line = field("stack").and_then(|stack| line_in(&stack)).unwrap_or(usual_line);
    let broke = |cause: &str| Halt::Broke(mistake(source, line, cause));
    let written = source.text().lines().nth(line.saturating_sub(1)).unwrap_or_default();
    match (name.as_str(), message.as_str()) {
        ("InternalError", "interrupted") => Halt::Broke(mistake(
            source,
            loop_from(source.text(), line),
            "it works for too long; does a loop never end?",
        )),
        // With no memory left the engine cannot even make an error.
        (_, message) if message == "out of memory" || thrown.is_null() => {
            broke("it needs more than 128 MiB of memory")
        }
        (name, _) if ENGINE_ERRORS.contains(&name) && !written.contains(name) => {
            broke(&format!("{name}: {message}"))
        }
        _ => Halt::Threw(message.clone(), mistake(source, line, format!("it threw `{message}`"))),
    }
}

fn line_in(stack: &str) -> Option<usize> {
    let (_, place) = stack.split_once(&format!("{SCRIPT}:"))?;
    place.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// The engine knows only the line of the last call, which may come before the loop in its block.
fn loop_from(text: &str, line: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines = text.lines().skip(line.saturating_sub(1));
    let depth = lines.clone().next().map_or(0, indent);
    let mut block =
        lines.take_while(|it| (it.is_empty() || indent(it) >= depth) && !it.starts_with('}'));
    let starts_a_loop =
        |it: &str| it.split([' ', '(']).any(|word| ["for", "while"].contains(&word));
    line + block.position(starts_a_loop).unwrap_or(0)
}

fn mistake(source: &Source, line: usize, cause: impl Display) -> Problem {
    let text = source.text();
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let rest = text.get(start..).unwrap_or_default();
    let indent = rest.len() - rest.trim_start_matches([' ', '\t']).len();
    source.problem(start + indent..text.len(), blame(cause))
}
