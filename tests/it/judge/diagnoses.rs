//! Each modelled fault, written again as a learner would, gets its name and its smallest input.

use serde_json::{Value, json};

use super::{check, judged};

fn diagnosed(kata: &str, id: &str) -> Value {
    let mut report = judged("wrong", kata, &format!("faults/{}.py", id.replace('-', "_")), &[]);
    assert_eq!(report["diagnosis"], id, "{report}");
    report["counterexample"].take()
}

#[test]
#[ignore = "needs python"]
fn every_potter_fault_is_named() {
    let faults = [
        ("greedy", 8, "51.60", "51.20"),
        ("one-set", 4, "31.20", "30.40"),
        ("whole-basket", 3, "22.80", "23.20"),
        ("capped-greedy", 13, "81.60", "81.20"),
        ("book-by-book", 8, "51.60", "51.20"),
        ("fixed-titles", 8, "51.60", "51.20"),
        ("impossible-sets", 7, "51.20", "52.00"),
        ("faulty-swap", 16, "102.80", "102.40"),
        ("patched-totals", 9, "59.60", "59.20"),
        ("wrong-rates", 4, "27.20", "25.60"),
    ];
    for (id, books, got, expected) in faults {
        let found = diagnosed("potter", id);
        assert_eq!(found["input"].as_array().unwrap().len(), books, "{id}: {found}");
        assert_eq!([&found["got"], &found["expected"]], [got, expected], "{id}");
    }
}

#[test]
#[ignore = "needs python"]
fn every_diamond_fault_is_named() {
    for (id, letter) in [("hard-coded", "D"), ("extra-margin", "A"), ("inner-gap", "C")] {
        assert_eq!(diagnosed("diamond", id)["input"], letter);
    }
}

#[test]
#[ignore = "needs python"]
fn a_wrong_diamond_stands_beside_the_right_one() {
    check("diamond", "faults/inner_gap.py", &[])
        .exits(1)
        .prints(
            "       yours    right
       ··A      ··A
       ·B·B     ·B·B
    >  C··C     C···C
",
        )
        .prints("Already right: row count, letter order, top mirrors bottom and margins");
}

#[test]
#[ignore = "needs python"]
fn an_odd_fault_gets_observations_and_no_diagnosis() {
    let report = judged("wrong", "potter", "python/odd.py", &[]);
    assert_eq!(report["diagnosis"], Value::Null);
    assert_eq!(report["counterexample"]["input"], json!([4, 2]));
    let observed = report["observations"].as_array().unwrap().iter().map(|it| &it["id"]);
    assert_eq!(observed.collect::<Vec<_>>(), ["undercharges", "order", "titles"]);
}

#[test]
#[ignore = "needs python"]
fn the_empty_basket_is_reported_apart() {
    let alone = judged("wrong", "potter", "python/forgets_empty.py", &[]);
    assert_eq!(alone["counterexample"]["input"], json!([]));

    let stub = judged("wrong", "potter", "python/stub.py", &[]);
    assert_eq!(stub["counterexample"]["input"], json!([1]));
    assert_eq!(stub["empty_basket"]["input"], json!([]));
    assert_eq!(judged("wrong", "diamond", "python/stub.py", &[])["counterexample"]["input"], "A");
}
