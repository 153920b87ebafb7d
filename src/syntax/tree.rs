//! A parsed file, and the nodes in it.

use std::ops::{ControlFlow, Range};

use tree_sitter::{ParseOptions, ParseState, Parser, QueryCursor, StreamingIterator};

use super::grammar;

/// The parser reports every hundred steps. This many reports cover a megabyte of sound code.
const MAX_PROGRESS_REPORTS: usize = 20_000;
/// A query slows down with depth, and no code that a person wrote lies deeper.
const DEEPEST_MATCH: u32 = 500;

/// A `.scm` query. Compiling one takes far longer than running it, so it is worth keeping.
pub struct Query(tree_sitter::Query);

impl Query {
    /// `None` if the language has no grammar, or the query does not suit it.
    pub fn new(language: &str, query: &str) -> Option<Self> {
        tree_sitter::Query::new(&grammar::of(language)?, query).ok().map(Self)
    }
}

pub struct Tree {
    pub(super) tree: tree_sitter::Tree,
    source: String,
}

impl Tree {
    /// `None` if the language has no grammar, or the source takes too much work.
    pub fn parse(language: &str, source: &str) -> Option<Self> {
        if grammar::would_overflow(language, source) {
            return None;
        }
        let mut parser = Parser::new();
        parser.set_language(&grammar::of(language)?).ok()?;
        let mut reports = 0..MAX_PROGRESS_REPORTS;
        let mut count_work = |_: &ParseState| match reports.next() {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        };
        let options = ParseOptions::new().progress_callback(&mut count_work);
        let mut read = |offset, _| source.as_bytes().get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        Some(Self { tree, source: source.to_owned() })
    }

    /// `None` also if the source has a syntax error. Where it can, this reads the arguments of
    /// Rust's macros as expressions.
    pub fn parse_strictly(language: &str, source: &str) -> Option<Self> {
        let parse = |text: &str| {
            let tree = Tree::parse(language, text)?.tree;
            (!tree.root_node().has_error()).then(|| Self { tree, source: source.to_owned() })
        };
        grammar::eased(language, source).and_then(|text| parse(&text)).or_else(|| parse(source))
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn root(&self) -> Node<'_> {
        Node { node: self.tree.root_node(), source: &self.source }
    }

    /// The nodes that a `.scm` query captures, each with its capture's name, in the source's order.
    /// `None` if the query does not suit the grammar.
    pub fn captures(&self, query: &str) -> Option<Vec<(String, Node<'_>)>> {
        let query = Query(tree_sitter::Query::new(&self.tree.language(), query).ok()?);
        let mut captures = Vec::new();
        self.for_each_match(&query, |found| {
            captures.extend(found.iter().map(|&(name, node)| (name.to_owned(), node)));
        });
        captures.sort_by_key(|(_, node)| node.range().start);
        Some(captures)
    }

    /// Hands over the captures of each match together.
    pub fn for_each_match<'t, 'q>(
        &'t self,
        query: &'q Query,
        mut take: impl FnMut(&[(&'q str, Node<'t>)]),
    ) {
        let mut cursor = QueryCursor::new();
        cursor.set_max_start_depth(Some(DEEPEST_MATCH));
        let mut matches = cursor.matches(&query.0, self.tree.root_node(), self.source.as_bytes());
        let mut captures = Vec::new();
        while let Some(found) = matches.next() {
            captures.clear();
            captures.extend(found.captures().iter().filter_map(|capture| {
                let name = *query.0.capture_names().get(capture.index as usize)?;
                Some((name, Node { node: capture.node, source: &self.source }))
            }));
            take(&captures);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    node: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> Node<'a> {
    /// The grammar's name for it, or for a keyword or a sign its text.
    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    /// In bytes.
    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.range()).unwrap_or_default()
    }

    /// Whether it is a single word, sign or comment, with no nodes in it.
    pub fn is_token(self) -> bool {
        self.node.child_count() == 0
    }

    /// Tells it from every other node of its tree.
    pub fn id(self) -> usize {
        self.node.id()
    }

    /// Whether it is more than a keyword or a sign.
    pub fn is_named(self) -> bool {
        self.node.is_named()
    }

    /// With keywords, signs and comments.
    pub fn all_children(self) -> Vec<Self> {
        if self.is_token() {
            return Vec::new();
        }
        self.node.children(&mut self.node.walk()).map(|node| self.beside(node)).collect()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.beside(self.node.child_by_field_name(name)?))
    }

    /// Empty if there is no such field.
    pub fn text_of(self, field: &str) -> &'a str {
        self.field(field).map(Self::text).unwrap_or_default()
    }

    /// For a field that is repeated.
    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.children_by_field_name(name, &mut cursor);
        nodes.filter(tree_sitter::Node::is_named).map(|node| self.beside(node)).collect()
    }

    /// Without keywords, signs and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let nodes = self.node.named_children(&mut cursor).filter(|node| !node.is_extra());
        nodes.map(|node| self.beside(node)).collect()
    }

    /// The first child of this kind, which may be a keyword or a sign.
    pub fn child(self, kind: &str) -> Option<Self> {
        let mut cursor = self.node.walk();
        let found = self.node.children(&mut cursor).find(|node| node.kind() == kind);
        Some(self.beside(found?))
    }

    /// Itself and every node in it, comments too, in the source's order.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut cursor = self.node.walk();
        std::iter::successors(Some(self), move |_| {
            if !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    cursor.goto_parent().then_some(())?;
                }
            }
            Some(self.beside(cursor.node()))
        })
    }

    fn beside(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, source: self.source }
    }
}
