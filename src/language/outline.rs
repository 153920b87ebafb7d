//! A language's `outline.scm`, applied to source.

use super::Language;
use crate::syntax::Outline;

impl Language {
    pub fn outline(&self, source: &str) -> Outline {
        Outline::of(self.name(), &self.query("outline.scm").unwrap_or_default(), source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(language: &str, source: &str) -> Outline {
        Language::named(language).unwrap().outline(source)
    }

    #[test]
    fn literals_come_without_their_quotes_and_comments_have_none() {
        let samples: [(&str, &str, &[&str]); 8] = [
            ("python", r#"a = ['it\'s', r"\n", """x""", ""] # "no""#, &["it's", r"\n", "x", ""]),
            ("javascript", "f('a', `b${g('c')}`) // 'no'", &["a", "b${g('c')}"]),
            ("ruby", "f('é', :b, %w[c], %i[d], e: 1) # 'no'", &["é", ":b", "c", ":d", ":e"]),
            ("java", r#"class A { Object a = f("a\n", 'b'); /* "no" */ }"#, &["a\n", "b"]),
            ("kotlin", r#"val a = f("a\n", 'b', """c""") // "no""#, &["a\n", "b", "c"]),
            ("php", r#"<?php f('a', "b $c"); // 'no'"#, &["a", "b $c"]),
            ("go", "package a\nvar a = f(\"a\", `b`, 'c') // \"no\"", &["a", "b", "c"]),
            ("rust", r##"fn f<'x>() { g!("a", r#"b"#, b'c'); } // "no""##, &["a", "b", "c"]),
        ];
        for (language, source, expected) in samples {
            let texts: Vec<_> =
                outline(language, source).strings.into_iter().map(|it| it.text).collect();
            assert_eq!(texts, expected, "{language}");
        }
        let literal = &outline("python", "é = 'ab'").strings[0];
        assert_eq!((literal.start, literal.end), (5, 9));
    }

    #[test]
    fn a_stub_has_no_logic_whatever_its_types() {
        let samples = [
            ("python", "def f(a: list[int]) -> list[str] | None:\n    return @", "a[0]"),
            ("javascript", "export const f = (a) => { return @; };", "a ? 1 : 2"),
            ("ruby", "class A < B\n  def f(a)\n    @\n  end\nend", "a.sum { 8 }"),
            ("java", "class A { List<int[]> f(int[] a) { return @; } }", "a[0]"),
            ("kotlin", "fun f(a: List<Int>): List<Int> { return @ }", "a.map { it }"),
            ("php", "<?php declare(strict_types=1); function f(array $a) { return @; }", "$a[0]"),
            ("go", "package a\nfunc f(a []*int) int { return @ }", "8 * len(a)"),
            ("rust", "/// Doc.\nimpl A for B { fn f(a: &[u8]) -> Vec<u8> { @ } }", "vec![a % 2]"),
        ];
        for (language, frame, logic) in samples {
            assert!(!outline(language, &frame.replace('@', "0")).has_logic, "{language}");
            assert!(outline(language, &frame.replace('@', logic)).has_logic, "{language}");
        }
    }

    #[test]
    fn deep_or_broken_source_is_survived() {
        let stairs: String = (0..600).map(|depth| " ".repeat(depth) + "if a:\n").collect();
        let sources = [
            format!("a = {}1{}", "(".repeat(20_000), ")".repeat(20_000)),
            "{[(\"\0é".repeat(500),
            format!("{stairs}{}'a'", " ".repeat(600)),
            "\"#{".repeat(600),
            format!("a = <<{}\n", "A".repeat(1019)),
            "f(<<AB, ".repeat(400) + "\n",
        ];
        for language in Language::all() {
            for source in &sources {
                let strings = language.outline(source).strings;
                assert!(strings.iter().all(|it| source.get(it.start..it.end).is_some()));
            }
        }
    }
}
