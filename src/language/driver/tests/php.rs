//! PHP's driver, on the contract and on a project without its `vendor/`.

use serde_json::json;

use super::contract;
use super::session::Session;

#[test]
#[ignore = "needs PHP"]
fn keeps_the_contract() {
    let mut driver = Session::with("php", "offers.php");
    contract::holds_for(&mut driver);
    assert_eq!(driver.call("subtract", json!([i64::MAX, 1])), i64::MAX - 1);
    assert_eq!(driver.call("same_colour", json!(["dark blue"])), "DARK_BLUE");
    assert_eq!(driver.call("total_of", json!([[1, 2]])), 3);
    assert_eq!(driver.value(json!([["Bill", [[1, 2]]], ["due", []]])), 3);
    let state = driver.value(json!([["grow", [[1]]], ["(state)", []]]));
    assert_eq!(state["(arguments)"], json!([[1, 0]]));
    // PHP itself would turn the first two into what is wanted.
    for (function, argument) in [("count_up", json!("3")), ("same_text", json!(1))] {
        assert_eq!(driver.failure(function, json!([argument])), "unfit", "{function}({argument})");
    }
}

#[test]
#[ignore = "needs PHP"]
fn loads_a_script_past_its_prompts_its_tests_and_its_missing_libraries() {
    let mut driver = Session::with("php", "legacy/script.php");
    assert_eq!(driver.call("with_tax", json!([100])), 120);
    assert_eq!(driver.value(json!([["Purse", [5]], ["doubled", []]])), 10);
    assert_eq!(driver.call("initial", json!(["hey"])), "h");
    assert_eq!(driver.failure("with_tax", json!([-1])), "raised");
    let missing = driver.ask(json!([["in_words", [1]]]));
    assert_eq!(missing["kind"], "missing");
    assert!(missing["error"].as_str().unwrap().contains("composer install"), "{missing}");
    assert!(driver.entry("PurseTest").is_none());
    assert_eq!(driver.failure("for_ever", json!([])), "memory");
}
