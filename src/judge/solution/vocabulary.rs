//! The names in a file's code, from which the judge tells which file uses which.

use std::collections::BTreeSet;

use crate::language::Language;
use crate::refactoring::Contents;
use crate::syntax::{Node, Tree};

/// The words that begin an import in any of the languages.
const IMPORTING: &str =
    "import from export require require_relative require_once include use mod open";

#[derive(Default)]
pub struct Vocabulary {
    pub functions: BTreeSet<String>,
    pub classes: BTreeSet<String>,
    /// Every other word, but for those in comments.
    pub mentioned: BTreeSet<String>,
    /// The words of its imports.
    pub imported: BTreeSet<String>,
}

impl Vocabulary {
    pub fn of(language: &Language, source: &str) -> Self {
        let mut names = Self::default();
        let contents = Contents::of(&format!("a.{}", language.extension()), source);
        for definition in contents.unwrap_or_default().definitions {
            let kind = if definition.is_class { &mut names.classes } else { &mut names.functions };
            kind.insert(definition.name);
            names.classes.extend(definition.owner);
        }
        let tree = Tree::parse(language.name(), source);
        let code = tree.iter().flat_map(|tree| tree.root().descendants());
        let mut end_of_import = 0;
        for token in code.filter(|node| node.is_token() && !node.kind().contains("comment")) {
            if IMPORTING.split(' ').any(|word| word == token.text()) {
                end_of_import = end_of_line(source, token);
            }
            // A module that takes up a whole file, as in F#, is no definition in it.
            if token.kind() == "module" {
                let line = source.get(token.range().end..end_of_line(source, token));
                let path = line.and_then(|it| {
                    it.split_whitespace().find(|it| it.starts_with(char::is_uppercase))
                });
                names.classes.extend(
                    path.and_then(|it| words(it).rfind(|it| !it.is_empty())).map(String::from),
                );
            }
            for word in words(token.text()) {
                if token.range().start < end_of_import {
                    names.imported.insert(word.to_owned());
                }
                if !names.defines(word) {
                    names.mentioned.insert(word.to_owned());
                }
            }
        }
        names
    }

    pub fn defines(&self, name: &str) -> bool {
        self.functions.contains(name) || self.classes.contains(name)
    }
}

/// A hyphen is part of a word, since it may be part of a file's name.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter))
}

fn end_of_line(source: &str, token: Node) -> usize {
    let start = token.range().start;
    source.get(start..).and_then(|rest| rest.find('\n')).map_or(source.len(), |at| start + at)
}
