//! The test that a report offers is run for real: it fails on the wrong solution, and passes on a
//! right one.

use std::fs;
use std::process::Command;

use super::{fixture, judged};
use crate::support::{repository, run};

struct Project<'a> {
    language: &'a str,
    wrong: &'a str,
    right: &'a str,
    /// The name under which the solution is copied.
    solution: &'a str,
    /// The test file's name, and its text around `TEST`.
    test_file: (&'a str, &'a str),
    /// A shell command that runs the test.
    runner: &'a str,
}

impl Project<'_> {
    fn goes_from_red_to_green(&self, katas: &[&str]) {
        for kata in katas {
            let report = judged("wrong", kata, &format!("{}/{}", self.language, self.wrong), &[]);
            let test = report["counterexample"]["test"].as_str().unwrap();
            assert_eq!(
                self.run(test, self.right).0,
                Some(0),
                "{test}\n{}",
                self.run(test, self.right).1
            );
            assert_ne!(self.run(test, self.wrong).0, Some(0), "{test}");
        }
    }

    fn run(&self, test: &str, solution: &str) -> (Option<i32>, String) {
        let (from, folder) = (repository(&fixture(self.language)), tempfile::tempdir().unwrap());
        for file in fs::read_dir(&from).unwrap().flatten() {
            if file.file_name().to_string_lossy().to_lowercase().starts_with("pricing.") {
                fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
            }
        }
        fs::copy(from.join(solution), folder.path().join(self.solution)).unwrap();
        let (name, frame) = self.test_file;
        fs::write(folder.path().join(name), frame.replace("TEST", &test.replace('\n', "\n    ")))
            .unwrap();
        let ran = run(Command::new("sh").args(["-c", self.runner]).current_dir(&folder));
        (ran.code, ran.stdout + &ran.stderr)
    }
}

const BOTH: &[&str] = &["potter", "diamond"];

#[test]
#[ignore = "needs pytest"]
fn python() {
    // The tests that lie beside the solution are pytest's, and so is the one to paste.
    let frame = "from solution import *\nTEST\n";
    let project = Project {
        language: "python",
        wrong: "stub.py",
        right: "exercism.py",
        solution: "solution.py",
        test_file: ("test_pasted.py", frame),
        runner: "pytest",
    };
    project.goes_from_red_to_green(BOTH);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let frame = "import assert from 'node:assert'; import { test } from 'node:test';
        import { cost, rows } from './solution.mjs'; TEST";
    let project = Project {
        language: "javascript",
        wrong: "wrong.js",
        right: "exercism.js",
        solution: "solution.mjs",
        test_file: ("pasted.mjs", frame),
        runner: "node pasted.mjs",
    };
    project.goes_from_red_to_green(BOTH);
}

#[test]
#[ignore = "needs ruby and minitest"]
fn ruby() {
    let frame =
        "require 'minitest/autorun'; require './solution'\nclass T < Minitest::Test\nTEST\nend";
    let project = Project {
        language: "ruby",
        wrong: "wrong.rb",
        right: "exercism.rb",
        solution: "solution.rb",
        test_file: ("pasted.rb", frame),
        runner: "ruby pasted.rb",
    };
    project.goes_from_red_to_green(BOTH);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let frame = "import java.util.*; @interface Test {} class Pasted { TEST
        void assertEquals(Object expected, Object actual) { assert expected.equals(actual); }
        void assertEquals(double a, double b, double margin) { assert Math.abs(a - b) < margin; }
        public static void main(String[] unused) throws Exception {
            for (var it : Pasted.class.getDeclaredMethods())
                if (it.getParameterCount() == 0) it.invoke(new Pasted());
        } }";
    let project = Project {
        language: "java",
        wrong: "Wrong.java",
        right: "Exercism.java",
        solution: "Solution.java",
        test_file: ("Pasted.java", frame),
        runner: "javac *.java && java -ea Pasted",
    };
    project.goes_from_red_to_green(BOTH);
}

#[test]
#[ignore = "needs go"]
fn go() {
    let frame = "package katas\nimport (\"fmt\"; \"testing\")\nvar _ = fmt.Sprint\nTEST\n";
    let project = Project {
        language: "go",
        wrong: "wrong.go",
        right: "exercism.go",
        solution: "solution.go",
        test_file: ("pasted_test.go", frame),
        runner: "go test solution.go pasted_test.go",
    };
    project.goes_from_red_to_green(BOTH);
}

#[test]
#[ignore = "needs time for six builds with rustc"]
fn rust() {
    let project = Project {
        language: "rust",
        wrong: "wrong.rs",
        right: "exercism.rs",
        solution: "solution.rs",
        test_file: ("pasted.rs", "include!(\"solution.rs\");\nTEST"),
        runner: "rustc --edition 2021 --test pasted.rs && ./pasted",
    };
    project.goes_from_red_to_green(BOTH);
}
