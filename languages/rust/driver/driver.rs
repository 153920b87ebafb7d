//! Lists what a Rust solution offers, and calls it. The protocol is in docs/check.md.
//!
//! It is built as a module of the solution's own crate, so it keeps to what every edition accepts.

use std::fmt::Debug;
use std::io::{self, BufRead};
use std::panic;
use std::thread;

const MARK: &str = "\n\x1ebunkai ";
const STACK_BYTES: usize = 64 << 20;

/// A function's name, how a test spells its argument, and a call to it.
pub type Entry = (&'static str, &'static str, fn(&[&str]) -> Option<Outcome>);

/// A result as JSON, or the error that came instead.
pub type Outcome = Result<String, String>;

pub fn serve(entries: &'static [Entry]) {
    let listing: Vec<String> = entries
        .iter()
        .map(|entry| {
            format!(r#"{{"name":{:?},"least":1,"most":1,"literal":{:?}}}"#, entry.0, entry.1)
        })
        .collect();
    println!(r#"{}{{"entries":[{}]}}"#, MARK, listing.join(","));
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        while let Some(request) = next_request() {
            println!("{}{}", MARK, answer(entries, &request));
        }
    });
    let _ = server.map(thread::JoinHandle::join);
}

fn next_request() -> Option<String> {
    io::stdin().lock().lines().next().and_then(Result::ok)
}

/// A request names one function with one argument, so its words are enough: the name, then values.
fn answer(entries: &[Entry], request: &str) -> String {
    let words: Vec<&str> =
        request.split(|c| "[],".contains(c)).filter(|word| !word.is_empty()).collect();
    let entry = entries.iter().find(|entry| words.first() == Some(&&*quoted(entry.0)));
    let failure = |kind, error: &str| format!(r#"{{"kind":"{}","error":{}}}"#, kind, quoted(error));
    match panic::catch_unwind(|| entry.and_then(|entry| (entry.2)(&words[1..]))) {
        Ok(Some(Ok(value))) => format!(r#"{{"value":{}}}"#, value),
        Ok(Some(Err(error))) => failure("raised", &error),
        Ok(None) => failure("mismatch", "the argument does not fit the parameter's type"),
        Err(cause) => {
            let message = cause.downcast_ref::<String>().map(String::as_str);
            let message = message.or_else(|| cause.downcast_ref::<&str>().cloned());
            failure("raised", &format!("panic: {}", message.unwrap_or("no message")))
        }
    }
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' | '\0'..='\x1f' => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// A type that the words of a request can become. The parameter's type picks the conversion.
pub trait Argument: Sized {
    fn from_words(words: &[&str]) -> Option<Self>;
}

/// A type that can be sent back.
pub trait Answer {
    fn outcome(self) -> Outcome;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Argument for $number {
            fn from_words(words: &[&str]) -> Option<Self> {
                let letter = char::from_words(words).filter(char::is_ascii_alphabetic);
                let number = || words.first().filter(|_| words.len() == 1)?.parse().ok();
                letter.map(|letter| letter as u8 as $number).or_else(number)
            }
        }

        impl Answer for $number {
            fn outcome(self) -> Outcome {
                Ok(if (self as f64).is_finite() { self.to_string() } else { quoted(&self.to_string()) })
            }
        }
    )*};
}

numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);

impl Argument for String {
    fn from_words(words: &[&str]) -> Option<Self> {
        let word = words.first().filter(|word| words.len() == 1 && word.starts_with('"'))?;
        Some(word.trim_matches('"').to_owned())
    }
}

impl Argument for char {
    fn from_words(words: &[&str]) -> Option<Self> {
        String::from_words(words)?.parse().ok()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn from_words(words: &[&str]) -> Option<Self> {
        words.chunks(1).map(T::from_words).collect()
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn from_words(words: &[&str]) -> Option<Self> {
        ::std::convert::TryFrom::try_from(Vec::<T>::from_words(words)?).ok()
    }
}

/// A borrowed argument is leaked: a few bytes a case, in a process that soon ends.
macro_rules! borrowed {
    ($([$($generics:tt)*] $borrowed:ty, $owned:ty;)*) => {$(
        impl<'a, $($generics)*> Argument for $borrowed {
            fn from_words(words: &[&str]) -> Option<Self> {
                let owned: &'a mut $owned = Box::leak(Box::new(<$owned>::from_words(words)?));
                Some(owned)
            }
        }
    )*};
}

borrowed! {
    [] &'a str, String;
    [T: Argument] &'a T, T;
    [T: Argument] &'a mut T, T;
    [T: Argument] &'a [T], Vec<T>;
    [T: Argument] &'a mut [T], Vec<T>;
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Answer for $text {
            fn outcome(self) -> Outcome {
                Ok(quoted(&self.to_string()))
            }
        }
    )*};
}

texts!(String, &str, char);

impl Answer for () {
    fn outcome(self) -> Outcome {
        Ok("null".to_owned())
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn outcome(self) -> Outcome {
        let items: Result<Vec<String>, String> = self.into_iter().map(T::outcome).collect();
        Ok(format!("[{}]", items?.join(",")))
    }
}

impl<T: Answer> Answer for Option<T> {
    fn outcome(self) -> Outcome {
        self.map_or_else(|| ().outcome(), T::outcome)
    }
}

impl<T: Answer, E: Debug> Answer for Result<T, E> {
    fn outcome(self) -> Outcome {
        self.map_err(|error| format!("Err({:?})", error))?.outcome()
    }
}
