//! Each language and convention is reached with no flag, and is said to be what it is.

use std::fs;

use serde_json::json;

use super::{check, judged, with_verdict};
use crate::support::{bunkai, repository};

/// Each of `solutions` is a kata, a file, and what the report must say of how it was called.
#[track_caller]
fn all_right(solutions: &[(&str, &str, &str)]) {
    for (kata, file, called) in solutions {
        let report = judged("right", kata, file, &[]);
        let found = report["conventions"].as_array().unwrap().iter();
        let found: Vec<&str> = found.map(|finding| finding["words"].as_str().unwrap()).collect();
        assert!(found.join("; ").contains(called), "{file}: no {called:?} in {found:?}");
    }
}

#[track_caller]
fn has_exercisms_form(file: &str) {
    judged("right", "potter", file, &["--strict"]);
    judged("right", "diamond", file, &["--strict"]);
}

#[test]
#[ignore = "needs python"]
fn python() {
    has_exercisms_form("python/exercism.py");
    all_right(&[
        ("potter", "python/from_zero.py", "titles 0 to 4; euros"),
        ("potter", "python/counts.py", "best_price(...); a list of five counts; euros"),
        ("potter", "python/mapping.py", "Till.checkout(...); a map from title to count"),
        ("potter", "python/constructor.py", "Basket(...), then amount; the books one by one"),
        ("potter", "python/adding.py", "then pay; the books one by one; titles \"Stone\""),
        ("potter", "python/records.py", "books that are objects"),
        ("potter", "python/among_tests.py", "price(...); a list of titles"),
        ("potter", "python/printing.py", "euros printed"),
        ("bowling", "python/module_state.py", "roll(...), then score"),
        ("diamond", "python/constructor.py", "Diamond(...); a capital letter; rows returned; `-`"),
        ("diamond", "python/printing.py", "show(...); a small letter; rows printed"),
        ("diamond", "python/script.py", "given standard input"),
    ]);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    has_exercisms_form("javascript/exercism.js");
    all_right(&[
        ("potter", "javascript/bundled.js", "addBook(...) on a new Basket, then total"),
        ("potter", "javascript/common.cjs", "checkout(...)"),
        ("potter", "javascript/no_export.cjs", "Shop.price(...)"),
        ("diamond", "javascript/common.cjs", "then print; a capital letter; rows printed"),
        ("diamond", "javascript/script.cjs", "given standard input"),
    ]);
    assert_eq!(
        judged("slow", "potter", "javascript/recurses.js", &[])["limit"]["resource"],
        "stack"
    );
}

#[test]
#[ignore = "needs ruby"]
fn ruby() {
    has_exercisms_form("ruby/exercism.rb");
    all_right(&[
        ("potter", "ruby/objects.rb", "then total; the books one by one; titles Book(1)"),
        ("diamond", "ruby/objects.rb", "Diamond(...)"),
        ("diamond", "ruby/mixin.rb", "print_diamond(...) of a new PrintDiamond"),
    ]);
    let extension = judged("wrong", "leap-year", "ruby/extension.rb", &[]);
    assert!(extension["counterexample"]["test"].as_str().unwrap().contains("00.leap_year?"));
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    has_exercisms_form("java/Exercism.java");
    all_right(&[
        ("potter", "java/AmongTests.java", "AmongTests.price(...)"),
        ("diamond", "java/Script.java", "given standard input"),
    ]);
    assert_eq!(judged("wrong", "potter", "java/shop/Cart.java", &[])["diagnosis"], "greedy");
}

#[test]
#[ignore = "needs go"]
fn go() {
    has_exercisms_form("go/exercism.go");
    all_right(&[
        ("potter", "go/program.go", "Add(...) on a new Cart, then Total"),
        ("diamond", "go/program.go", "printDiamond(...); a capital letter; rows printed"),
    ]);
}

#[test]
fn a_rust_program_is_reached_past_its_main() {
    all_right(&[("diamond", "rust/binary.rs", "draw(...); a capital letter; rows printed")]);
}

#[test]
#[ignore = "needs time for five builds with rustc"]
fn rust() {
    has_exercisms_form("rust/exercism.rs");
    all_right(&[("potter", "rust/binary.rs", "quote(...) of a new Shop")]);
    let panicked = judged("wrong", "potter", "rust/unruly.rs", &["--call", "panics"]);
    assert_eq!(panicked["counterexample"]["error"], "failed with panic: three is a crowd");
    let overflowed = judged("slow", "potter", "rust/unruly.rs", &["--call", "recurses"]);
    assert_eq!(
        overflowed["limit"],
        json!({ "resource": "stack", "size": 17, "words": "17 books" })
    );
}

#[test]
#[ignore = "needs python"]
fn a_doubt_is_told_with_the_flag_that_settles_it() {
    check("potter", "python/from_zero.py", &[]).exits(0).prints("`--titles 1-5`");
    let insisted = judged("wrong", "potter", "python/from_zero.py", &["--titles", "1-5"]);
    assert_eq!(insisted["counterexample"]["input"], json!([5]));

    let report = judged("right", "potter", "python/two_attempts.py", &[]);
    assert!(report["doubts"][0].as_str().unwrap().contains("`--call first_price`"));
    judged("wrong", "potter", "python/two_attempts.py", &["--call", "first_price"]);
}

#[test]
#[ignore = "needs python"]
fn a_wrong_solution_is_judged_under_the_titles_that_suit_it_best() {
    let report = judged("wrong", "potter", "python/from_zero_and_wrong.py", &[]);
    assert_eq!(report["counterexample"]["input"].as_array().unwrap().len(), 9);
    assert_eq!(report["diagnosis"], "patched-totals");
    assert!(report["doubts"][0].as_str().unwrap().contains("titles 0 to 4"));
}

#[test]
#[ignore = "needs python"]
fn strict_asks_for_exercisms_form() {
    check("potter", "python/among_tests.py", &["--strict"])
        .exits(1)
        .prints("a whole number of cents");
    check("diamond", "python/constructor.py", &["--strict"]).exits(1).prints("`--strict`");
    check("potter", "python/unruly.py", &["--strict", "--call", "recurses"])
        .exits(1)
        .prints("slow");
}

#[test]
#[ignore = "needs go, java, kotlinc and ruby"]
fn an_extension_may_be_in_capitals() {
    let folder = tempfile::tempdir().unwrap();
    for (file, name) in [
        ("go/diamond.go", "diamond.GO"),
        ("java/DiamondPrinter.java", "DiamondPrinter.JAVA"),
        ("kotlin/Diamond.kt", "Diamond.KT"),
        ("ruby/diamond.rb", "diamond.RB"),
    ] {
        let copy = folder.path().join(name);
        fs::copy(repository("tests/fixtures/languages/solutions").join(file), &copy).unwrap();
        with_verdict("right", bunkai(["check", "diamond", copy.to_str().unwrap(), "--json"]));
    }
}
