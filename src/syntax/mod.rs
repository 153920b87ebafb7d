//! Source code as a syntax tree. This is the only module that knows tree-sitter.
//!
//! Any text has a tree: what cannot be parsed becomes a node of the kind `ERROR`. Nothing here
//! recurses, so the depth of a tree does not matter.

mod colours;
mod edits;
mod flat;
mod grammar;
mod outline;
mod tree;

pub use edits::Edits;
pub use flat::FlatNode;
pub use outline::Outline;
pub use tree::{Node, Query, Tree};
