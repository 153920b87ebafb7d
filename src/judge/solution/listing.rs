//! What a driver found in a file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::response::MARK;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub entries: Vec<Signature>,
    /// The errors of top-level code, which loading went past.
    pub skipped: Vec<String>,
    pub(super) constants: Vec<String>,
    error: Option<String>,
}

/// A function, a method, or a maker of objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The driver picks some of its collaborators, and may not pick as the author does.
    pub guessed: bool,
    /// The methods of the objects that it makes.
    pub methods: Option<Vec<Signature>>,
    /// What only the language's own template for tests understands, such as types.
    #[serde(flatten)]
    details: Map<String, Value>,
}

impl Signature {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn takes(&self, arguments: usize) -> bool {
        self.least <= arguments && self.most.is_none_or(|most| arguments <= most)
    }

    pub fn is_class(&self) -> bool {
        self.methods.is_some() && !self.factory
    }

    /// Its name without the class or module before it.
    pub fn short_name(&self) -> &str {
        let name = self.name.trim_end_matches(['(', ')']);
        name.rsplit(['.', ':', '(']).next().unwrap_or_default()
    }

    /// The class or module before its name. A method that is sent to an object has none.
    pub fn owner(&self) -> Option<&str> {
        self.name.rsplit_once(['.', ':']).map(|(owner, _)| owner.trim_end_matches(':'))
    }

    /// The short name, as a kata lists names.
    pub fn plain_name(&self) -> String {
        plain_name(self.short_name())
    }
}

/// A name in lower case and without underscores, so that each language's spelling of it is one.
pub fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(['_', '?', '!', '@'], "")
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
