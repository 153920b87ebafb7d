//! A case is a diff under a line such as `=== title: kinds / kinds when read backwards`. With no
//! kinds it is a near miss, which must get no name.

mod contents;
mod dialect;

use super::{Comparison, Files, Kind, compare};

fn files<const N: usize>(files: [(&str, &str); N]) -> Files {
    files.into_iter().map(|(path, text)| (path.into(), text.into())).collect()
}

fn kinds(comparison: &Comparison) -> String {
    let name = |kind| serde_json::to_value(kind).unwrap().as_str().unwrap().to_owned();
    let mut kinds: Vec<_> = comparison.refactorings.iter().map(|it| name(it.kind)).collect();
    kinds.dedup();
    kinds.join(" ")
}

/// Each case's title, what is expected, and its two versions.
fn cases(text: &str) -> impl Iterator<Item = (&str, &str, [String; 2])> {
    text.trim_start_matches("=== ").split("\n=== ").map(|case| {
        let (head, diff) = case.split_once('\n').unwrap();
        let (title, expected) = head.split_once(':').unwrap();
        let without = |sign| {
            diff.lines()
                .filter(|it| !it.starts_with(sign))
                .map(|it| format!("{}\n", &it[1..]))
                .collect()
        };
        (title, expected, [without('+'), without('-')])
    })
}

/// A named step must leave no other lines, and a near miss must leave some.
fn faults(title: &str, expected: &str, path: &str, [before, after]: &[String; 2]) -> Vec<String> {
    let fault = |(expected, (before, after)): (&str, (&String, &String))| {
        let found = compare(&files([(path, before)]), &files([(path, after)]));
        let parses = title.contains("syntax error")
            || [before, after].iter().all(|it| super::Contents::of(path, it).is_some());
        let is_right = parses
            && kinds(&found) == expected.trim()
            && (found.other_lines > 0) == expected.is_empty();
        (!is_right).then(|| {
            format!("{path}, {title}: {:?} and {} other lines", kinds(&found), found.other_lines)
        })
    };
    expected.split('/').zip([(before, after), (after, before)]).filter_map(fault).collect()
}

#[test]
fn every_kind_is_named_and_no_near_miss_is_in_every_language() {
    let mut found = Vec::new();
    for dialect in dialect::ALL {
        let path = format!("kata.{}", dialect.extension);
        for (title, expected, versions) in cases(include_str!("every_language.txt")) {
            // F# has no early return. Its own kind of guard is in `own_ways.txt`.
            let (expected, without) = expected.split_once(", not in ").unwrap_or((expected, ""));
            if without != dialect.extension {
                found.extend(faults(
                    title,
                    expected,
                    &path,
                    &versions.map(|it| dialect.write(&it)),
                ));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_language_is_understood_in_its_own_ways() {
    let faults = cases(include_str!("own_ways.txt")).flat_map(|(title, expected, versions)| {
        let (path, title) = title.split_once(", ").unwrap();
        faults(title, expected, path, &versions)
    });
    let found: Vec<_> = faults.collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

const PRICE: &str = "def price(n):\n    return n * 8\n";
const TAX: &str = "def tax(n):\n    return n / 5\n";

#[test]
fn a_refactoring_has_its_place_and_the_rest_is_counted() {
    let before = format!("{TAX}def price(n):\n    x = n * 8\n    show(1)\n    return x\n");
    let after = before.replace(" x", " sum").replace("show(1)", "show(2)");
    let found = compare(&files([("a.py", &before)]), &files([("a.py", &after)]));
    let expected = serde_json::json!({
        "refactorings": [{"kind": "rename", "from": "x", "to": "sum", "file": "a.py", "line": 4, "sentence": "Rename `x` to `sum`"}],
        "other_lines": 2,
    });
    assert_eq!(serde_json::to_value(found).unwrap(), expected);
}

#[test]
fn a_renamed_or_moved_file_changes_no_line() {
    for (from, to, expected) in
        [("a.py", "b.py", "rename"), ("a.py", "lib/a.py", "move"), ("a.txt", "b.txt", "")]
    {
        let found = compare(&files([(from, PRICE)]), &files([(to, PRICE)]));
        assert_eq!((&*kinds(&found), found.other_lines), (expected, 0));
        assert_eq!(found.renamed_files, files([(from, to)]));
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_are_layout() {
    for dialect in dialect::ALL {
        let path = format!("kata.{}", dialect.extension);
        let plain = dialect.write("def price($n)\n    return $n * 8");
        let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let step = |before: &str, after: &str| {
            let found = compare(&files([(&path, before)]), &files([(&path, after)]));
            (kinds(&found), found.other_lines)
        };
        assert_eq!(step(&plain, &windows(&plain)), ("format".into(), 0), "{path}");
        assert_eq!(
            step(&windows(&plain), &windows(&plain.replace("price", "cost"))),
            ("rename".into(), 0),
            "{path}"
        );
    }
}

#[test]
fn a_function_moves_between_files() {
    let before = files([("a.py", &format!("{PRICE}{TAX}"))]);
    let found =
        compare(&before, &files([("a.py", &format!("from b import tax\n{PRICE}")), ("b.py", TAX)]));
    assert_eq!(found.refactorings[0].sentence, "Move `tax` from `a.py` to `b.py`");
    assert_eq!((found.refactorings.len(), found.other_lines), (1, 0));
}

#[test]
fn a_use_in_an_unchanged_file_counts() {
    let user = ("b.py", "show(price(1))\n");
    let before = files([("a.py", &format!("{PRICE}{TAX}")), user]);
    for after in [TAX.to_owned(), PRICE.replace("price", "cost") + TAX] {
        assert_eq!(kinds(&compare(&before, &files([("a.py", &after), user]))), "");
    }
}

#[test]
fn deep_code_is_survived() {
    let nests = [
        ("(", ")"),
        ("f(", ")"),
        ("!", ""),
        ("a + ", ""),
        ("a ? 1 : ", ""),
        ("() => ", ""),
        ("(a[", "] += 1)"),
    ];
    for ((open, close), depth) in
        nests.into_iter().flat_map(|nest| [60, 118, 240, 5_000].map(|it| (nest, it)))
    {
        let nest = |name: &str| {
            format!(
                "function g({name}) {{ if ({name}) return {}{name}{}; }}",
                open.repeat(depth),
                close.repeat(depth)
            )
        };
        let found = compare(&files([("a.js", &nest("x"))]), &files([("a.js", &nest("y"))]));
        assert!(found.refactorings.iter().all(|it| it.kind == Kind::Rename));
        assert_eq!(found.refactorings.is_empty(), found.other_lines == 2, "{open} {depth}");
    }
}

#[test]
fn a_proof_with_too_many_paths_is_given_up() {
    let checks: String = (0..60).map(|n| format!("    if a{n}: show({n})\n")).collect();
    let indented = checks.replace("    if", "        if");
    let before = files([("a.py", &format!("def f(ok):\n    if ok:\n{indented}"))]);
    let found = compare(
        &before,
        &files([("a.py", &format!("def f(ok):\n    if not ok: return\n{checks}"))]),
    );
    assert!(found.refactorings.iter().all(|it| it.kind == Kind::GuardClause));
}
