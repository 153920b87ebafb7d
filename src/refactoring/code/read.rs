//! Walks a syntax tree, and gathers for each node what its language's query says of it.
//!
//! A capture such as `@if` says what a node is. One with a dot, such as `@if.condition`, marks a
//! part of the node that the same pattern captures as `@if`.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::build::Pieces;
use super::term::{DEEPEST, Role, Term};
use crate::syntax::{Node, Query, Tree};

const BRACKETS_AND_STOPS: [&str; 7] = ["", "(", ")", "{", "}", ",", ";"];

/// Its statements, and where its words are.
pub fn file(tree: &Tree, query: &Query) -> Option<(Term, Vec<Range<usize>>)> {
    let (source, found, words) = (tree.source(), Vec::new(), Vec::new());
    let mut reader = Reader { source, marks: HashMap::default(), found, words };
    tree.for_each_match(query, |captures| reader.note(captures));
    reader.marks.entry(tree.root().id()).or_default().what = "block";
    Some((reader.term(tree.root(), 0)?, reader.words))
}

#[derive(Clone, Copy, Default)]
struct NodeMark<'a> {
    what: &'a str,
    binds: bool,
    /// The node of which it is a part, and which part.
    part_of: Option<(usize, &'a str)>,
}

struct Reader<'a> {
    source: &'a str,
    marks: HashMap<usize, NodeMark<'a>, FixedState>,
    /// Parts that wait for the node that they belong to.
    found: Vec<(usize, &'a str, Term)>,
    words: Vec<Range<usize>>,
}

impl<'a> Reader<'a> {
    fn note(&mut self, captures: &[(&'a str, Node)]) {
        for &(capture, node) in captures.iter().filter(|(capture, _)| !capture.starts_with('_')) {
            let mark = self.marks.entry(node.id()).or_default();
            match capture.split_once('.') {
                Some((whole, part)) => {
                    let owner = captures.iter().find(|(capture, _)| *capture == whole);
                    mark.part_of = owner.map(|(_, owner)| (owner.id(), part));
                }
                None if capture == "binding" => mark.binds = true,
                // These are said of whole kinds of node, so any other capture knows better.
                None if ["name", "block", "list"].contains(&capture) && !mark.what.is_empty() => {}
                None => mark.what = capture,
            }
        }
    }

    fn mark(&self, node: Node) -> NodeMark<'a> {
        self.marks.get(&node.id()).copied().unwrap_or_default()
    }

    fn term(&mut self, node: Node, depth: usize) -> Option<Term> {
        let mark = self.mark(node);
        let word = |role| {
            Term::new(role, node.text().trim_matches(['$', '@', ':', '`']), vec![], node.range())
        };
        let term = match mark.what {
            _ if depth > DEEPEST => return None,
            "name" => word(Role::Name),
            "label" => word(Role::Label),
            "this" => Term::new(Role::This, "", vec![], node.range()),
            "field" => {
                let this = Term::of(Role::This, "", vec![]);
                Term::of(Role::Member, "", vec![this, word(Role::Label)])
            }
            "shorthand" => {
                let colon = Term::of(Role::Token, ":", vec![]);
                Term::of(Role::Other, "pair", vec![word(Role::Label), colon, word(Role::Name)])
            }
            "sign" => Term::new(Role::Operator, node.text(), vec![], node.range()),
            "template" => self.template(node.range()),
            "" | "word" if node.is_token() => self.token(node.range()),
            _ => self.pieces(node, depth)?.build(mark.what)?,
        };
        let term = if mark.binds { Term::of(Role::Binding, "", vec![term]) } else { term };
        term.is_manageable().then_some(term)
    }

    fn pieces<'n>(&mut self, node: Node<'n>, depth: usize) -> Option<Pieces<'n>>
    where
        'a: 'n,
    {
        let mut pieces = Pieces::new(node.kind(), node.range());
        let (waiting, is_text) = (self.found.len(), self.mark(node).what == "text");
        let mut done = node.range().start;
        for child in self.children(node) {
            pieces.loose.extend(self.gap(done..child.range().start, is_text));
            done = child.range().end;
            let mark = self.mark(child);
            if mark.what == "ignore" {
                continue;
            }
            let words = self.words.len();
            let term = self.term(child, depth + 1)?;
            let is_word = child.is_token() || term.is_name() || mark.what == "sign";
            let is_layout = BRACKETS_AND_STOPS.contains(&child.text()) && mark.what != "word";
            if is_word && words == self.words.len() && !is_layout {
                self.words.push(child.range());
            }
            match mark.part_of {
                // A method's class is no word of the method.
                Some((owner, "owner")) => {
                    self.words.truncate(words);
                    self.found.push((owner, "owner", term));
                }
                Some((owner, part)) => self.found.push((owner, part, term)),
                None if term.is(Role::Nothing) => {}
                None => pieces.loose.push((term, child.is_named() || mark.what == "this")),
            }
        }
        pieces.loose.extend(self.gap(done..node.range().end, is_text));
        let own = self.found.extract_if(waiting.., |(owner, ..)| *owner == node.id());
        pieces.parts = own.map(|(_, part, term)| (part, term)).collect();
        Some(pieces)
    }

    /// A chain in a chain is opened up, unless it is in brackets.
    fn children<'n>(&self, node: Node<'n>) -> Vec<Node<'n>> {
        let is_chain = |node| self.mark(node).what == "chain";
        let mut waiting = node.all_children();
        if !is_chain(node) {
            return waiting;
        }
        let mut links = Vec::new();
        while let Some(last) = waiting.pop() {
            if is_chain(last) && waiting.last().is_none_or(|it| it.kind() != "(") {
                waiting.extend(last.all_children());
            } else {
                links.push(last);
            }
        }
        links.reverse();
        links
    }

    /// A grammar may give no node to some of the text. Only in a string do blanks count.
    fn gap(&self, span: Range<usize>, is_text: bool) -> Option<(Term, bool)> {
        let text = self.source.get(span.clone())?;
        let is_blank = |letter: char| letter.is_whitespace() || letter == '\\';
        let text = if is_text { text } else { text.trim_matches(is_blank) };
        (!text.is_empty()).then(|| (Term::new(Role::Token, text, vec![], span), false))
    }

    fn token(&self, span: Range<usize>) -> Term {
        Term::new(Role::Token, self.source.get(span.clone()).unwrap_or_default(), vec![], span)
    }

    /// Text in which the grammar does not see the names, as in `"{name}"` or `"$name"`.
    fn template(&self, span: Range<usize>) -> Term {
        let text = self.source.get(span.clone()).unwrap_or_default();
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let mut parts = Vec::new();
        let mut start = span.start;
        for piece in text.split_inclusive(|letter| !is_in_word(letter)) {
            let follows_sign = self.source.get(..start).is_some_and(|it| it.ends_with(['{', '$']));
            let name = if follows_sign { piece.trim_end_matches(|it| !is_in_word(it)) } else { "" };
            if !name.is_empty() {
                parts.push(Term::new(Role::Name, name, vec![], start..start + name.len()));
            }
            parts.push(self.token(start + name.len()..start + piece.len()));
            start += piece.len();
        }
        Term::new(Role::Text, "", parts, span)
    }
}
