//! `bunkai audit`: a learner's own tests against the right answer, the faults and the slips.

mod build_tools;
mod findings;
mod languages;
mod manners;
mod watching;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use indexmap::IndexSet;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, command, repository, run};

/// A right Potter solution in Python, for tests that begin with [`IMPORTS`].
const RIGHT: &str = "
def price(books):
    a, b, c, d, e = sorted((books.count(title) for title in set(books) | {'-a', '-b', '-c', '-d', '-e'}), reverse=True)[:5]
    return (800 * (a - b) + 1520 * (b - c) + 2160 * (c - d) + 2560 * (d - e) + 3000 * e - 40 * min(e, c - d)) / 100
";
const STUB: &str = "def price(books):\n    raise NotImplementedError\n";
const IMPORTS: &str =
    "import unittest\nfrom potter import *\n\nclass PotterTest(unittest.TestCase):\n";

struct Project(TempDir);

impl Project {
    fn of(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::Builder::new().prefix("my kata ").tempdir().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        project
    }

    /// With a test for each of these statements, named `test_0` and so on.
    fn potter(solution: &str, statements: &[&str]) -> Self {
        let test =
            |(number, statement)| format!("    def test_{number}(self):\n        {statement}\n");
        let tests =
            IMPORTS.to_owned() + &String::from_iter(statements.iter().enumerate().map(test));
        Self::of(&[("potter.py", solution), ("test_potter.py", &tests)])
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    fn borrow_node_modules(&self) {
        run(Command::new("ln").arg("-s").arg(repository("node_modules")).arg(self.path("")))
            .exits(0);
    }

    fn bunkai(&self, args: &[&str]) -> Ran {
        run(command(args).current_dir(self.0.path()))
    }

    #[track_caller]
    fn audit(&self, kata: &str, verdict: &str) -> Value {
        let ran = self.bunkai(&["audit", kata, "--json"]);
        assert_eq!(ran.json()["verdict"], verdict, "{kata}: {ran:?}");
        ran.exits(i32::from(verdict != "thorough") + i32::from(verdict == "unusable")).json()
    }

    /// The suggested tests go at the end of `file`, or of the class or the block that it ends with.
    #[track_caller]
    fn becomes_thorough(&self, kata: &str, file: &str) {
        let report = self.audit(kata, "weak");
        let additions =
            [&report["missed"], &report["slips"]["add"]].map(|it| it.as_array().unwrap());
        let tests = additions.into_iter().flatten().map(|it| it["test"].as_str().unwrap());
        let tests = Vec::from_iter(IndexSet::<&str>::from_iter(tests)).join("\n\n");
        let text = self.read(file);
        let indent = if text.contains("unittest.TestCase") { "\n    " } else { "\n" };
        let ends_a_class =
            [".java", ".kt", ".cs", ".php", ".rb"].iter().any(|it| file.ends_with(it));
        let end = if ends_a_class { text.trim_end().rfind('\n').unwrap() } else { text.len() };
        let added = format!("\n{tests}").replace('\n', indent);
        self.write(file, &format!("{}{added}{}\n", &text[..end], &text[end..]));
        assert_eq!(self.audit(kata, "thorough")["red"], Value::Array(Vec::new()));
    }
}

fn missed(report: &Value) -> IndexSet<&str> {
    report["missed"].as_array().unwrap().iter().map(|it| it["fault"].as_str().unwrap()).collect()
}
