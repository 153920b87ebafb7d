//! `bunkai cases`: the suite, and the audit of other suites.

use serde_json::{Value, json};

use crate::support::{Ran, bunkai, exercism_file};

fn audit(kata: &str, text: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    bunkai(["cases", kata, "--json", "--audit", file.path().to_str().unwrap()])
}

fn basket(books: &[u8], cents: i64) -> Value {
    json!({ "description": "a basket", "input": { "basket": books }, "expected": cents })
}

fn passing_faults(audit: &Ran) -> Vec<String> {
    let faults = audit.json()["passing_faults"].as_array().unwrap().clone();
    faults.iter().map(|fault| fault["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_suite_is_short_and_passes_its_own_audit() {
    for kata in ["diamond", "potter", "grid"] {
        let suite = bunkai(["cases", kata, "--json"]).exits(0);
        let cases = suite.json()["cases"].as_array().unwrap().len();
        assert!((4..=15).contains(&cases), "{kata}: {cases}");
        assert_eq!(audit(kata, &suite.stdout).exits(0).json()["cases"], cases);
    }
}

#[test]
fn tests_that_stop_at_c_let_a_hard_coded_diamond_through() {
    let c = json!({ "input": { "letter": "C" }, "expected": ["  A  ", " B B ", "C   C", " B B ", "  A  "] });
    let audit = audit("diamond", &json!({ "cases": [c] }).to_string()).exits(1);
    assert_eq!(passing_faults(&audit), ["hard-coded"]);
    assert_eq!(audit.json()["passing_faults"][0]["add"]["input"]["letter"], "D");
}

#[test]
fn a_wrong_expected_value_is_listed_and_lets_greedy_through() {
    let group =
        json!({ "description": "a group", "cases": [basket(&[1, 1, 2, 2, 3, 3, 4, 5], 5160)] });
    let audit = audit("potter", &json!({ "cases": [group] }).to_string()).exits(1);
    assert_eq!(audit.json()["wrong"][0]["right"]["expected"], 5120);
    assert!(passing_faults(&audit).contains(&"greedy".into()));
}

#[test]
fn a_reimplemented_case_is_left_out() {
    let old = json!({ "uuid": "1", "input": { "letter": "A" }, "expected": ["wrong"] });
    let new = json!({ "reimplements": "1", "input": { "letter": "A" }, "expected": ["A"] });
    let audit = audit("diamond", &json!({ "cases": [old, new] }).to_string()).json();
    assert_eq!((&audit["cases"], &audit["wrong"]), (&json!(1), &json!([])));
}

#[test]
fn a_bad_file_is_refused_with_cause_and_place() {
    audit("potter", &format!("{{\"cases\": [\n{}]}}", basket(&[6], 800)))
        .refuses("no title 6")
        .complains(":2:");
    audit("potter", "{\"cases\": [{\"description\": \"lone\"}]}").refuses("case 1 needs both");
    audit("potter", &json!({ "cases": [basket(&[1; 200], 160_000)] }).to_string()).exits(1);
    audit("potter", &json!({ "cases": [basket(&[1; 201], 160_800)] }).to_string())
        .refuses("at most 200 books");
    audit("potter", "{}").refuses("no list of \"cases\"");
    audit("diamond", "").refuses("EOF");
}

#[test]
#[ignore = "needs Exercism's data in ../shared"]
fn exercisms_cases_let_three_potter_faults_through_and_no_diamond_fault() {
    let audit =
        |kata| bunkai(["cases", kata, "--json", "--audit", exercism_file(kata).to_str().unwrap()]);
    assert_eq!(
        passing_faults(&audit("book-store").exits(1)),
        ["capped-greedy", "faulty-swap", "patched-totals"]
    );
    audit("diamond").exits(0);
}

#[test]
fn a_whole_number_may_be_written_with_decimals() {
    let case = |books, cents| json!({ "input": { "basket": books }, "expected": cents });
    let cases = json!({ "cases": [case(vec![], 0.0), case(vec![1.0, 2.0], 1520.0)] });
    let audit = audit("potter", &cases.to_string()).exits(1).json();
    assert_eq!((&audit["cases"], &audit["wrong"]), (&json!(2), &json!([])));
}
