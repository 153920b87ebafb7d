//! What Kotlin adds to Java's driver, and the collaborators that both guess.

use serde_json::json;

use super::contract;
use super::session::Session;

#[test]
#[ignore = "needs kotlinc"]
fn kotlin() {
    let mut driver = Session::with("kotlin", "Offers.kt");
    contract::holds_for(&mut driver);
    let calls = [
        ("sum", json!([[1, 2, 3]]), 6),
        ("scale", json!([4]), 40),
        ("scale", json!([3, 4]), 12),
        ("plus_some", json!([1]), 3),
        ("squared", json!([3]), 9),
        ("halve", json!([8]), 4),
        ("cents_of", json!([2]), 200),
    ];
    for (function, arguments, answer) in calls {
        assert_eq!(driver.call(function, arguments), answer, "{function}");
    }
    assert_eq!(driver.value(json!([["Bill", [[1, 2]]], ["due", []]])), 3);
    assert_eq!(driver.value(json!([["Price.of", [3]], ["cents", []]])), 300);
    let methods = driver.entry("Spot").unwrap()["methods"].to_string();
    assert!(!methods.contains("component1") && !methods.contains("copy"), "{methods}");
}
