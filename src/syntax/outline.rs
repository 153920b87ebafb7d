//! What the judge wants to know of a solution's source, in any language.

use serde::Serialize;

use super::{Node, Tree};

const QUOTES: [&str; 5] = ["\"\"\"", "'''", "\"", "'", "`"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// String and character literals, and Ruby's symbols as `:name`, in the source's order.
    pub strings: Vec<Literal>,
    /// Whether there is any branch, loop, index or operator. A stub has none.
    pub has_logic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Literal {
    /// Without its quotes, and with simple escapes read.
    pub text: String,
    /// The bytes of the whole literal, quotes too.
    pub start: usize,
    pub end: usize,
}

impl Outline {
    /// `query` is the language's `outline.scm`. It captures `@string` (in quotes), `@word` (without
    /// any), `@symbol`, `@logic` and `@annotation` (within which nothing is logic).
    /// Source that cannot be read is not taken for a stub.
    pub fn of(language: &str, query: &str, source: &str) -> Self {
        let tree = Tree::parse(language, source);
        let Some(captures) = tree.as_ref().and_then(|tree| tree.captures(query)) else {
            return Self { strings: Vec::new(), has_logic: true };
        };
        let mut strings: Vec<Literal> = Vec::new();
        for (capture, node) in &captures {
            // A literal within another's interpolation is part of the outer one.
            if strings.last().is_none_or(|outer| outer.end <= node.range().start) {
                strings.extend(Literal::of(capture, *node));
            }
        }
        Self { strings, has_logic: has_logic(&captures) }
    }
}

fn has_logic(captures: &[(String, Node)]) -> bool {
    let mut end_of_annotation = 0;
    captures.iter().any(|(capture, node)| {
        if capture == "annotation" {
            end_of_annotation = end_of_annotation.max(node.range().end);
        }
        capture == "logic" && node.range().start >= end_of_annotation
    })
}

impl Literal {
    fn of(capture: &str, node: Node) -> Option<Self> {
        let written = node.text();
        let text = match capture {
            "string" => unquoted(written)?,
            "word" => written.to_owned(),
            "symbol" => format!(":{}", written.trim_matches([':', '"', '\''])),
            _ => return None,
        };
        Some(Self { text, start: node.range().start, end: node.range().end })
    }
}

fn unquoted(literal: &str) -> Option<String> {
    let (prefix, quoted) = literal.split_at(literal.find(['"', '\'', '`'])?);
    let quoted = quoted.trim_end_matches('#');
    let inside = QUOTES.iter().find_map(|quote| quoted.strip_prefix(quote)?.strip_suffix(quote))?;
    let is_raw = prefix.contains(['r', 'R']) || quoted.starts_with('`');
    Some(if is_raw { inside.to_owned() } else { unescaped(inside) })
}

/// Reads the escapes on which all languages agree, and leaves the others as they are written.
fn unescaped(written: &str) -> String {
    let mut text = String::new();
    let mut letters = written.chars();
    while let Some(letter) = letters.next() {
        match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some(sign @ ('\\' | '"' | '\'')) => text.push(sign),
            Some(other) => text.extend([letter, other]),
            None => text.push(letter),
        }
    }
    text
}
