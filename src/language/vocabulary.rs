//! The names in a file's code, from which the judge tells which file uses which.

use std::collections::BTreeSet;

use super::Language;
use crate::syntax::{Node, Tree};

/// The words that begin an import in any of the languages.
const IMPORTING: [&str; 9] = [
    "import",
    "from",
    "export",
    "require",
    "require_relative",
    "require_once",
    "include",
    "use",
    "mod",
];

#[derive(Default)]
pub struct Vocabulary {
    /// Its functions and classes.
    pub defined: BTreeSet<String>,
    /// Every other word, but for those in comments.
    pub mentioned: BTreeSet<String>,
    /// The words of its imports.
    pub imported: BTreeSet<String>,
}

impl Language {
    pub fn vocabulary(&self, source: &str) -> Vocabulary {
        let Some(tree) = Tree::parse(self.name(), source) else { return Vocabulary::default() };
        let is_definition = |kind: &str| {
            ["class", "function", "method", "struct", "declarator", "module"]
                .iter()
                .any(|it| kind.contains(it))
                && !kind.contains("invocation")
        };
        let definitions = tree.root().descendants().filter(|it| is_definition(it.kind()));
        let defined = BTreeSet::from_iter(definitions.map(|it| it.text_of("name").to_owned()));
        let code = tree.root().descendants();
        let code = code.filter(|node| node.is_token() && !node.kind().contains("comment"));
        let (mentioned, imported) = Default::default();
        let mut names = Vocabulary { defined, mentioned, imported };
        let mut end_of_import = 0;
        for token in code {
            if IMPORTING.contains(&token.text()) {
                end_of_import = end_of_line(source, token);
            }
            for word in words(token.text()) {
                if token.range().start < end_of_import {
                    names.imported.insert(word.to_owned());
                }
                if !names.defined.contains(word) {
                    names.mentioned.insert(word.to_owned());
                }
            }
        }
        names
    }
}

/// A hyphen is part of a word, since it may be part of a file's name.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))
}

fn end_of_line(source: &str, token: Node) -> usize {
    let start = token.range().start;
    source.get(start..).and_then(|rest| rest.find('\n')).map_or(source.len(), |at| start + at)
}
