//! Writes a small program in any of the languages, so that a case is written once for all.
//!
//! The programs look like Python, with `let` for a new variable and `$` before every variable.

/// How a language writes each kind of line. `_` stands for the line's own text, and a second line
/// for what closes a block.
pub struct Dialect {
    pub extension: &'static str,
    /// What surrounds the functions and constants.
    file: &'static str,
    class: &'static str,
    function: &'static str,
    method: &'static str,
    parameter: &'static str,
    constant: &'static str,
    variable: &'static str,
    /// `if`, `else`, and a loop over `$rows`.
    blocks: [&'static str; 3],
    /// Other words, and what they become.
    words: &'static [(&'static str, &'static str)],
    stop: &'static str,
}

const JAVASCRIPT: Dialect = Dialect {
    extension: "js",
    file: "\n",
    class: "class _ {\n}",
    function: "function _ {\n}",
    method: "_ {\n}",
    parameter: "_",
    constant: "const _",
    variable: "let _",
    blocks: ["if (_) {\n}", "} else {\n}", "for (const _ of rows) {\n}"],
    words: &[],
    stop: ";",
};

const JAVA: Dialect = Dialect {
    extension: "java",
    file: "class Kata {\n}",
    function: "int _ {\n}",
    method: "int _ {\n}",
    parameter: "int _",
    constant: "static final int _",
    variable: "int _",
    blocks: ["if (_) {\n}", "} else {\n}", "for (int _ : rows) {\n}"],
    ..JAVASCRIPT
};

pub const ALL: [Dialect; 11] = [
    JAVASCRIPT,
    JAVA,
    Dialect { extension: "ts", parameter: "_: number", ..JAVASCRIPT },
    Dialect {
        extension: "cs",
        constant: "const int _",
        blocks: ["if (_) {\n}", "} else {\n}", "foreach (var _ in rows) {\n}"],
        ..JAVA
    },
    Dialect {
        extension: "php",
        file: "<?php\n",
        method: "public function _ {\n}",
        variable: "_",
        blocks: ["if (_) {\n}", "} else {\n}", "foreach ($rows as _) {\n}"],
        ..JAVASCRIPT
    },
    Dialect {
        extension: "kt",
        function: "fun _: Int {\n}",
        method: "fun _: Int {\n}",
        parameter: "_: Int",
        constant: "const val _",
        variable: "var _",
        blocks: ["if (_) {\n}", "} else {\n}", "for (_ in rows) {\n}"],
        stop: "",
        ..JAVASCRIPT
    },
    Dialect {
        extension: "go",
        file: "package kata\n",
        class: "type _ struct{}\n",
        function: "func _ int {\n}",
        method: "func (it CLASS) _ int {\n}",
        parameter: "_ int",
        variable: "var _",
        blocks: ["if _ {\n}", "} else {\n}", "for _ := range rows {\n}"],
        stop: "",
        ..JAVASCRIPT
    },
    Dialect {
        extension: "rs",
        class: "impl _ {\n}",
        function: "fn _ -> i32 {\n}",
        method: "fn _ -> i32 {\n}",
        parameter: "_: i32",
        variable: "let mut _",
        blocks: ["if _ {\n}", "} else {\n}", "for _ in rows {\n}"],
        words: &[("const LIMIT", "const LIMIT: i32")],
        ..JAVASCRIPT
    },
    Dialect {
        extension: "py",
        file: "\n",
        class: "class _:\n",
        function: "def _:\n",
        method: "def _:\n",
        parameter: "_",
        constant: "_",
        variable: "_",
        blocks: ["if _:\n", "else:\n", "for _ in rows:\n"],
        words: &[("&&", "and"), ("||", "or"), ("!(", "not ("), ("//", "#")],
        stop: "",
    },
    Dialect {
        extension: "rb",
        file: "\n",
        class: "class _\nend",
        function: "def _\nend",
        method: "def _\nend",
        parameter: "_",
        constant: "_",
        variable: "_",
        blocks: ["if _\nend", "else\nend", "rows.each do |_|\nend"],
        words: &[("//", "#"), ("continue", "next")],
        stop: "",
    },
    Dialect {
        extension: "fs",
        file: "module Kata\n",
        class: "type _() =\n",
        function: "let _ =\n",
        method: "member this._ =\n",
        parameter: "_",
        constant: "let _",
        variable: "let mutable _",
        blocks: ["if _ then\n", "else\n", "for _ in rows do\n"],
        words: &[
            ("return ", ""),
            ("!(", "not ("),
            ("==", "="),
            ("!=", "<>"),
            ("total = total", "total <- total"),
            ("total = subtotal", "total <- subtotal"),
        ],
        stop: "",
    },
];

impl Dialect {
    pub fn write(&self, program: &str) -> String {
        let (head, foot) = self.file.split_once('\n').unwrap();
        let mut lines = vec![head.to_owned()];
        let mut open: Vec<(usize, String)> = Vec::new();
        let mut class = "";
        for line in program.lines().chain([""]) {
            let (text, indent) = (line.trim_start(), line.len() - line.trim_start().len());
            while let Some((at, end)) = open.pop_if(|(at, _)| *at >= indent) {
                lines.extend((at > indent || text != "else").then(|| " ".repeat(at) + &end));
            }
            class = text.strip_prefix("class ").unwrap_or(class);
            let written = self.line(text, indent > 0).replace("CLASS", class);
            let (start, end) =
                written.split_once('\n').map_or((&*written, None), |(a, b)| (a, Some(b)));
            lines.push(" ".repeat(indent) + start);
            open.extend(end.map(|end| (indent, end.to_owned())));
        }
        lines.retain(|line| !line.trim().is_empty());
        let text = lines.join("\n") + "\n" + foot + "\n";
        let text = if self.extension == "php" { text } else { text.replace('$', "") };
        self.words.iter().fold(text, |text, (word, own)| text.replace(word, own))
    }

    fn line(&self, text: &str, is_nested: bool) -> String {
        let (keyword, rest) = text.split_once(' ').unwrap_or((text, ""));
        match keyword {
            "" | "//" => text.to_owned(),
            "class" => self.class.replace('_', rest),
            "def" => {
                let (name, parameters) = rest.trim_end_matches(')').split_once('(').unwrap();
                let parameters: Vec<_> =
                    parameters.split(", ").map(|it| self.parameter.replace('_', it)).collect();
                let frame = if is_nested { self.method } else { self.function };
                frame.replace('_', &format!("{name}({})", parameters.join(", ")))
            }
            "if" => self.blocks[0].replace('_', rest),
            "else" => self.blocks[1].to_owned(),
            "for" => self.blocks[2].replace('_', rest),
            "const" => self.constant.replace('_', rest) + self.stop,
            "let" => self.variable.replace('_', rest) + self.stop,
            _ => text.to_owned() + self.stop,
        }
    }
}
