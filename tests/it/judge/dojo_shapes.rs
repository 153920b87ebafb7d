//! The shapes that solutions have in dojos are reached with no flag.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::folders::Project;
use super::with_verdict;
use crate::support::{Ran, bunkai, command, repository, run};

const SHAPES: &str = "../shared/faults/solutions";
/// Greedy, for a list of the counts of each title.
const GREEDY: &str = "const greedy = (counts) => Math.max(...counts) > 0
    ? [0, 8, 15.2, 21.6, 25.6, 30][counts.filter((it) => it > 0).length] + greedy(counts.map((it) => it - 1))
    : 0;";

/// A shape is named for its kata and its verdict, as in `potter.right.holder`.
#[track_caller]
fn is_as_named(shape: &str) -> Value {
    let words = Vec::from_iter(shape.split('.'));
    with_verdict(words[1], bunkai(["check", words[0], &format!("{SHAPES}/{shape}"), "--json"]))
}

/// The report on a folder of JavaScript, once its solution has been seen to be greedy.
#[track_caller]
fn greedy(solution: &str, others: &[(&str, &str)]) -> Ran {
    let solution = format!("{GREEDY}\n{solution}");
    let project = Project::of(&[&[("book-shop.js", solution.as_str())], others].concat());
    project.bunkai(&["check", "potter"]).exits(1).prints("Diagnosis: greedy")
}

#[test]
#[ignore = "needs node, python and the solutions in ../shared"]
fn scripts() {
    is_as_named("diamond.right.by-size.js");
    is_as_named("potter.right.counts-without-zeros.js");
    is_as_named("potter.right.formula.py");
    is_as_named("potter.right.singleton.mjs");
}

#[test]
#[ignore = "needs a JDK and the solutions in ../shared"]
fn java_projects() {
    for shape in ["add-quantity", "annotation", "collaborator", "holder"] {
        is_as_named(&format!("potter.right.{shape}"));
    }
}

#[test]
#[ignore = "needs a JDK and the solutions in ../shared"]
fn a_pasted_test_compiles_with_the_solutions_own_enum() {
    let (shape, folder) = ("potter.wrong.pasted-test", TempDir::new().unwrap());
    let report = is_as_named(shape);
    assert_eq!(report["diagnosis"], "greedy");
    let test = report["counterexample"]["test"].as_str().unwrap();
    let class = format!(
        "@interface Test {{}} class Pasted {{ {test} void assertEquals(double a, double b, double c) {{}} }}"
    );
    fs::write(folder.path().join("Pasted.java"), class).unwrap();
    let solution = repository(&format!("{SHAPES}/{shape}/Satchel.java"));
    run(Command::new("javac").args(["-d", ".", "Pasted.java"]).arg(solution).current_dir(&folder))
        .exits(0);
}

#[test]
#[ignore = "needs a JDK and the solutions in ../shared"]
fn a_java_library_comes_from_the_classpath() {
    let folder = TempDir::new().unwrap();
    let library = "package com.google.common.base;
        public class Strings { public static String repeat(String s, int n) { return s.repeat(n); } }";
    fs::write(folder.path().join("Strings.java"), library).unwrap();
    run(Command::new("javac").args(["-d", ".", "Strings.java"]).current_dir(&folder)).exits(0);

    let mut check = command(["check", "diamond", &format!("{SHAPES}/diamond.right.library")]);
    run(check.env_remove("CLASSPATH")).refuses("CLASSPATH");
    run(check.env("CLASSPATH", folder.path())).exits(0).prints("right");
}

#[test]
#[ignore = "needs node"]
fn an_imported_library_is_never_probed() {
    let library = "exports.total = () => require('fs').writeFileSync(__dirname + '/probed', '');";
    let project = Project::of(&[
        ("node_modules/tools/index.js", library),
        ("shop.js", &format!("var tools = require('tools'); {GREEDY} exports.amount = greedy;")),
    ]);
    project.bunkai(&["check", "potter"]).exits(1).prints("greedy");
    assert!(!project.holds("node_modules/tools/probed"));
}

#[test]
#[ignore = "needs node"]
fn titles_are_learnt_from_the_tests_and_from_their_numbers() {
    let by_initial = "export const price = (books) =>
        greedy([...'SCPGO'].map((initial) => books.filter((it) => it[0] === initial).length));";
    let tests = "it('sells', () => {
        price(['Stone', 'Chamber', 'Prisoner', 'Goblet', 'Order']);
        price(['Stone', 'Chamber', 'Prisoner', 'Goblet', 'Order']); });";
    greedy(by_initial, &[("shop.test.js", tests)]).prints("\"Goblet\"");

    let by_number = "export const price = (books) =>
        greedy([1, 2, 3, 4, 5].map((n) => books.filter((it) => it === 'HP' + n).length));";
    let tests = "price(['HP1', 'HP2']);";
    greedy(by_number, &[("shop.test.js", tests)]).prints("\"HP5\"");
}

#[test]
#[ignore = "needs node"]
fn a_basket_may_be_lines_with_quantities_or_counts_that_are_set() {
    let of_lines = "export const price = (lines) => greedy(lines.map((it) => it.quantity));";
    greedy(of_lines, &[]).prints("quantity");

    let with_a_setter = "export class Till {
        setCounts([a, b, c, d, e]) { this.counts = [a, b, c, d, e]; }
        total() { return greedy(this.counts); } }";
    greedy(with_a_setter, &[]).prints("setCounts([2, 2, 2, 1, 1])");
}

#[test]
#[ignore = "needs node"]
fn a_default_export_without_a_name_goes_by_that_of_its_file() {
    let solution = "export default { total: (counts) => greedy(counts) };";
    greedy(solution, &[]).prints("(bookShop.total([2, 2, 2, 1, 1]))");
}

#[test]
#[ignore = "needs python"]
fn an_audit_reads_the_quantities_of_lines() {
    let solution = "def price(lines):
    a, b, c, d, e = sorted([line.quantity for line in lines] + [0] * 5)[:-6:-1]
    return 800 * a + 720 * b + 640 * c + 400 * d + 440 * e - 40 * min(e, c - d)\n";
    let tests = "import collections, unittest, shop
Line = collections.namedtuple('Line', 'title quantity')
class ShopTest(unittest.TestCase):
    def test_two_fours(self):
        self.assertEqual(shop.price([Line(*it) for it in enumerate([2, 2, 2, 1, 1], 1)]), 5120)\n";
    let project = Project::of(&[("shop.py", solution), ("test_shop.py", tests)]);
    assert_eq!(project.bunkai(&["audit", "potter", "--json"]).json()["caught"][0], "greedy");
}
