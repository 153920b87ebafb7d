//! The types of the standard library as values.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque};
use std::hash::Hash;
use std::{borrow::Cow, rc::Rc, sync::Arc, vec::IntoIter};

use crate::value::shape;
use crate::{Context, Failure, Fit, Json, Value};

/// Implements `Value` from its three parts, which share the names of their parameters.
macro_rules! value {
    (
        [$($generics:tt)*] $type:ty, |$json:ident, $it:ident, $context:pat_param|
        shape: $shape:expr, from: $from:expr, to: $to:expr $(,)?
    ) => {
        impl<$($generics)*> Value for $type {
            fn shape($context: Context) -> Json {
                $shape
            }

            fn from_json($json: &Json, $context: Context) -> Fit<Self> {
                $from
            }

            fn to_json(&self, $context: Context) -> Json {
                let $it = self;
                $to
            }
        }
    };
}

fn needed<T>(found: Option<T>, json: &Json, wanted: &str) -> Fit<T> {
    found.ok_or_else(|| Failure::unfit(json, wanted))
}

fn holding(kind: &str, name: &str, inner: Json) -> Json {
    shape(kind, name, vec![("of", inner)])
}

macro_rules! whole_numbers {
    ($($number:ty)*) => {$(
        value!([] $number, |json, it, _|
            shape: shape("whole", stringify!($number), vec![]),
            from: needed(json.as_number().and_then(|it| it.parse().ok()), json, stringify!($number)),
            to: Json::Number(it.to_string()));
    )*};
}

whole_numbers!(u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

value!([] u8, |json, it, _|
    shape: shape("whole", "u8", vec![]),
    from: needed(byte(json), json, "u8"),
    to: Json::Number(it.to_string()));

fn byte(json: &Json) -> Option<u8> {
    match json.as_text().map(str::as_bytes) {
        Some(&[letter]) => Some(letter),
        _ => json.as_number()?.parse().ok(),
    }
}

macro_rules! decimals {
    ($($number:ty)*) => {$(
        value!([] $number, |json, it, _|
            shape: shape("decimal", stringify!($number), vec![]),
            from: {
                let digits = json.as_number().unwrap_or_default();
                let is_exact = |it: &Self| digits.parse().map_or(true, |n: i128| n == *it as i128);
                needed(digits.parse().ok().filter(is_exact), json, stringify!($number))
            },
            to: (if it.is_finite() { Json::Number } else { Json::Text })(format!("{it:?}")));
    )*};
}

decimals!(f32 f64);

value!([] bool, |json, it, _|
    shape: shape("bool", "bool", vec![]),
    from: if let Json::Bool(truth) = json { Ok(*truth) } else { Err(Failure::unfit(json, "bool")) },
    to: Json::Bool(*it));

value!([] char, |json, it, _|
    shape: shape("char", "char", vec![]),
    from: needed(json.as_text().and_then(|text| text.parse().ok()), json, "char"),
    to: Json::Text(it.to_string()));

value!([] String, |json, it, _|
    shape: shape("text", "String", vec![]),
    from: needed(json.as_text().map(String::from), json, "text"),
    to: Json::text(it));

value!([] (), |json, _it, _|
    shape: shape("nothing", "()", vec![]),
    from: Err(Failure::unfit(json, "()")),
    to: Json::Null);

value!([T: Value] Option<T>, |json, it, context|
    shape: holding("fallible", "Option", T::shape(context)),
    from: if let Json::Null = json { Ok(None) } else { T::from_json(json, context).map(Some) },
    to: it.as_ref().map_or(Json::Null, |value| value.to_json(context)));

value!([T: Value, E] Result<T, E>, |json, it, context|
    shape: holding("fallible", "Result", T::shape(context)),
    from: T::from_json(json, context).map(Ok),
    to: it.as_ref().map_or(Json::Null, |value| value.to_json(context)));

/// The items of a list, a set or a tuple, or the letters of a text if letters are wanted.
fn items_of(json: &Json, shape_of_item: &dyn Fn() -> Json) -> Fit<Vec<Json>> {
    let is_letter =
        || matches!(shape_of_item().get("name").and_then(Json::as_text), Some("char" | "u8"));
    match json.as_text().filter(|_| is_letter()) {
        Some(text) => Ok(text.chars().map(|letter| Json::Text(letter.into())).collect()),
        None => needed(json.get("set").unwrap_or(json).as_parts().map(Vec::from), json, "a list"),
    }
}

fn read_items<T: Value>(json: &Json, context: Context) -> Fit<Vec<T>> {
    let mut values = Vec::new();
    for item in &items_of(json, &|| T::shape(context))? {
        values.push(T::from_json(item, context)?);
    }
    Ok(values)
}

fn write_items<'a, T: Value + 'a>(
    items: impl IntoIterator<Item = &'a T>,
    context: Context,
) -> Json {
    Json::List(items.into_iter().map(|item| item.to_json(context)).collect())
}

value!([T: Value] Vec<T>, |json, it, context|
    shape: holding("list", "Vec", T::shape(context)),
    from: read_items(json, context),
    to: write_items(it, context));

value!([T: Value] IntoIter<T>, |json, it, context|
    shape: holding("iterator", "IntoIter", T::shape(context)),
    from: read_items(json, context).map(Vec::into_iter),
    to: write_items(it.as_slice(), context));

value!([T: Value, const N: usize] [T; N], |json, it, context|
    shape: shape("list", "array", vec![("of", T::shape(context)), ("length", Json::count(N))]),
    from: needed(read_items(json, context)?.try_into().ok(), json, &format!("an array of {N}")),
    to: write_items(it, context));

macro_rules! lists {
    ($($name:literal $list:ty),*) => {$(
        value!([T: Value] $list, |json, it, context|
            shape: holding("list", $name, T::shape(context)),
            from: read_items(json, context).map(Self::from_iter),
            to: write_items(it.iter(), context));
    )*};
}

lists!("VecDeque" VecDeque<T>, "LinkedList" LinkedList<T>, "Box" Box<[T]>);

macro_rules! sets_and_maps {
    ($([$($key:tt)*] $set:ident $map:ident),*) => {$(
        value!([K: Value + $($key)*] $set<K>, |json, it, context|
            shape: holding("set", stringify!($set), K::shape(context)),
            from: {
                // A set would lose the repeats in a list.
                let items = read_items(json, context)?;
                let (count, set) = (items.len(), Self::from_iter(items));
                needed((set.len() == count).then_some(set), json, "a set")
            },
            to: write_items(it, context));

        value!([K: Value + $($key)*, V: Value] $map<K, V>, |json, it, context|
            shape: {
                let parts = vec![("key", K::shape(context)), ("of", V::shape(context))];
                shape("map", stringify!($map), parts)
            },
            from: {
                let pairs = needed(json.get("pairs"), json, "a map")?;
                read_items::<(K, V)>(pairs, context).map(Self::from_iter)
            },
            to: {
                let field = |(k, v): (&K, &V)| (key(k.to_json(context)), v.to_json(context));
                Json::Object(it.iter().map(field).collect())
            });
    )*};
}

sets_and_maps!([Eq + Hash] HashSet HashMap, [Ord] BTreeSet BTreeMap);

fn key(json: Json) -> String {
    json.as_text().map_or_else(|| json.to_string(), String::from)
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        value!([$($part: Value),*] ($($part,)*), |json, it, context|
            shape: {
                let parts = Json::List(vec![$($part::shape(context)),*]);
                shape("tuple", "tuple", vec![("parts", parts)])
            },
            from: {
                let parts = json.as_parts().filter(|parts| parts.len() == [$($index),*].len());
                let parts = needed(parts, json, stringify!(($($part),*)))?;
                Ok(($($part::from_json(&parts[$index], context)?,)*))
            },
            to: Json::List(vec![$(it.$index.to_json(context)),*]));
    )*};
}

