//! What each byte of a source is, for colouring. Grammars name their nodes so much alike that one
//! rule serves them all.

use super::{Node, Tree};

const NUMBERS: [&str; 5] = ["int", "integer", "float", "number", "real"];
const CONSTANTS: [&str; 6] = ["true", "false", "null", "nil", "none", "bool"];
const TYPES: [&str; 6] = [
    "type_identifier",
    "primitive_type",
    "predefined_type",
    "integral_type",
    "user_type",
    "constant",
];

impl Tree {
    /// `comment`, `string`, `constant`, `keyword`, `type`, `function`, or empty.
    pub fn class_of_each_byte(&self) -> Vec<&'static str> {
        let mut classes = vec![""; self.root().range().end];
        // A node comes before those in it, which so paint over it.
        for (node, class) in self.root().descendants().filter_map(coloured) {
            classes.get_mut(node.range()).into_iter().for_each(|bytes| bytes.fill(class));
        }
        classes
    }
}

/// The node or the part of it that has a colour of its own.
fn coloured(node: Node<'_>) -> Option<(Node<'_>, &'static str)> {
    let kind = node.kind();
    let has = |words: &[&str]| kind.split('_').any(|word| words.contains(&word));
    let is_whole = node.is_token() || has(&["literal"]);
    let class = match () {
        () if !node.is_named() && kind.len() > 1 && kind.chars().all(char::is_alphabetic) => {
            "keyword"
        }
        () if !node.is_named() => return None,
        () if has(&["comment"]) => "comment",
        () if has(&["interpolation", "substitution"]) => "",
        () if has(&["string", "char", "character", "heredoc"]) => "string",
        () if TYPES.contains(&kind) => "type",
        () if is_whole && (has(&NUMBERS) || has(&CONSTANTS)) => "constant",
        () if has(&["function", "method"]) => return Some((node.field("name")?, "function")),
        () => return None,
    };
    Some((node, class))
}
