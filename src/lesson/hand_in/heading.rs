//! What a hand-in says about its work: whose it is, its rules, and the help that was taken.

use crate::grid::RuleSet;
use crate::lesson::game::Help;

#[derive(Clone, Default)]
pub struct Heading {
    pub student: Option<String>,
    /// The first line, if it is only words: most likely a name.
    pub first_words: Option<String>,
    pub rules: Option<RuleSet>,
    pub help: Option<Help>,
}

impl Heading {
    /// Takes on what later lines say.
    pub fn add(&mut self, later: Self) {
        self.student = later.student.or(self.student.take());
        self.rules = later.rules.or(self.rules);
        self.help = self.help.max(later.help);
    }
}
