//! From the names that people type to the numbers that a shop prices.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;
use crate::words;

const MOST_NAMES_IN_A_MESSAGE: usize = 20;
const MOST_LETTERS_IN_A_MESSAGE: usize = 60;
/// From 0 to 1: how alike two names must be for one to pass as a slip for the other.
const ALIKE: f64 = 0.8;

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

/// What is left of a name without its letter case, stray spaces and typographer's apostrophes.
pub fn folded(name: &str) -> String {
    let visible = name.nfc().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'));
    let plain = visible.collect::<String>().to_lowercase().replace('’', "'");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The one of `names` that `name` is most likely a slip for, if any is close.
pub fn nearest<'a>(name: &str, names: &[&'a str]) -> Option<&'a str> {
    most_alike(name, names).filter(|&(_, likeness)| likeness >= ALIKE).map(|(name, _)| name)
}

fn most_alike<'a>(name: &str, names: &[&'a str]) -> Option<(&'a str, f64)> {
    let name = folded(beginning(name));
    let likeness = |other: &str| match folded(beginning(other)) {
        other if name.len() > 3 && other.contains(&name) => 1.0,
        other => strsim::jaro_winkler(&name, &other),
    };
    names.iter().rev().map(|&other| (other, likeness(other))).max_by(|a, b| a.1.total_cmp(&b.1))
}

pub fn too_many_titles(names: &[impl AsRef<str>], limit: usize) -> Problem {
    let (found, names) = (words::thousands(names.len()), some_of(names));
    Problem::new(format!("the shop has {limit} titles, but here are {found}: {names}"))
        .help("look for a typing slip; with --discounts or --shop, any number of titles is fine")
}

fn unknown_title(name: &str, names: &[&str]) -> Problem {
    let help = match most_alike(name, names).filter(|&(_, likeness)| likeness > 0.5) {
        Some((nearest, _)) => format!("the nearest name is {}", quoted(nearest)),
        None => format!("its titles are {}", some_of(names)),
    };
    Problem::new(format!("the shop does not sell {}", quoted(name))).help(help)
}

/// Names for a message, which stays short however many there are.
pub fn some_of(names: &[impl AsRef<str>]) -> String {
    let shown = names.iter().take(MOST_NAMES_IN_A_MESSAGE).map(|name| quoted(name.as_ref()));
    let more = names.len().saturating_sub(MOST_NAMES_IN_A_MESSAGE);
    let more = (more > 0).then(|| format!("{} more", words::thousands(more)));
    words::list(shown.chain(more), "and")
}

/// A user's text, cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    let shown = beginning(text);
    format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
}

fn beginning(text: &str) -> &str {
    text.char_indices().nth(MOST_LETTERS_IN_A_MESSAGE).map_or(text, |(end, _)| &text[..end])
}
