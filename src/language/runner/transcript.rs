//! All that is known of one run: what was asked, what was printed, and how it ended.

use std::fmt::Display;

use crate::language::Ending;

pub struct Transcript<'a> {
    pub command: &'a str,
    /// Both streams, as plain text.
    pub output: &'a str,
    pub ending: Ending,
}

impl Transcript<'_> {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether a shell ended the run because it could not find or start a program, also under make.
    pub fn lacks_a_program(&self) -> bool {
        let make_says_so = self.output.trim_end().ends_with("] Error 127");
        matches!(self.ending, Ending::Exited(126 | 127 | 9009)) || make_says_so && !self.succeeded()
    }

    /// Whether the command has the words of one of `names`, side by side.
    pub fn calls(&self, names: &[impl Display]) -> bool {
        let words = Vec::from_iter(self.command.split(|c: char| !c.is_alphanumeric() && c != '-'));
        let spaced = format!(" {} ", words.join(" "));
        names.iter().any(|name| spaced.contains(&format!(" {name} ")))
    }

    /// Whether a word of the command begins with one of `starts`.
    pub fn has_option(&self, starts: &[&str]) -> bool {
        self.command.split(' ').any(|word| starts.iter().any(|start| word.starts_with(start)))
    }
}