tuples!((A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

/// A borrowed argument is leaked, so that it lives as long as any object that keeps it. That is a
/// few bytes a case, in a process that soon ends.
macro_rules! references {
    ($($sign:literal $one:ty, $many:ty;)*) => {$(
        value!(['a, T: Value] $one, |json, it, context|
            shape: holding("reference", $sign, T::shape(context)),
            from: Ok(Box::leak(Box::new(T::from_json(json, context)?))),
            to: T::to_json(it, context));

        value!(['a, T: Value] $many, |json, it, context|
            shape: holding("reference", $sign, holding("list", "slice", T::shape(context))),
            from: Ok(read_items(json, context)?.leak()),
            to: write_items(it.iter(), context));
    )*};
}

references!("&" &'a T, &'a [T]; "&mut " &'a mut T, &'a mut [T];);

value!([] &str, |json, it, _|
    shape: shape("text", "&str", vec![]),
    from: Ok(Box::leak(needed(json.as_text(), json, "text")?.into())),
    to: Json::text(it));

macro_rules! texts {
    ($($name:literal $text:ty),*) => {$(
        value!([] $text, |json, it, _|
            shape: shape("text", $name, vec![]),
            from: needed(json.as_text().map(|text| text.to_owned().into()), json, "text"),
            to: Json::text(it));
    )*};
}

texts!("Cow" Cow<'_, str>, "Box" Box<str>, "Rc" Rc<str>);

/// Each counts as a level of depth, since these are what circles are made of.
macro_rules! pointers {
    ($($pointer:ident)*) => {$(
        value!([T: Value] $pointer<T>, |json, it, context|
            shape: holding("pointer", stringify!($pointer), T::shape(context)),
            from: T::from_json(json, context).map(Self::new),
            to: context.deeper().map_or(Json::Null, |context| T::to_json(it, context)));
    )*};
}

pointers!(Box Rc Arc);

value!([T: Value] RefCell<T>, |json, it, context|
    shape: holding("cell", "RefCell", T::shape(context)),
    from: T::from_json(json, context).map(Self::new),
    to: it.try_borrow().map_or(Json::Null, |value| value.to_json(context)));

value!([T: Value + Copy] Cell<T>, |json, it, context|
    shape: holding("cell", "Cell", T::shape(context)),
    from: T::from_json(json, context).map(Self::new),
    to: it.get().to_json(context));
