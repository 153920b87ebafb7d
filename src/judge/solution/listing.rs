//! What a driver found in a file.

use serde::Deserialize;

use super::response::MARK;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub entries: Vec<Signature>,
    /// The errors of top-level code, which loading went past.
    pub skipped: Vec<String>,
    error: Option<String>,
}

/// A function, a method, or a maker of objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Signature {
    pub name: String,
    least: usize,
    most: Option<usize>,
    /// Private, or not exported.
    pub hidden: bool,
    /// A test names it without brackets.
    pub property: bool,
    /// It makes objects, but is called as a function is.
    pub factory: bool,
    /// How a test spells its one argument, around `{items}`.
    pub literal: Option<String>,
    /// The methods of the objects that it makes.
    pub methods: Option<Vec<Signature>>,
}

impl Signature {
    pub fn takes(&self, arguments: usize) -> bool {
        self.least <= arguments && self.most.is_none_or(|most| arguments <= most)
    }

    pub fn takes_some(&self) -> bool {
        self.most != Some(0)
    }

    pub fn is_class(&self) -> bool {
        self.methods.is_some() && !self.factory
    }

    /// Its name without the class or module before it.
    pub fn short_name(&self) -> &str {
        let name = self.name.trim_end_matches(['(', ')']);
        name.rsplit(['.', ':', '(']).next().unwrap_or_default()
    }
}

/// A listing, or why the file did not load. `None` for a line that the solution printed.
pub fn from_driver(line: &str) -> Option<Result<Listing, String>> {
    let listing = serde_json::from_str::<Listing>(line.strip_prefix(MARK)?);
    Some(match listing {
        Ok(Listing { error: Some(error), .. }) => Err(error),
        Ok(listing) => Ok(listing),
        Err(_) => Err("it offers too many functions to list".to_owned()),
    })
}
