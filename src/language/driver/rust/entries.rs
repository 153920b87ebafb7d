//! Rust has no reflection, so the functions that could be a kata's entry are read from the text.

use crate::language::driver::{found, matches, replaced};

const SCALAR: &str = r"(?:[ui](?:8|16|32|64|128|size)|f32|f64|char|String|&str)";
const FUNCTION: &str = concat!(
    r"(?m)^([ \t]*)(?:pub(?:\([^)]*\))?\s+)?(?:const\s+)?fn\s+(\w+)\s*(<[^(]*>)?\s*",
    r"\(\s*(&?\s*(?:mut\s+)?self\s*,?)?\s*(?:(?:mut\s+)?\w+\s*:([^()]*?))?,?\s*\)",
    r"\s*(?:->([^{]*?))?\s*(?:where[^{]*)?\{",
);

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// An expression that can be called with one argument.
    callable: String,
    /// The parameter's type, without spaces, lifetimes or aliases.
    parameter: String,
}

impl Entry {
    pub fn is_plain(&self) -> bool {
        !self.callable.contains([':', '.']) && is_argument(&self.parameter)
    }

    /// A row of the driver's table.
    pub fn as_rust(&self) -> String {
        let Self { callable, parameter } = self;
        let argument = match parameter {
            _ if is_argument(parameter) => "Argument",
            _ if parameter.starts_with(['&', '[']) => "<&mut Vec<u32>>",
            _ => "<Vec<u32>>",
        };
        let call = format!("|words| Some({callable}({argument}::from_words(words)?).outcome())");
        format!("({callable:?}, {:?}, {call})", self.literal())
    }

    /// How a test spells the argument.
    fn literal(&self) -> String {
        let owned = self.parameter.trim_start_matches("&mut").trim_start_matches('&');
        let borrow = self.parameter.strip_suffix(owned).unwrap_or_default().replace("mut", "mut ");
        match owned {
            "char" => format!("{borrow}'{{items}}'"),
            "u8" => format!("{borrow}b'{{items}}'"),
            "str" => "\"{items}\"".to_owned(),
            "String" => format!("{borrow}\"{{items}}\".to_string()"),
            _ if owned.starts_with('[') => format!("{borrow}[{{items}}]"),
            _ => format!("{borrow}vec![{{items}}]"),
        }
    }
}

/// A `fn` with at most one parameter besides `self`.
struct Function {
    /// The type or module that it lies in.
    owner: Option<String>,
    name: String,
    is_generic: bool,
    takes_self: bool,
    parameter: Option<String>,
    result: String,
}

pub fn in_code(code: &str) -> Vec<Entry> {
    let functions = functions(code);
    let entries = functions.iter().filter(|function| is_answer(&function.result));
    entries.filter_map(|function| function.entry(&functions)).collect()
}

fn functions(code: &str) -> Vec<Function> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let aliases = matches(r"(?m)^(?:pub )?type (\w+) = ([^;]+);", code);
    let plain_type = |written: regex::Match| {
        let expanded = aliases.iter().rev().fold(written.as_str().to_owned(), |text, alias| {
            replaced(&format!(r"\b{}\b", &alias[1]), &text, &alias[2])
        });
        replaced(r"'\w+|\s", &expanded, "")
    };
    let blocks = matches(r"(?m)^(?:(?:impl|(?:pub )?mod) (\w+) \{|[^\s#].*)", code);
    let owner_at = |offset| {
        let block = blocks.iter().rfind(|block| block.get_match().start() < offset)?;
        Some(block.get(1)?.as_str().to_owned())
    };
    let function = |parts: regex::Captures| {
        let is_nested = !parts[1].is_empty();
        Some(Function {
            owner: if is_nested { Some(owner_at(parts.get_match().start())?) } else { None },
            name: parts[2].to_owned(),
            is_generic: parts.get(3).is_some() || parts[0].contains("impl "),
            takes_self: parts.get(4).is_some(),
            parameter: parts.get(5).map(plain_type),
            result: parts.get(6).map(plain_type).unwrap_or_default(),
        })
    };
    matches(FUNCTION, code).into_iter().filter_map(function).collect()
}

impl Function {
    fn entry(&self, all: &[Self]) -> Option<Entry> {
        let name = &self.name;
        let new = all.iter().find(|it| it.owner == self.owner && it.name == "new");
        let (callable, receiving) = match (&self.owner, new) {
            (None, _) => (name.clone(), self),
            (Some(owner), _) if !self.takes_self => (format!("{owner}::{name}"), self),
            (Some(owner), None) => (format!("{owner}.{name}"), self),
            (Some(owner), Some(new)) => match (&new.parameter, &self.parameter) {
                (None, _) => (format!("{owner}::new().{name}"), self),
                (Some(_), None) => (format!("(|it| {owner}::new(it).{name}())"), new),
                (Some(_), Some(_)) => return None,
            },
        };
        let parameter = receiving.parameter.clone()?;
        let is_list_of_any =
            receiving.is_generic && found(r"(\[|Vec<|Item=|^\w$)", &parameter).is_some();
        (is_argument(&parameter) || is_list_of_any && !parameter.contains(','))
            .then_some(Entry { callable, parameter })
    }
}

fn is_argument(kind: &str) -> bool {
    let pattern = format!(r"^((?:&|&mut)?(?:{SCALAR}|Vec<{SCALAR}>|\[{SCALAR}(?:;\w+)?\]))$");
    found(&pattern, kind).is_some()
}

fn is_answer(kind: &str) -> bool {
    let pattern = format!(r"^(|(?:Option<|Result<)?(?:Vec<)*{SCALAR}>*(?:,.*>)?)$");
    found(&pattern, kind).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn callables(code: &str) -> Vec<String> {
        in_code(code).into_iter().map(|entry| entry.callable).collect()
    }

    #[test]
    fn a_function_is_an_entry_if_the_driver_knows_its_types() {
        let code = "type Book = u8;\npub fn price(mut books: Vec<Book>) -> f64 {}\n\
            fn rows<'a>(\n    letter: &'a str,\n) -> Result<Vec<String>, Oops> {}\n\
            fn any<T: Hash>(books: &[T]) -> u32 {}\nfn two(a: &[u8], b: u8) -> u8 {}\n\
            fn group(books: &[u32]) -> Vec<Set> {}\nfn own(set: &Set) -> u32 {}\n";
        assert_eq!(callables(code), ["price", "rows", "any"]);
    }

    #[test]
    fn a_method_is_reached_through_new() {
        let code = "impl Shop {\n    fn new() -> Self {}\n    fn price(&self, b: &[u8]) -> u32 {}\n}\n\
            impl Cart {\n    fn new(b: &[u8]) -> Self {}\n    fn total(&self) -> u32 {}\n}\n\
            fn main() {\n    fn inner(b: &[u8]) -> u32 {}\n}\n";
        assert_eq!(callables(code), ["Shop::new().price", "(|it| Cart::new(it).total())"]);
    }
}
