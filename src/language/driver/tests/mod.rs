//! The drivers, through their protocol, on `tests/fixtures/drivers`.

mod contract;
mod dotnet;
mod generated;
mod jvm;
mod loading;
mod php;
mod session;
mod typescript;

use serde_json::json;

use session::Session;

#[test]
#[ignore = "needs Python"]
fn python() {
    let mut driver = Session::with("python", "offers.py");
    contract::holds_for(&mut driver);
    assert!(driver.entry("dedent").is_none());
    assert_eq!(driver.call("subtract", json!([i64::MAX, 1])), i64::MAX - 1);
    assert_eq!(driver.call("same_rows", json!([[[[[[[[1]]]]]]]])), json!([[[[[[[1]]]]]]]));
    assert_eq!(driver.failure("subtract", json!(["a", 1])), "mismatch");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let mut driver = Session::with("javascript", "offers.cjs");
    contract::holds_for(&mut driver);
    assert!(driver.entry("inspect").is_none() && driver.entry("basename").is_none());
    assert_eq!(driver.call("square", json!([3_000_000_001_u64])), 9_000_000_006_000_000_001_u64);
    assert_eq!(driver.failure("subtract", json!([i64::MAX, 1])), "unfit");
    assert_eq!(driver.entry("stopwatch").unwrap()["methods"][0]["name"], "tick");
    let anonymous = json!({ "record": { "days_left": 1 }, "type": "Unknown" });
    assert_eq!(driver.call("same_rows", json!([anonymous])), json!({ "daysLeft": 1 }));
}

#[test]
#[ignore = "needs Ruby"]
fn ruby() {
    let mut driver = Session::with("ruby", "offers.rb");
    contract::holds_for(&mut driver);
    assert!(driver.entry("shellsplit").is_none());
    assert_eq!(driver.call("subtract", json!([i64::MAX, 1])), i64::MAX - 1);
    assert_eq!(driver.call("same_colour", json!([{ "constant": ":pink" }])), "pink");
    assert_eq!(driver.failure("subtract", json!([1])), "mismatch");
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let mut driver = Session::with("java", "Offers.java");
    contract::holds_for(&mut driver);
    assert_eq!(driver.call("subtract", json!([i64::MAX, 1])), i64::MAX - 1);
    assert_eq!(
        driver.call("same_sizes", json!([["extra large", 0]])),
        json!(["EXTRA_LARGE", "SMALL"])
    );
    assert_eq!(driver.call("same_letter", json!(["A"])), "A");

    assert_eq!(driver.call("distinct", json!([[1, 2, 1]])), 2);
    assert_eq!(driver.call("total_of", json!([[1, 2]])), 3);
    assert_eq!(driver.call("size_of", json!([{ "pairs": [[1, 2]] }])), 1);
    assert_eq!(driver.value(json!([["Bill", [[1, 2]]], ["due", []]])), 3);

    contract::bends_no_value(&mut driver);
    assert_eq!(driver.failure("weigh", json!([[1]])), "unfit");
}
