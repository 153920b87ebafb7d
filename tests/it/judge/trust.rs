//! A verdict says no more than is known, and the evidence for it is true.

use serde_json::{Value, json};

use super::{check, judged, with_verdict};
use crate::support::{BUNKAI, bunkai};

const FILE: &str = "python/hard_to_judge.py";

#[track_caller]
fn called(verdict: &str, function: &str) -> Value {
    judged(verdict, "potter", FILE, &["--call", function])
}

fn observed(report: &Value) -> Value {
    report["observations"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
}

#[test]
#[ignore = "needs python"]
fn a_slow_solution_is_asked_first_what_exposes_the_known_faults() {
    assert_eq!(called("wrong", "slow_and_greedy")["diagnosis"], "greedy");
}

#[test]
#[ignore = "needs python"]
fn a_fault_that_cannot_be_ruled_out_leaves_it_undecided() {
    let report = called("undecided", "gives_up_early");
    assert!(report["reason"].as_str().unwrap().contains("11 books"), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs seconds of waiting"]
fn starting_up_is_not_solving() {
    // It starts far more slowly than a case may take, and more slowly still at C.
    let script = r#"sleep 0.4; test "$1" = C && sleep 0.6; "$0" diamond "$1""#;
    let flags = ["check", "diamond", "--json", "--timeout", "100ms", "--", "sh", "-c"];
    with_verdict("right", bunkai(flags.into_iter().chain([script, BUNKAI])));
}

#[test]
#[ignore = "needs python"]
fn a_convention_in_doubt_is_unusable_even_when_the_entry_is_named() {
    for function in ["as_a_formula_with_signs", "of_secret_titles", "refuses_other_titles"] {
        called("unusable", function);
    }
}

#[test]
#[ignore = "needs python"]
fn a_formula_is_worked_out_and_no_test_pretends_to_know_the_right_one() {
    let report = called("wrong", "as_a_formula");
    assert_eq!(report["diagnosis"], "greedy");
    assert_eq!(report["counterexample"]["test"], Value::Null);
}

#[test]
#[ignore = "needs python"]
fn a_constructor_that_is_given_the_input_too_is_blamed_only_for_a_proven_fault() {
    for class in ["TopUp", "WithVouchers"] {
        assert!(called("unusable", class).to_string().contains("had to guess"), "{class}");
    }
    assert_eq!(called("wrong", "NamedShop")["diagnosis"], "greedy");
}

#[test]
#[ignore = "needs Python and PHP"]
fn a_stub_is_credited_with_no_other_rules_and_no_answer_in_its_argument() {
    for language in ["python", "php"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_str().unwrap();
        bunkai(["start", "mars-rover", path, "--lang", language]).exits(0);
        let ran = bunkai(["check", "mars-rover", path]).exits(1).prints("it gave no position");
        assert!(!ran.stdout.contains("version") && !ran.stdout.contains("right for"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs python"]
fn a_getter_is_not_taken_for_a_poor_solution() {
    judged("unusable", "fizzbuzz", "python/referee.py", &[]);
}

#[test]
#[ignore = "needs python"]
fn a_helper_is_not_blamed_in_the_place_of_the_files_own_class() {
    judged("unusable", "bowling", "python/scoresheet.py", &[]);
    judged("wrong", "bowling", "python/scoresheet.py", &["--call", "PinCounter"]);
}

#[test]
#[ignore = "needs python"]
fn a_diagnosis_looks_through_kept_state_and_crashes() {
    let report = called("wrong", "remembers_its_discount");
    assert_eq!(
        (observed(&report), &report["diagnosis"]),
        (json!(["remembers"]), &json!("whole-basket"))
    );
    assert_eq!(called("wrong", "swaps_once_or_crashes")["diagnosis"], "faulty-swap");
}

#[test]
#[ignore = "needs python"]
fn a_diagnosis_looks_through_another_table_of_prices() {
    let report = called("wrong", "one_set_at_other_rates");
    assert_eq!(report["diagnosis"], "one-set");
    assert!(report["behaviour"].as_str().unwrap().contains("15% off a set of 4"), "{report}");
}

#[test]
#[ignore = "needs python"]
fn chance_is_not_taken_for_order_or_titles() {
    assert_eq!(observed(&called("wrong", "sometimes_dearer")), json!(["varies"]));
}

#[test]
#[ignore = "needs python"]
fn where_no_model_fits_it_says_how_far_the_solution_is_right() {
    let text = check("potter", FILE, &["--call", "odd_with_two_sets"]).exits(1).stdout;
    assert!(text.replace('\n', " ").contains("left over, but not for several sets"), "{text}");
}

#[test]
#[ignore = "needs python and the solutions in ../shared"]
fn the_wider_families_are_named() {
    let faults = [
        ("first-met-titles", "fixed-titles"),
        ("leftovers-once", "lost-copies"),
        ("swap-repeats", "faulty-swap"),
    ];
    for (shape, fault) in faults {
        let file = format!("../shared/faults/solutions/potter.wrong.{shape}.py");
        assert_eq!(
            with_verdict("wrong", bunkai(["check", "potter", &file, "--json"]))["diagnosis"],
            fault
        );
    }
}
