//! How an audit behaves: what it shows, what it refuses, and what it leaves behind.

use std::fs;

use super::{Project, RIGHT, missed};
use crate::support::repository;

const ONE_BOOK: &str = "self.assertEqual(price([1]), 8)";

#[test]
fn a_place_that_holds_no_project_is_unusable() {
    let project = Project::of(&[]);
    project.bunkai(&["audit", "potter", "elsewhere"]).refuses("elsewhere is not a folder");
    let outside = repository("Cargo.toml").display().to_string();
    project.bunkai(&["audit", "potter", &outside]).refuses("is not in the current folder");
    assert!(project.audit("potter", "unusable")["help"].is_string());
}

#[test]
#[ignore = "needs Python"]
fn a_folder_that_shows_no_way_to_run_its_tests_is_unusable() {
    Project::of(&[("potter.py", RIGHT)])
        .bunkai(&["audit", "potter"])
        .refuses("do not show how its tests are run")
        .complains("after `--`");
}

#[test]
#[ignore = "needs Python"]
fn of_two_solutions_the_one_that_is_named_is_audited() {
    let second = "import potter2; self.assertEqual(potter2.price([1, 1]), 16)";
    let project = Project::potter(RIGHT, &[ONE_BOOK, second]);
    project.write("potter2.py", RIGHT);
    project.bunkai(&["audit", "potter"]).refuses("more than one solution");
    let catches_lost_copies = |file| {
        let report = project.bunkai(&["audit", "potter", file, "--json"]).exits(1).json();
        !missed(&report).contains("lost-copies")
    };
    assert_eq!(["potter.py", "potter2.py"].map(catches_lost_copies), [false, true]);
}

#[test]
#[ignore = "needs Python"]
fn tests_that_cannot_be_audited_get_the_cause() {
    let refuses = |solution, statement, cause| {
        Project::potter(solution, &[statement]).bunkai(&["audit", "potter"]).refuses(cause)
    };
    refuses(RIGHT, "(", "the tests did not run");
    refuses(RIGHT, "price([1]); open('once', 'x')", "but not a second time");
    refuses(RIGHT, "pass", "no test calls the solution's entry");
    let skipping = Project::potter(RIGHT, &["pass", "self.skipTest('later'); price([1])"]);
    skipping.bunkai(&["audit", "potter"]).refuses("but the runner skipped 1 test");
    refuses(RIGHT, "price(list('abcdefg'))", "cannot read 1 call");
    refuses(
        &RIGHT.replace("return (", "print((").replace("/ 100", "/ 100)"),
        "price([1])",
        "prints its answer",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_frame_that_adds_up_its_pins_is_not_taken_for_a_game() {
    let frame = "class Frame:\n    pins = 0\n\n    def add(self, pins):\n        self.pins += pins\n\n    \
        def total_of_points(self):\n        return self.pins\n\n    def is_strike(self):\n        return self.pins == 10\n";
    let test =
        "from frame import Frame\n\ndef test_new():\n    assert Frame().total_of_points() == 0\n";
    let project = Project::of(&[("frame.py", frame), ("test_frame.py", test)]);
    for command in ["audit", "check"] {
        project.bunkai(&[command, "bowling", "."]).refuses("may be only a part");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_record_with_no_language_and_no_command_is_refused() {
    let project = Project::of(&[]);
    project.bunkai(&["start", "leap-year", ".", "--lang", "python"]).exits(0);
    let mut settings: serde_json::Value = project.read(".bunkai/record.json").parse().unwrap();
    settings["language"].take();
    project.write(".bunkai/record.json", &settings.to_string());
    project.bunkai(&["audit", "leap-year"]).refuses("the test command is empty");
}

#[test]
#[ignore = "needs Python"]
fn each_level_shows_more() {
    let project = Project::potter(RIGHT, &[ONE_BOOK]);
    let shown = |level| project.bunkai(&["audit", "potter", "--reveal", level]).exits(1).stdout;
    let signs = [
        "weak: Your 1 test catches 0 of 13",
        "def test_the_price_of_8_books",
        "greedy:",
        "by hand",
    ];
    for (levels, level) in (1..).zip(["verdict", "example", "diagnosis", "nudge"]) {
        let text = shown(level).replace('\n', " ");
        assert_eq!(signs.map(|it| text.contains(it)), [0, 1, 2, 3].map(|it| it < levels), "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn nothing_in_the_folder_is_written_even_by_the_solution() {
    let scribbles = format!("open(__file__ + '.log', 'w')\n{RIGHT}");
    let project = Project::potter(&scribbles, &[ONE_BOOK, "open('notes.txt', 'w')"]);
    project.audit("potter", "weak");
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 2);
    assert_eq!(project.read("potter.py"), scribbles);
}

#[cfg(unix)]
#[test]
#[ignore = "needs Node"]
fn a_runner_that_finds_the_project_by_its_own_place_finds_the_copy() {
    let runner =
        "const top = __dirname + '/../..'; require('fs').writeFileSync(top + '/coverage', '');
        require('assert')(require(top + '/leap').isLeap(1996));";
    let project = Project::of(&[
        ("leap.js", "exports.isLeap = function isLeap(year) { return year % 4 === 0; };"),
        ("node_modules/nx/nx.js", runner),
        ("node_modules/.bin/.keep", ""),
    ]);
    std::os::unix::fs::symlink("../nx/nx.js", project.path("node_modules/.bin/nx")).unwrap();
    project.bunkai(&["audit", "leap-year", "--", "node", "node_modules/.bin/nx"]).exits(1);
    assert!(!project.path("coverage").exists());
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn an_interrupt_ends_the_tests_and_removes_the_copies() {
    use std::process::Command;

    use crate::support::{command, run};

    let outside = Project::of(&[("temp/.keep", "")]);
    let note = format!(
        "import os, time; open({:?}, 'w').write(str(os.getpid())); time.sleep(600)",
        outside.path("pid")
    );
    let project = Project::potter(RIGHT, &[&note]);
    let mut audit = command(["audit", "potter"]);
    let mut audit =
        audit.arg(project.path("")).env("TMPDIR", outside.path("temp")).spawn().unwrap();
    while fs::read_to_string(outside.path("pid")).unwrap_or_default().is_empty() {
        assert!(audit.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let kill = |words: String| run(Command::new("sh").args(["-c", &format!("kill {words}")]));
    kill(format!("-INT {}", audit.id())).exits(0);
    assert_eq!(audit.wait().unwrap().code(), Some(130));
    kill(format!("-0 {}", outside.read("pid"))).exits(1);
    assert_eq!(fs::read_dir(outside.path("temp")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs Python"]
fn a_step_that_is_audited_from_watch_shows_in_the_review_of_its_bundle() {
    let project = Project::of(&[]);
    project.bunkai(&["start", "leap-year", ".", "--lang", "python"]).exits(0);
    project.write("leap_year.py", "def is_leap_year(year):\n    return True\n");
    project.bunkai(&["test"]).exits(0);
    project.write("keys", "t\nq\n");
    let mut watch = crate::support::command(["watch"]);
    watch.current_dir(project.path("")).stdin(fs::File::open(project.path("keys")).unwrap());
    crate::support::run(&mut watch).exits(0).prints("weak: Your 1 test catches");
    project.bunkai(&["export", "--bundle", "pair.bunkai"]).exits(0);
    project.bunkai(&["review", "pair.bunkai"]).prints("weak at step").prints("they catch 1 of 5");
    assert_eq!(
        project.bunkai(&["verdict", "--tests", "--json"]).exits(1).json()["audit"]["tests"],
        1
    );
}
