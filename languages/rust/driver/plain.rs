//! The values that cross between JSON and Rust in an audit's hook.
//!
//! Rust looks for a method on `Probe<T>` before `&Probe<T>`, and skips one whose bounds `T` does not
//! meet. So a type that is not `Plain` is only unknown, and no compile error.

use std::any::Any;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::convert::TryInto;
use std::marker::PhantomData;

use super::Json;

pub trait Plain {
    fn plain(&self) -> Json;

    fn made(_: &Json) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// Changes the part at the end of a path.
    fn put(&mut self, _: &[Json], _: &Json) -> Option<()> {
        None
    }

    fn is_a_refusal(&self) -> bool {
        false
    }

    fn refusal(_: &str) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

/// What `Plain` offers, for any type.
pub struct Kind<T> {
    pub plain: fn(&T) -> Json,
    pub made: fn(&Json) -> Option<T>,
    pub put: fn(&mut T, &[Json], &Json) -> Option<()>,
    pub is_a_refusal: fn(&T) -> bool,
    pub refusal: fn(&str) -> Option<T>,
}

impl<T> Clone for Kind<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kind<T> {}

pub struct Probe<T>(pub PhantomData<T>);

impl<T> Probe<T> {
    pub fn of(_: &T) -> Self {
        Self(PhantomData)
    }

    pub fn within<E>(_: &Result<T, E>) -> Self {
        Self(PhantomData)
    }
}

pub trait Known<T: Plain> {
    fn bunkai_kind(&self) -> Kind<T> {
        Kind {
            plain: T::plain,
            made: T::made,
            put: replace_or_put,
            is_a_refusal: T::is_a_refusal,
            refusal: T::refusal,
        }
    }
}

impl<T: Plain> Known<T> for Probe<T> {}

pub trait Unknown<T> {
    fn bunkai_kind(&self) -> Kind<T> {
        Kind {
            plain: |_| Json::Null,
            made: |_| None,
            put: |_, _, _| None,
            is_a_refusal: |_| false,
            refusal: |_| None,
        }
    }
}

impl<T> Unknown<T> for &Probe<T> {}

fn replace_or_put<T: Plain>(whole: &mut T, path: &[Json], new: &Json) -> Option<()> {
    match T::made(new).filter(|_| path.is_empty()) {
        Some(made) => Some(*whole = made),
        None => whole.put(path, new),
    }
}

pub fn index(step: Option<&Json>) -> Option<usize> {
    step?.as_number()?.parse().ok()
}

/// A record's field, whatever its case and underscores.
pub fn field_of<'a>(tag: &'a Json, name: &str) -> Option<&'a Json> {
    let bare = |name: &str| name.replace('_', "").to_lowercase();
    tag.get("record")?.as_fields()?.iter().find(|(it, _)| bare(it) == bare(name)).map(|it| &it.1)
}

macro_rules! bunkai_plain {
    ($value:expr) => {
        ((&self::bunkai_hook::Probe::of(&$value)).bunkai_kind().plain)(&$value)
    };
}

macro_rules! bunkai_result {
    ($result:expr) => {
        (&self::bunkai_hook::Probe::within(&$result)).bunkai_kind()
    };
}

macro_rules! bunkai_place {
    ($place:expr) => {{
        let mut place = &mut $place;
        let put = (&self::bunkai_hook::Probe::of(&place)).bunkai_kind().put;
        Some(Box::new(move |path: &[Json], new: &Json| put(&mut place, path, new)))
    }};
}

macro_rules! bunkai_record {
    ($record:ident: $($field:ident: $type:ty),*) => {
        #[allow(warnings)]
        const _: () = {
            use self::bunkai_hook::{Json, Known as _, Plain, Probe, Unknown as _, field_of};
            use std::marker::PhantomData;

            impl Plain for $record {
                fn plain(&self) -> Json {
                    Json::object(vec![
                        $((stringify!($field), ((&Probe::<$type>(PhantomData)).bunkai_kind().plain)(&self.$field)),)*
                        ("(type)", Json::text(stringify!($record))),
                    ])
                }

                fn made(tag: &Json) -> Option<Self> {
                    Some(Self {
                        $($field: ((&Probe::<$type>(PhantomData)).bunkai_kind().made)(field_of(tag, stringify!($field))?)?,)*
                    })
                }

                fn put(&mut self, path: &[Json], new: &Json) -> Option<()> {
                    match path.first()?.as_text()? {
                        $(stringify!($field) => ((&Probe::<$type>(PhantomData)).bunkai_kind().put)(&mut self.$field, &path[1..], new),)*
                        _ => None,
                    }
                }
            }
        };
    };
}

