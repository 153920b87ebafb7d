//! Changes to source, made all at once so that no change moves the place of another.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    /// Removes a node but not its line breaks, so that a compiler's line numbers stay true.
    pub fn blank(&mut self, node: super::Node) {
        self.replace(node.range(), "\n".repeat(node.text().matches('\n').count()));
    }

    pub fn applied_to(self, source: &str) -> String {
        self.applied_from(0, source)
    }

    pub fn applied_to_node(self, node: super::Node) -> String {
        self.applied_from(node.range().start, node.text())
    }

    /// An edit within a stretch that is itself replaced is left out.
    fn applied_from(mut self, offset: usize, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in self.0 {
            if let Some(before) = text.get(done..range.start.saturating_sub(offset)) {
                edited.extend([before, &replacement]);
                done = range.end.saturating_sub(offset);
            }
        }
        edited + text.get(done..).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_come_in_any_order_and_the_outer_one_wins() {
        let mut edits = Edits::default();
        edits.insert(11, "!");
        edits.replace(1..2, "inner");
        edits.replace(0..5, "bye");
        assert_eq!(edits.applied_to("hello world"), "bye world!");
    }
}
