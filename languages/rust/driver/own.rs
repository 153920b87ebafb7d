//! The solution's own structs and enums: how an argument becomes one, and how one is described.

use std::any::TypeId;
use std::slice;

use crate::value::{OTHERWISE, if_fitting, shape};
use crate::{Callable, Context, Fit, Json, Receiver, Returned, Role};

/// What a function that makes a type from its parts is called, or begins with.
const MAKERS: [&str; 5] = ["new", "from", "try_from", "of", "parse"];
/// What a method that takes one more item begins with.
const ADDERS: [&str; 4] = ["add", "push", "insert", "put"];
/// A shape is repeated for every function that names its type, so it is kept shallow.
pub const DEEPEST_SHAPE: usize = 3;

pub struct Field {
    pub name: &'static str,
    pub is_public: bool,
    pub shape: fn(Context) -> Json,
}

impl<'a> Context<'a> {
    /// An object from one of the solution's own constructors, or `None` if none takes the value.
    pub fn construct(self, kind: TypeId, json: &Json) -> Option<Fit<Receiver>> {
        if let Some((class, given)) = json.get("new").and_then(Json::as_call) {
            let mut named = self.table.callables.iter().filter(|it| it.name == class);
            if let Some(maker) = named.find(|it| it.makes == Some(kind)) {
                return Some(self.make(maker, given));
            }
        }
        let whole = |maker| if_fitting(self.make(maker, slice::from_ref(json)));
        let in_parts =
            |maker: &Callable| if_fitting(self.make(maker, &parts_for(maker.parameters, json)?));
        (self.makers(kind).find_map(|maker| in_parts(maker).or_else(|| whole(maker))))
            .or_else(|| self.add_each(kind, json.get("set").unwrap_or(json).as_list()?))
    }

    /// The values for a struct's fields. Only a record may go past the struct's constructors, which
    /// may keep something else in a field than what they are given.
    pub fn fields_for(self, kind: TypeId, names: &[&str], json: &Json) -> Option<Vec<Json>> {
        if self.makers(kind).next().is_some() {
            fields_of(json)?;
        }
        let parts = parts_for(names, json);
        match names {
            [_] if fields_of(json).is_none() => Some(vec![json.clone()]),
            _ => parts,
        }
    }

    fn makers(self, kind: TypeId) -> impl Iterator<Item = &'a Callable> {
        let is_maker = |it: &Callable| {
            let name = it.path.rsplit(':').next().unwrap_or_default();
            let is_named_so = MAKERS.contains(&name) || name.starts_with("from_");
            it.role == Role::Constructor || it.role == Role::Function && is_named_so
        };
        self.table.callables.iter().filter(move |it| it.makes == Some(kind) && is_maker(it))
    }

    fn adders(self, kind: TypeId) -> impl Iterator<Item = &'a Callable> {
        let adds = |it: &Callable| ADDERS.iter().any(|verb| it.name.starts_with(verb));
        let methods = self.table.callables.iter().filter(move |it| it.is_method_of(kind));
        methods.filter(move |it| adds(it) && it.parameters.len() == 1)
    }

    fn make(self, maker: &Callable, given: &[Json]) -> Fit<Receiver> {
        let mut made = Receiver::default();
        self.change(&mut made, maker, given)?;
        Ok(made)
    }

    fn change(self, object: &mut Receiver, callable: &Callable, given: &[Json]) -> Fit<()> {
        if let Returned::Made(next) = callable.call(object, given, self)?.returned {
            object.offer(next);
        }
        Ok(())
    }

    fn add_each(self, kind: TypeId, items: &[Json]) -> Option<Fit<Receiver>> {
        let maker = self.makers(kind).find(|it| it.parameters.is_empty())?;
        self.adders(kind).find_map(|add| {
            if_fitting(self.make(maker, &[]).and_then(|mut object| {
                for item in items {
                    self.change(&mut object, add, slice::from_ref(item))?;
                }
                Ok(object)
            }))
        })
    }

    /// The place among `members` of the one that a constant or a text names.
    pub fn member_named(self, path: &str, members: &[&str], json: &Json) -> Option<usize> {
        let name = match json.get("constant") {
            Some(constant) => constant.as_text()?.strip_prefix(path)?.strip_prefix("::")?,
            None => json.as_text()?,
        };
        members.iter().position(|member| plain(member) == plain(name))
    }
}

/// The values for these parameters or fields, from a record or from a list of as many parts.
fn parts_for(names: &[&str], json: &Json) -> Option<Vec<Json>> {
    let Some(fields) = fields_of(json) else {
        return json
            .as_parts()
            .filter(|parts| parts.len() == names.len() && names.len() > 1)
            .map(Vec::from);
    };
    let named = |name: &&str| Some(fields.iter().find(|it| plain(&it.0) == plain(name))?.1.clone());
    let otherwise = || Some(Json::object(vec![(OTHERWISE, json.get(OTHERWISE)?.clone())]));
    let by_name = names.iter().map(|name| named(name).or_else(otherwise)).collect::<Option<_>>();
    let by_position = || fields.iter().map(|field| field.1.clone()).collect();
    (by_name.filter(|_| names.iter().any(|name| named(name).is_some())))
        .or_else(|| (fields.len() == names.len()).then(by_position))
}

/// Of a record, or of a constant that is a struct.
fn fields_of(json: &Json) -> Option<&[(String, Json)]> {
    json.get("record").or_else(|| json.get("(type)").and(Some(json)))?.as_fields()
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace(['_', ' '], "")
}

pub fn as_object(name: &str, text: Option<String>, fields: Vec<(&str, Json)>) -> Json {
    let text = text.map(|text| ("(text)", Json::Text(text)));
    let fields = fields.into_iter().map(|(name, value)| (name.trim_start_matches("r#"), value));
    Json::object(text.into_iter().chain(fields).chain([("(type)", Json::text(name))]).collect())
}

pub fn struct_shape(kind: TypeId, path: &str, fields: &[Field], context: Context) -> Json {
    let Some(context) = context.deeper().filter(|it| it.depth <= DEEPEST_SHAPE) else {
        return shape("opaque", path, vec![]);
    };
    let field = |field: &Field| {
        Json::object(vec![
            ("name", Json::text(field.name)),
            ("public", Json::Bool(field.is_public)),
            ("type", (field.shape)(context)),
        ])
    };
    let mut parts = ways_to_make(kind, context);
    parts.push(("fields", Json::List(fields.iter().map(field).collect())));
    shape("struct", path, parts)
}

pub fn enum_shape(kind: TypeId, path: &str, members: &[&str], context: Context) -> Json {
    let mut parts = match context.deeper().filter(|it| it.depth <= DEEPEST_SHAPE) {
        Some(context) => ways_to_make(kind, context),
        None => vec![("makers", Json::List(Vec::new()))],
    };
    parts.push(("members", Json::List(members.iter().map(|it| Json::text(it)).collect())));
    shape("enum", path, parts)
}

/// What these return is the type itself, so it is not described again.
fn ways_to_make(kind: TypeId, context: Context) -> Vec<(&'static str, Json)> {
    let shallow = Context { depth: DEEPEST_SHAPE, ..context };
    let signature = |it: &Callable| Json::object(it.signature(context, shallow));
    vec![
        ("makers", Json::List(context.makers(kind).map(signature).collect())),
        ("add", context.adders(kind).next().map_or(Json::Null, signature)),
    ]
}
