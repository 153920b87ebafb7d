//! Syntax colours, for the files of a page. A line is held once, however many files have it.

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use crate::language::Language;
use crate::syntax::Tree;

/// Later files stay plain. Bytes are counted and not time, so one record always gives one page.
const MOST_COLOURED_BYTES: usize = 16 << 20;

/// A place in the serialised [`Highlighter`].
pub type LineId = usize;
/// Runs of text, each with its class in the style sheet.
type ColouredLine = Vec<(&'static str, String)>;

#[derive(Default)]
pub struct Highlighter {
    lines: IndexSet<ColouredLine>,
    bytes_parsed: usize,
}

impl Highlighter {
    /// The lines of a file, in the language that its name suggests.
    pub fn file(&mut self, path: &str, text: &str) -> Vec<LineId> {
        let classes = self.classes(path, text).unwrap_or_default();
        let mut start = 0;
        let line = |text: &str| {
            let mut line = ColouredLine::new();
            for (offset, letter) in text.trim_end_matches('\n').char_indices() {
                let class = classes.get(start + offset).copied().unwrap_or_default();
                match line.last_mut() {
                    Some((last, run)) if *last == class => run.push(letter),
                    _ => line.push((class, letter.into())),
                }
            }
            start += text.len();
            self.lines.insert_full(line).0
        };
        text.split_inclusive('\n').map(line).collect()
    }

    fn classes(&mut self, path: &str, text: &str) -> Option<Vec<&'static str>> {
        let language = Language::of_file(path.as_ref())?;
        self.bytes_parsed += text.len();
        (self.bytes_parsed <= MOST_COLOURED_BYTES).then_some(())?;
        Some(Tree::parse(language.name(), text)?.class_of_each_byte())
    }
}

impl Serialize for Highlighter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(highlighter: &mut Highlighter, path: &str, text: &str) -> Vec<String> {
        let run = |(class, text): &(&str, String)| match *class {
            "" => text.clone(),
            _ => format!("<{class}>{text}</>"),
        };
        let lines = highlighter.file(path, text);
        lines.iter().map(|&line| highlighter.lines[line].iter().map(run).collect()).collect()
    }

    #[test]
    fn a_line_takes_its_colours_from_its_surroundings() {
        let mut highlighter = Highlighter::default();
        assert_eq!(marked(&mut highlighter, "a.js", "x\n1")[1], "<constant>1</>");
        assert_eq!(marked(&mut highlighter, "a.js", "/*\n1\n*/")[1], "<comment>1</>");
    }

    #[test]
    fn every_language_has_the_usual_colours() {
        for (path, text) in [
            ("a.cs", "class A { string F() { return \"é\" + 1; } } // c"),
            ("a.fsx", "let f () = \"é\", 1 // c"),
            ("a.go", "func F() { return \"é\", 1 } // c"),
            ("a.java", "class A { String f() { return \"é\" + 1; } } // c"),
            ("a.js", "function f() { return \"é\" + 1 } // c"),
            ("a.kt", "fun f() = \"é\" + 1 // c"),
            ("a.php", "<?php function f() { return \"é\" . 1; } // c"),
            ("a.py", "def f(): return \"é\", 1 # c"),
            ("a.rb", "def f() = [\"é\", 1] # c"),
            ("a.rs", "fn f() { g(\"é\", 1) } // c"),
            ("a.ts", "function f(): string { return \"é\" + 1 } // c"),
        ] {
            let line = marked(&mut Highlighter::default(), path, text).concat();
            for part in ["<keyword>", "<string>\"é\"</>", "<constant>1</>", " c</>"] {
                assert!(line.contains(part), "{path}: {line}");
            }
        }
    }

    #[test]
    fn past_its_limit_the_text_is_whole_but_plain() {
        let mut highlighter =
            Highlighter { bytes_parsed: MOST_COLOURED_BYTES - 1, ..Highlighter::default() };
        assert_eq!(marked(&mut highlighter, "a.js", "1"), ["<constant>1</>"]);
        assert_eq!(marked(&mut highlighter, "a.js", "1\n\n2\n"), ["1", "", "2"]);
    }
}
