//! Syntax colours, for the files of a page. A line is held once, however many files have it.

use indexmap::IndexSet;
use rayon::prelude::*;
use serde::Serialize;

use crate::language::Language;
use crate::syntax::Tree;

/// Later files stay plain. Bytes are counted and not time, so one record always gives one page.
const MAX_COLOURED_BYTES: usize = 16 << 20;
/// Enough to keep every core busy, and few enough to hold with all their lines.
const FILES_AT_ONCE: usize = 64;

/// Runs of text, each with its class in the style sheet.
type ColouredLine = Vec<(&'static str, String)>;

#[derive(Default, Serialize)]
pub struct ColouredFiles {
    lines: IndexSet<ColouredLine>,
    /// Each file, as places in `lines`. A binary file has none.
    versions: Vec<Option<Vec<usize>>>,
}

impl ColouredFiles {
    /// Each file is its path, which suggests its language, and its text unless it is binary.
    pub fn of<'a>(files: impl Iterator<Item = (&'a str, Option<String>)>) -> Self {
        Self::within(MAX_COLOURED_BYTES, files)
    }

    fn within<'a>(
        most_bytes: usize,
        files: impl Iterator<Item = (&'a str, Option<String>)>,
    ) -> Self {
        let mut bytes = 0;
        let with_language = |(path, text): (&str, Option<String>)| {
            let (text, language) = (text?, Language::of_file(path.as_ref()));
            bytes += language.map_or(0, |_| text.len());
            Some((text, language.filter(|_| bytes <= most_bytes)))
        };
        let (mut waiting, mut all) = (files.map(with_language).peekable(), Self::default());
        while waiting.peek().is_some() {
            let batch = Vec::from_iter(waiting.by_ref().take(FILES_AT_ONCE)).into_par_iter();
            let batch = batch.map(|file| file.map(|(text, language)| lines(&text, language)));
            batch.collect::<Vec<_>>().into_iter().for_each(|file| all.add(file));
        }
        all
    }

    fn add(&mut self, file: Option<Vec<ColouredLine>>) {
        let place = |line| self.lines.insert_full(line).0;
        self.versions.push(file.map(|lines| lines.into_iter().map(place).collect()));
    }
}

fn lines(text: &str, language: Option<&Language>) -> Vec<ColouredLine> {
    let tree = language.and_then(|language| Tree::parse(language.name(), text));
    let classes = tree.map(|tree| tree.class_of_each_byte()).unwrap_or_default();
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
        line
    };
    text.split_inclusive('\n').map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of each file.
    fn marked(most_bytes: usize, files: &[(&str, &str)]) -> Vec<Vec<String>> {
        let run = |(class, text): &(&str, String)| match *class {
            "" => text.clone(),
            _ => format!("<{class}>{text}</>"),
        };
        let files = files.iter().map(|&(path, text)| (path, Some(text.to_owned())));
        let ColouredFiles { lines, versions } = ColouredFiles::within(most_bytes, files);
        let line = |place: usize| lines[place].iter().map(run).collect();
        versions.into_iter().map(|file| file.unwrap().into_iter().map(line).collect()).collect()
    }

    #[test]
    fn a_line_takes_its_colours_from_its_surroundings() {
        let files = marked(MAX_COLOURED_BYTES, &[("a.js", "x\n1"), ("a.js", "/*\n1\n*/")]);
        assert_eq!(files[0][1], "<constant>1</>");
        assert_eq!(files[1][1], "<comment>1</>");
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
            let line = marked(MAX_COLOURED_BYTES, &[(path, text)])[0].concat();
            for part in ["<keyword>", "<string>\"é\"</>", "<constant>1</>", " c</>"] {
                assert!(line.contains(part), "{path}: {line}");
            }
        }
    }

    #[test]
    fn past_its_limit_the_text_is_whole_but_plain() {
        let files = marked(1, &[("a.js", "1"), ("a.js", "1\n\n2\n")]);
        assert_eq!(files[0], ["<constant>1</>"]);
        assert_eq!(files[1], ["1", "", "2"]);
    }

    #[test]
    fn files_keep_their_order_over_several_batches() {
        let texts = Vec::from_iter((0..3 * FILES_AT_ONCE).map(|number| number.to_string()));
        let files = Vec::from_iter(texts.iter().map(|text| ("a.txt", text.as_str())));
        assert_eq!(marked(MAX_COLOURED_BYTES, &files).concat(), texts);
    }
}
