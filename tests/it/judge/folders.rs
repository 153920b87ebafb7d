//! A project's folder in the place of a file, and the adapter that ends the guessing.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::with_verdict;
use crate::support::{Ran, command, run};

const LEAP: &str =
    "def is_leap(year):\n    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\n";
const JULIAN: &str = "def is_leap(year):\n    return year % 4 == 0\n";

pub struct Project(TempDir);

impl Project {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn holds(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    pub fn bunkai(&self, args: &[&str]) -> Ran {
        run(command(args).current_dir(&self.0))
    }

    #[track_caller]
    fn is(&self, verdict: &str) -> Value {
        with_verdict(verdict, self.bunkai(&["check", "leap-year", "--json"]))
    }
}

#[test]
fn a_folder_with_no_source_says_so() {
    let project = Project::of(&[("notes.txt", ""), ("node_modules/a/index.js", "")]);
    project.bunkai(&["check", "potter"]).refuses("has no source file in");
}

#[test]
#[ignore = "needs python"]
fn tests_build_output_and_other_katas_are_left_out() {
    let project = Project::of(&[
        ("tests/test_leap.py", &format!("import calendar_rules\n{JULIAN}")),
        (".venv/lib/leap.py", JULIAN),
        ("build/leap.py", JULIAN),
        ("src/bowling.py", "def score(rolls):\n    return sum(rolls)\n"),
        ("src/calendar_rules.py", LEAP),
    ]);
    assert_eq!(project.is("right")["file"], "src/calendar_rules.py");
    assert_eq!(fs::read_dir(project.0.path().join("src")).unwrap().count(), 2);
}

#[test]
#[ignore = "needs python"]
fn a_solution_is_found_among_its_own_tests() {
    assert_eq!(Project::of(&[("test_leap.py", JULIAN)]).is("wrong")["file"], "test_leap.py");
}

#[test]
#[ignore = "needs python"]
fn two_solutions_get_a_question_even_if_one_is_a_stub() {
    for other in [LEAP, JULIAN, "# Unlike monday.py\ndef is_leap(year):\n    return False\n"] {
        let report = Project::of(&[("monday.py", LEAP), ("friday.py", other)]).is("unusable");
        let question = report["reason"].as_str().unwrap();
        assert!(question.contains("friday.py") && question.contains("monday.py"), "{report}");
    }
}

#[test]
#[ignore = "needs python and node"]
fn a_solution_in_a_second_language_gets_the_question_too() {
    let leap = "function isLeap(year) { return year % (year % 100 ? 4 : 400) === 0; }";
    for other in ["friday/year.js", "year.spec.js"] {
        let report = Project::of(&[("leap-year/year.py", LEAP), (other, leap)]).is("unusable");
        assert!(report["reason"].as_str().unwrap().contains(other), "{report}");
    }
}

#[test]
#[ignore = "needs python"]
fn the_entry_that_the_tests_call_excuses_one_that_is_left_over() {
    let left_over = LEAP.replace("is_leap", "leap").replace("0)\n", "0) and year != 2404\n");
    let project = Project::of(&[("year.py", &(left_over + &LEAP.replace("is_leap", "gregory")))]);
    project.is("wrong");
    project.write("test_year.py", "from year import gregory\nassert gregory(2000)\n");
    assert!(project.is("right")["doubts"].to_string().contains("--call leap"));
}

#[test]
#[ignore = "needs python"]
fn of_a_whole_and_its_part_the_whole_is_judged() {
    let mended = "from julian import is_leap as quarter\n\n\
        def is_leap(year):\n    return quarter(year) and (year % 100 != 0 or year % 400 == 0)\n";
    let spoilt =
        "import rules\n\ndef is_leap(year):\n    return rules.is_leap(year) and year < 2200\n";
    let right = Project::of(&[("julian.py", JULIAN), ("year.py", mended)]).is("right");
    let wrong = Project::of(&[("rules.py", LEAP), ("year.py", spoilt)]).is("wrong");
    assert_eq!([&right["file"], &wrong["file"]], ["year.py", "year.py"]);
}

#[test]
#[ignore = "needs python"]
fn a_part_is_not_blamed_and_an_adapter_reaches_the_whole() {
    let whole = "import julian\n\ndef leap(options):\n    year = options['anno']\n    \
        return julian.is_leap(year) and (year % 100 != 0 or year % 400 == 0)\n";
    let project =
        Project::of(&[("julian.py", JULIAN), ("year.py", whole), ("test_it.py", "import year\n")]);
    assert!(project.is("unusable")["help"].as_str().unwrap().contains("bunkai adapter leap-year"));

    project.bunkai(&["adapter", "leap-year"]).exits(0).prints("bunkai_adapter.py");
    assert!(project.is("unusable")["help"].as_str().unwrap().contains("bunkai_adapter.py"));
    let guess = fs::read_to_string(project.0.path().join("bunkai_adapter.py")).unwrap();
    project.write("bunkai_adapter.py", &guess.replace("leap(year)\n", "leap({'anno': year})\n"));
    assert_eq!(project.is("right")["file"], "bunkai_adapter.py");
    project.bunkai(&["check", "leap-year", "year.py"]).exits(0);
    project.bunkai(&["check", "leap-year", "julian.py"]).exits(1);
    project.bunkai(&["adapter", "leap-year", "year.py"]).refuses("never overwrites");
}
