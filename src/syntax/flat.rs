//! A tree as a list, for a program outside bunkai to read.

use serde::Serialize;

use super::Tree;

/// A node's kind, the field that it fills, its first byte, the byte after it, and its depth.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct FlatNode(String, Option<String>, usize, usize, usize);

impl Tree {
    /// Every node, each before those in it.
    pub fn flattened(&self) -> Vec<FlatNode> {
        let (mut cursor, mut depth, mut nodes) = (self.tree.walk(), 0, Vec::new());
        loop {
            let (node, field) = (cursor.node(), cursor.field_name().map(String::from));
            nodes.push(FlatNode(
                node.kind().into(),
                field,
                node.start_byte(),
                node.end_byte(),
                depth,
            ));
            if cursor.goto_first_child() {
                depth += 1;
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return nodes;
                }
                depth -= 1;
            }
        }
    }
}
