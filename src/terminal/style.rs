//! The colours of every command, named by what they mean. Words carry the meaning too.
//! A user's text is made plain before it is shown.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::{AnsiColor, Style};

/// Right, green, clean, proven.
pub fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default().bold(), text)
}

/// Wrong, red, illegal.
pub fn bad(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

/// Slow, amber, smelly, not proven.
pub fn caution(text: impl Display) -> String {
    paint(AnsiColor::Yellow.on_default().bold(), text)
}

/// What changed, or what to type.
pub fn accent(text: impl Display) -> String {
    paint(AnsiColor::Cyan.on_default(), text)
}

/// A heading or the answer.
pub fn strong(text: impl Display) -> String {
    paint(Style::new().bold(), text)
}

/// Frames and asides.
pub fn faint(text: impl Display) -> String {
    paint(Style::new().dimmed(), text)
}

fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A user's text with its control characters made visible, so that it cannot steer the terminal.
pub fn plain(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() && c != '\n' && c != '\t';
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    text.chars()
        .map(|c| if steers(c) { c.escape_debug().to_string() } else { c.to_string() })
        .collect()
}

/// The same, kept to one line, for a cell of a table.
pub fn one_line(text: &str) -> String {
    plain(text).replace(['\n', '\t'], " ")
}
