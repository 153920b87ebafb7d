//! Names as people type them: how they are compared, and how a message shows them.

use unicode_normalization::UnicodeNormalization;

use crate::words;

const MAX_NAMES_IN_A_MESSAGE: usize = 20;
const MAX_LETTERS_IN_A_MESSAGE: usize = 60;
/// From 0 to 1: how alike two names must be for one to pass as a slip for the other.
const ALIKE: f64 = 0.8;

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

/// The one of `names` that is most like `name`, and how alike they are.
pub fn most_alike<'a>(name: &str, names: &[&'a str]) -> Option<(&'a str, f64)> {
    let name = folded(beginning(name));
    let likeness = |other: &str| match folded(beginning(other)) {
        other if name.len() > 3 && other.contains(&name) => 1.0,
        other => strsim::jaro_winkler(&name, &other),
    };
    names.iter().rev().map(|&other| (other, likeness(other))).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Names for a message, which stays short however many there are.
pub fn some_of(names: &[impl AsRef<str>]) -> String {
    let shown = names.iter().take(MAX_NAMES_IN_A_MESSAGE).map(|name| quoted(name.as_ref()));
    let more = names.len().saturating_sub(MAX_NAMES_IN_A_MESSAGE);
    let more = (more > 0).then(|| format!("{} more", words::thousands(more)));
    words::list(shown.chain(more), "and")
}

/// A user's text, cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    let shown = beginning(text);
    format!("`{shown}{}`", if shown.len() < text.len() { "..." } else { "" })
}

fn beginning(text: &str) -> &str {
    text.char_indices().nth(MAX_LETTERS_IN_A_MESSAGE).map_or(text, |(end, _)| &text[..end])
}
