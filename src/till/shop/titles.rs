//! From the names that people type to the numbers that a shop prices.

use std::collections::HashMap;

use super::names::{folded, most_alike, quoted, some_of};
use crate::problem::Problem;
use crate::words;

/// From 0 to 1: a name less alike than this is no help as a suggestion.
const WORTH_SUGGESTING: f64 = 0.5;

/// The names of a shop's titles, which are numbered from 1.
#[derive(Clone, Debug)]
pub struct Titles {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
    listed: bool,
    limit: Option<usize>,
}

impl Titles {
    pub(super) fn unlisted(limit: Option<usize>) -> Self {
        Self { names: Vec::new(), numbers: HashMap::new(), listed: false, limit }
    }

    pub(super) fn listed(names: Vec<String>) -> Self {
        let numbers = names.iter().map(|name| folded(name)).zip(1..).collect();
        Self { limit: Some(names.len()), names, numbers, listed: true }
    }

    pub fn are_listed(&self) -> bool {
        self.listed
    }

    pub fn knows(&self, name: &str) -> bool {
        self.numbers.contains_key(&folded(name))
    }

    /// A title that nobody has named goes by its number.
    pub fn name(&self, number: usize) -> String {
        let name = number.checked_sub(1).and_then(|index| self.names.get(index));
        name.cloned().unwrap_or_else(|| number.to_string())
    }

    /// The title's number, whatever its letter case and spacing. An unlisted shop learns new names.
    pub fn number(&mut self, name: &str) -> Result<usize, Problem> {
        self.number_under(folded(name), name.trim())
    }

    /// The same, but in an unlisted shop every spelling is a title of its own.
    pub fn number_of_label(&mut self, label: &str) -> Result<usize, Problem> {
        if self.listed { self.number(label) } else { self.number_under(label.to_owned(), label) }
    }

    fn number_under(&mut self, key: String, name: &str) -> Result<usize, Problem> {
        if let Some(&number) = self.numbers.get(&key) {
            return Ok(number);
        }
        let known = self.names.iter().map(String::as_str);
        if self.listed {
            return Err(unknown_title(name, &known.collect::<Vec<_>>()));
        }
        if let Some(limit) = self.limit.filter(|&limit| self.names.len() >= limit) {
            return Err(too_many_titles(&known.chain([name]).collect::<Vec<_>>(), limit));
        }
        self.names.push(name.to_owned());
        self.numbers.insert(key, self.names.len());
        Ok(self.names.len())
    }
}

pub fn too_many_titles(names: &[impl AsRef<str>], limit: usize) -> Problem {
    let (found, names) = (words::thousands(names.len()), some_of(names));
    let limit = words::count(limit, "title");
    Problem::new(format!("the shop has {limit}, but here are {found}: {names}"))
        .help("look for a typing slip; with --discounts or --shop, any number of titles is fine")
}

fn unknown_title(name: &str, names: &[&str]) -> Problem {
    let help = match most_alike(name, names).filter(|&(_, likeness)| likeness > WORTH_SUGGESTING) {
        Some((nearest, _)) => format!("the nearest name is {}", quoted(nearest)),
        None => format!("its titles are {}", some_of(names)),
    };
    Problem::new(format!("the shop does not sell {}", quoted(name))).help(help)
}
