//! Solutions behind `--`, with and without `--lines`.

use serde_json::{Value, json};

use super::{fixture, with_verdict};
use crate::support::{BUNKAI, Ran, bunkai, command, run};

const RIGHT: &str = "40";
/// Of up to 16 books.
const COUNT_PATTERNS: u64 = 508;
const GREEDY: &str = "0";

fn potter_by_line(saving: &str, flags: &[&str]) -> Ran {
    let solution = ["--lines", "--", "sh", &fixture("commands/potter.sh"), saving];
    run(command([&["check", "potter"], flags, &solution].concat()).env("BY_LINE", "1"))
}

#[track_caller]
fn shell(verdict: &str, arguments: &[&str], script: &str) -> Value {
    let solution = ["--json", "--", "sh", "-c", script, BUNKAI];
    with_verdict(verdict, bunkai([&["check"], arguments, &solution].concat()))
}

#[test]
fn a_right_solution_by_line_has_no_counterexample() {
    let report = with_verdict("right", potter_by_line(RIGHT, &["--json"]));
    assert!(report["cases"].as_u64().unwrap() > COUNT_PATTERNS, "{report}");
    assert_eq!([&report["diagnosis"], &report["counterexample"]], [&Value::Null; 2]);
}

#[test]
#[ignore = "needs seconds to start a process for each basket"]
fn a_right_command_is_asked_every_pattern_of_counts() {
    let command = ["check", "potter", "--json", "--", "sh", &fixture("commands/potter.sh"), RIGHT];
    let report = with_verdict("right", bunkai(command));
    assert!(report["cases"].as_u64().unwrap() > COUNT_PATTERNS, "{report}");
}

#[test]
fn a_greedy_command_gets_the_famous_basket_and_its_diagnosis() {
    let script = fixture("commands/potter.sh");
    let report = with_verdict(
        "wrong",
        bunkai(["check", "book-store", "--json", "--", "sh", &script, GREEDY]),
    );
    let found = &report["counterexample"];
    assert_eq!(report["diagnosis"], "greedy");
    assert_eq!(found["input"], json!([1, 1, 2, 2, 3, 3, 4, 5]));
    assert_eq!([&found["got"], &found["expected"]], ["51.60", "51.20"]);
    assert_eq!(found["test"], format!("sh {script} 0 1 1 2 2 3 3 4 5"));
    assert_eq!(report.get("hint"), None);
}

#[test]
fn how_to_mend_it_is_told_on_request() {
    potter_by_line(GREEDY, &["--hint"])
        .exits(1)
        .prints("For 2 copies of book 1, 2 of book 2")
        .prints("the cheapest grouping  51.20")
        .prints("Hint:");
}

#[test]
fn bunkais_own_diamond_is_right_but_only_padded_is_it_strictly_so() {
    shell("right", &["diamond"], r#""$0" diamond "$1" --fill ."#);
    let unpadded = shell("wrong", &["diamond", "--strict"], r#""$0" diamond "$1""#);
    assert_eq!(unpadded["counterexample"]["input"], "B");
}

#[test]
fn leading_spaces_are_never_trimmed() {
    let report = shell("wrong", &["diamond"], r#""$0" diamond "$1" | sed 's/^/ /'"#);
    assert_eq!(report["diagnosis"], "extra-margin");
}

#[test]
#[ignore = "needs seconds of waiting"]
fn a_program_that_holds_back_its_lines_is_still_right() {
    let report = shell("right", &["diamond", "--lines"], r#""$0" diamond --json "$(tr -d '"')""#);
    assert!(report["doubts"][0].as_str().unwrap().contains("flush the output"));
}

#[test]
#[ignore = "needs seconds to start a solver for each grid"]
fn a_solver_of_grids_is_measured_against_the_shortest() {
    let exact = shell("right", &["grid"], r#""$0" grid solve "$1" --json"#);
    assert_eq!(exact["moves"]["made"], exact["moves"]["shortest"]);

    let detour = r#"echo P1XO@a:rev P1XO@a; "$0" grid solve "$1" --json | sed 's/.*"moves":.\([^]]*\).*/\1/' | tr -d '"'"#;
    let longer = shell("right", &["grid"], detour);
    assert_eq!(longer["moves"]["shortest"], exact["moves"]["shortest"]);
    assert_eq!(longer["moves"]["grids_solved_shortest"], 0);
}

#[test]
fn moves_must_be_legal_and_leave_no_smell() {
    let idle = shell("wrong", &["grid", "--lines"], "while read -r _; do echo []; done");
    assert!(idle["counterexample"]["fault"].as_str().unwrap().contains("basement"), "{idle}");
    let illegal = shell("wrong", &["grid"], "echo R1XX@a");
    assert!(illegal["counterexample"]["fault"].as_str().unwrap().contains("move 1"), "{illegal}");
}

#[test]
fn a_command_that_never_answers_is_unusable() {
    let report = shell("unusable", &["potter"], "echo 'no such file' >&2; exit 9");
    assert!(report["reason"].as_str().unwrap().contains("exited with code 9: no such file"));
}

#[test]
fn a_solutions_words_cannot_steer_the_terminal() {
    let ran = bunkai(["check", "diamond", "--", "sh", "-c", r"printf 'A\033[2J\n'"]);
    assert!(!ran.exits(1).stdout.contains('\x1b'));
}
