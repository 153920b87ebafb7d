//! The solution's functions, methods and constants, and calls to them.

use std::any::TypeId;

use crate::own::DEEPEST_SHAPE;
use crate::{Context, Failure, Fit, Json, Object, Receiver};

/// In bytes. bunkai reads a message of up to 256 KiB.
const LONGEST_LISTING: usize = 200_000;

#[derive(Default)]
pub struct Table {
    pub callables: Vec<Callable>,
    /// A name and its value. A member of an enum has none, since only that enum may take it.
    constants: Vec<(&'static str, Option<Constant>)>,
}

type Constant = fn(Context) -> Json;

pub struct Callable {
    pub name: &'static str,
    /// What a test calls.
    pub path: &'static str,
    pub role: Role,
    pub exposure: Exposure,
    pub parameters: &'static [&'static str],
    /// The type of the object that it makes, if that is the solution's own.
    pub makes: Option<TypeId>,
    pub shapes: fn(Context) -> Vec<Json>,
    pub returns: fn(Context) -> Json,
    /// How a test gets at the value in a `Result` or an `Option`.
    pub unwrap: &'static str,
    /// Is given as many arguments as there are parameters.
    pub run: fn(&mut Receiver, &[Json], Context) -> Fit<Outcome>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Function,
    /// The usual way to make a type, which goes by the type's name.
    Constructor,
    /// The same, for a type that is made by naming its fields.
    Literal,
    /// Of a type, with its receiver as it is declared.
    Method(TypeId, &'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exposure {
    Public,
    Hidden,
    /// It serves only to make arguments, as does all that lies outside the file that is checked.
    Unlisted,
}

pub struct Outcome {
    pub returned: Returned,
    /// As the call left them.
    pub arguments: Vec<Json>,
}

pub enum Returned {
    Plain(Json),
    Made(Object),
}

impl Callable {
    pub(crate) fn call(&self, on: &mut Receiver, given: &[Json], context: Context) -> Fit<Outcome> {
        if given.len() != self.parameters.len() {
            return Err(Failure::Unfit(format!("{} cannot take {}", self.name, given.len())));
        }
        (self.run)(on, given, context)
    }

    pub(crate) fn is_method_of(&self, kind: TypeId) -> bool {
        matches!(self.role, Role::Method(owner, _) if owner == kind)
    }

    pub(crate) fn is_method(&self) -> bool {
        matches!(self.role, Role::Method(..))
    }

    /// What `test.jinja` needs to call it.
    pub(crate) fn signature(&self, context: Context, of_result: Context) -> Vec<(&str, Json)> {
        let parameter = |(name, shape): (&&str, Json)| {
            Json::object(vec![("name", Json::text(name)), ("type", shape)])
        };
        let parameters = self.parameters.iter().zip((self.shapes)(context)).map(parameter);
        let form = match self.role {
            Role::Method(_, receiver) => receiver,
            Role::Literal => "literal",
            _ => "function",
        };
        vec![
            ("name", Json::text(self.name)),
            ("path", Json::text(self.path)),
            ("form", Json::text(form)),
            ("hidden", Json::Bool(self.exposure != Exposure::Public)),
            ("parameters", Json::List(parameters.collect())),
            ("returns", (self.returns)(of_result)),
            ("unwrap", Json::text(self.unwrap)),
            ("chains", Json::Bool(self.makes.is_some_and(|kind| self.is_method_of(kind)))),
        ]
    }

    fn can_be_called(&self, context: Context) -> bool {
        let is_known = |shape: &Json| shape.get("kind").and_then(Json::as_text) != Some("unknown");
        (self.shapes)(context).iter().all(is_known)
    }
}

impl Table {
    pub fn constant(&mut self, name: &'static str, value: Constant) {
        self.constants.push((name, Some(value)));
    }

    pub fn member(&mut self, name: &'static str) {
        self.constants.push((name, None));
    }

    /// Types are described less deeply where the listing would otherwise be too long.
    pub fn listing(&self) -> Json {
        let is_entry = |it: &Callable| !it.is_method() && it.exposure != Exposure::Unlisted;
        let entries = |depth| self.entries(&is_entry, Context { table: self, depth });
        let is_short = |entries: &Json| entries.to_string().len() <= LONGEST_LISTING;
        let entries = (0..DEEPEST_SHAPE)
            .map(entries)
            .find(is_short)
            .unwrap_or_else(|| entries(DEEPEST_SHAPE));
        let constants = self.constants.iter().map(|constant| Json::text(constant.0));
        Json::object(vec![("entries", entries), ("constants", Json::List(constants.collect()))])
    }

    fn entries(&self, is_wanted: &dyn Fn(&Callable) -> bool, context: Context) -> Json {
        let wanted = self.callables.iter().filter(|it| is_wanted(it) && it.can_be_called(context));
        Json::List(wanted.map(|it| self.entry(it, context)).collect())
    }

    fn entry(&self, callable: &Callable, context: Context) -> Json {
        let mut entry = callable.signature(context, context);
        let count = Json::count(callable.parameters.len());
        entry.extend([("least", count.clone()), ("most", count)]);
        if let Some(kind) = callable.makes.filter(|_| !callable.is_method()) {
            entry.push(("factory", Json::Bool(callable.role == Role::Function)));
            entry.push(("methods", self.entries(&|it| it.is_method_of(kind), context)));
        }
        Json::object(entry)
    }
}

impl Context<'_> {
    pub(crate) fn call_function(self, name: &str, given: &[Json]) -> Fit<Outcome> {
        self.call_first_to_fit(&|it| !it.is_method(), &mut Receiver::default(), name, given)
    }

    pub(crate) fn call_method(self, on: &mut Receiver, name: &str, given: &[Json]) -> Fit<Outcome> {
        let kind = on.kind();
        self.call_first_to_fit(
            &|it| kind.is_some_and(|kind| it.is_method_of(kind)),
            on,
            name,
            given,
        )
    }

    /// Several may have one name: a type has a `from` for each type that it is made from.
    fn call_first_to_fit(
        self,
        is_wanted: &dyn Fn(&Callable) -> bool,
        receiver: &mut Receiver,
        name: &str,
        given: &[Json],
    ) -> Fit<Outcome> {
        let mut failure = None;
        for callable in self.table.callables.iter().filter(|it| it.name == name && is_wanted(it)) {
            match callable.call(receiver, given, self) {
                Err(unfit @ Failure::Unfit(_)) => failure = Some(unfit),
                outcome => return outcome,
            }
        }
        Err(failure.unwrap_or_else(|| Failure::Unfit(format!("there is no {name} to call"))))
    }

    /// The argument, with the value of each `const` and `static` in place of its name.
    pub(crate) fn with_constants(self, json: &Json) -> Json {
        let name = json.get("constant").and_then(Json::as_text);
        let constant = name.and_then(|name| self.table.constants.iter().find(|it| it.0 == name)?.1);
        match (constant, json) {
            (Some(value), _) => value(self),
            (_, Json::List(items)) => {
                Json::List(items.iter().map(|item| self.with_constants(item)).collect())
            }
            (_, Json::Object(fields)) => Json::Object(
                fields.iter().map(|it| (it.0.clone(), self.with_constants(&it.1))).collect(),
            ),
            _ => json.clone(),
        }
    }
}
