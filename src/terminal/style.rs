//! The colours of every command, named by what they mean. Words carry the meaning too.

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
