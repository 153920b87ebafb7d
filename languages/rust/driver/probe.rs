//! Chooses what to do with a value by the traits that its type has, so that a type which the driver
//! does not know is no compile error.
//!
//! Rust looks for a method on `&&Probe<T>` before `&Probe<T>`, and there before `Probe<T>`, and
//! skips each whose bounds `T` does not meet. A call on `&&&probe` so finds the best that applies.

use std::any::type_name;
use std::fmt::Debug;
use std::marker::PhantomData;

use crate::value::shape;
use crate::{Context, Failure, Fit, Json, Value};

/// An iterator may be endless.
const MOST_ITEMS: usize = 100_000;

pub struct Probe<T>(pub PhantomData<T>);

impl<T> Probe<T> {
    pub fn of(_: &T) -> Self {
        Self(PhantomData)
    }
}

pub trait Known<T: Value> {
    fn bunkai_shape(&self, context: Context) -> Json {
        T::shape(context)
    }

    fn bunkai_read(&self, json: &Json, context: Context) -> Fit<T> {
        context.read(json)
    }

    fn bunkai_write(&self, value: &T, context: Context) -> Json {
        value.to_json(context)
    }
}

impl<T: Value> Known<T> for &&Probe<T> {}

pub trait Printable<T: ToString> {
    fn bunkai_text(&self, value: &T) -> Option<String> {
        Some(value.to_string())
    }

    fn bunkai_write(&self, value: &T, _: Context) -> Json {
        Json::object(vec![("(text)", Json::Text(value.to_string()))])
    }
}

impl<T: ToString> Printable<T> for &Probe<T> {}

pub trait Anything<T> {
    fn bunkai_shape(&self, _: Context) -> Json {
        shape("unknown", "", vec![])
    }

    fn bunkai_read(&self, json: &Json, _: Context) -> Fit<T> {
        Err(Failure::unfit(json, type_name::<T>()))
    }

    fn bunkai_write(&self, _: &T, _: Context) -> Json {
        Json::Null
    }

    fn bunkai_text(&self, _: &T) -> Option<String> {
        None
    }

    fn bunkai_unwrap(&self, value: T) -> Fit<T> {
        Ok(value)
    }

    fn bunkai_unwrap_in_a_test(&self) -> &'static str {
        ""
    }

    fn bunkai_collect(&self, value: T) -> T {
        value
    }
}

impl<T> Anything<T> for Probe<T> {}

pub trait ExplainedResult<T, E: Debug> {
    fn bunkai_unwrap_in_a_test(&self) -> &'static str {
        ".unwrap()"
    }

    fn bunkai_unwrap(&self, result: Result<T, E>) -> Fit<T> {
        result.map_err(|error| Failure::Raised(format!("Err({error:?})")))
    }
}

impl<T, E: Debug> ExplainedResult<T, E> for &&Probe<Result<T, E>> {}

pub trait AnyResult<T, E> {
    fn bunkai_unwrap_in_a_test(&self) -> &'static str {
        ".ok().unwrap()"
    }

    fn bunkai_unwrap(&self, result: Result<T, E>) -> Fit<T> {
        result.map_err(|_| Failure::Raised("Err".to_owned()))
    }
}

impl<T, E> AnyResult<T, E> for &Probe<Result<T, E>> {}

pub trait AnyOption<T> {
    fn bunkai_unwrap_in_a_test(&self) -> &'static str {
        ".unwrap()"
    }

    fn bunkai_unwrap(&self, option: Option<T>) -> Fit<T> {
        option.ok_or_else(|| Failure::Raised("None".to_owned()))
    }
}

impl<T> AnyOption<T> for &Probe<Option<T>> {}

pub trait AnyIterator<T: Iterator> {
    fn bunkai_collect(&self, items: T) -> Vec<T::Item> {
        items.take(MOST_ITEMS).collect()
    }
}

impl<T: Iterator> AnyIterator<T> for &Probe<T> {}