pub(crate) use {bunkai_place, bunkai_plain, bunkai_record, bunkai_result};

/// Implements `Plain` for types that are read and made as a whole.
macro_rules! whole {
    ($($type:ty),*: |$it:ident| $plain:expr, |$json:ident| $made:expr) => {$(
        impl Plain for $type {
            fn plain(&self) -> Json {
                let $it = self;
                $plain
            }

            fn made($json: &Json) -> Option<Self> {
                $made
            }
        }
    )*};
}

whole!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64:
    |it| Json::Number(it.to_string()), |json| json.as_number()?.parse().ok());
whole!(char, String: |it| Json::Text(it.to_string()), |json| json.as_text()?.parse().ok());
// The owner of a text that is only lent never frees it.
whole!(&str: |it| Json::text(it), |json| Some(Box::leak(json.as_text()?.into())));
whole!(bool: |it| Json::Bool(*it), |json| json.to_string().parse().ok());
whole!((): |_it| Json::Null, |_json| Some(()));

impl<T: Plain + ?Sized> Plain for &T {
    fn plain(&self) -> Json {
        T::plain(self)
    }
}

impl<T: Plain + ?Sized> Plain for &mut T {
    fn plain(&self) -> Json {
        T::plain(self)
    }

    fn put(&mut self, path: &[Json], new: &Json) -> Option<()> {
        T::put(self, path, new)
    }
}

impl<T: Plain> Plain for [T] {
    fn plain(&self) -> Json {
        Json::List(self.iter().map(T::plain).collect())
    }

    fn put(&mut self, path: &[Json], new: &Json) -> Option<()> {
        replace_or_put(self.get_mut(index(path.first())?)?, &path[1..], new)
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn plain(&self) -> Json {
        self[..].plain()
    }

    fn made(json: &Json) -> Option<Self> {
        json.as_list()?.iter().map(T::made).collect()
    }

    fn put(&mut self, path: &[Json], new: &Json) -> Option<()> {
        self[..].put(path, new)
    }
}

impl<T: Plain, const N: usize> Plain for [T; N] {
    fn plain(&self) -> Json {
        self[..].plain()
    }

    fn made(json: &Json) -> Option<Self> {
        Vec::made(json)?.try_into().ok()
    }

    fn put(&mut self, path: &[Json], new: &Json) -> Option<()> {
        self[..].put(path, new)
    }
}

impl<T: Plain> Plain for VecDeque<T> {
    fn plain(&self) -> Json {
        Json::List(self.iter().map(T::plain).collect())
    }
}

impl<A: Plain, B: Plain> Plain for (A, B) {
    fn plain(&self) -> Json {
        Json::List(vec![self.0.plain(), self.1.plain()])
    }
}

macro_rules! maps {
    ($($map:ident),*) => {$(
        impl<K: ToString, V: Plain> Plain for $map<K, V> {
            fn plain(&self) -> Json {
                Json::Object(self.iter().map(|(key, it)| (key.to_string(), it.plain())).collect())
            }
        }
    )*};
}

maps!(HashMap, BTreeMap);

impl<T: Plain> Plain for Option<T> {
    fn plain(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::plain)
    }

    fn made(json: &Json) -> Option<Self> {
        T::made(json).map(Some)
    }

    fn is_a_refusal(&self) -> bool {
        self.is_none()
    }

    fn refusal(_: &str) -> Option<Self> {
        Some(None)
    }
}

impl<T: Plain, E: 'static> Plain for Result<T, E> {
    fn plain(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::plain)
    }

    fn made(json: &Json) -> Option<Self> {
        T::made(json).map(Ok)
    }

    fn is_a_refusal(&self) -> bool {
        self.is_err()
    }

    /// Only an error that is a text can be made up.
    fn refusal(why: &str) -> Option<Self> {
        let texts: [Box<dyn Any>; 2] = [Box::new(why.to_owned()), Box::new("refused")];
        Vec::from(texts).into_iter().find_map(|it| it.downcast().ok()).map(|error| Err(*error))
    }
}
