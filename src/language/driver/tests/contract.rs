//! What `languages/DRIVERS.md` promises of every driver. Each fixture offers the same entries.

use serde_json::{Value, json};

use super::session::{Session, bare};

pub fn holds_for(driver: &mut Session) {
    plain_values_arrive_unchanged(driver);
    collections_keep_their_shape(driver);
    constants_are_listed_and_passed(driver);
    equal_tags_are_one_object(driver);
    records_are_fresh_and_can_be_changed_in_place(driver);
    an_object_is_its_text_fields_and_type(driver);
    failures_say_whose_they_are(driver);
}

fn plain_values_arrive_unchanged(driver: &mut Session) {
    assert_eq!(driver.call("is_ready", json!([])), true);
    assert_eq!(driver.call("subtract", json!([-5_000_000_000_i64, 1])), -5_000_000_001_i64);
    let text = "a\n\t\"\\ é € 🎳 \u{1}".repeat(20_000);
    assert!(driver.call("same_text", json!([text])) == text);
    assert_eq!(driver.call("same_text", json!([null])), Value::Null);
    assert_eq!(driver.call("shout", json!(["hey"])), Value::Null);
    assert_eq!(driver.printed, "hey!");
}

fn collections_keep_their_shape(driver: &mut Session) {
    assert_eq!(driver.call("same_rows", json!([[[1, -2], []]])), json!([[1, -2], []]));
    assert_eq!(driver.call("same_map", json!([{ "pairs": [["a", 1]] }])), json!({ "a": 1 }));
    assert_eq!(driver.call("mirror", json!([{ "set": [{ "tuple": [1, 2] }] }])), json!([[2, 1]]));
    assert_eq!(driver.call("mirror", json!([{ "set": [[1, 2]] }])), json!([[2, 1]]));
    assert_eq!(driver.call("count_up", json!([3])), json!([1, 2, 3]));
}

fn constants_are_listed_and_passed(driver: &mut Session) {
    let (blue, limit) = (driver.constant("DARK_BLUE"), driver.constant("LIMIT"));
    assert_eq!(driver.call("same_colour", json!([blue])), "DARK_BLUE");
    assert_eq!(driver.call("distinct", json!([[]])), 0);
    assert_eq!(driver.call("count_up", json!([limit]))[6], 7);
}

fn equal_tags_are_one_object(driver: &mut Session) {
    assert_eq!(driver.call("is_same", json!(["player1", "player1"])), true);
    let token = |number| json!({ "new": ["Token", [number]] });
    assert_eq!(driver.call("distinct", json!([[token(1), token(2), token(1)]])), 2);
    let parcel = |id| json!({ "record": { "id": id, "weight": 5 }, "otherwise": [id, "a"] });
    assert_eq!(driver.call("weigh", json!([[parcel(1), parcel(2), parcel(1)]])), 10);
}

fn records_are_fresh_and_can_be_changed_in_place(driver: &mut Session) {
    let item = json!({ "record": { "name": "cheese", "days_left": 3 }, "type": "ITEM" });
    for _ in 0..2 {
        let state = driver.value(json!([["Shop", [[item, item]]], ["age", []], ["(state)", []]]));
        assert_eq!(state["(value)"], Value::Null);
        for aged in [&state["(arguments)"][0][1], &state["(object)"]["items"][0]] {
            assert_eq!(fields(aged), r#"name="cheese" daysleft=2 (type)="Item""#);
        }
    }
    let state = driver.value(json!([["subtract", [3, 1]], ["(state)", []]]));
    assert_eq!(state, json!({ "(value)": 2, "(arguments)": [3, 1], "(object)": null }));
}

fn an_object_is_its_text_fields_and_type(driver: &mut Session) {
    let state = driver.value(json!([["Tally", []], ["add", [2]], ["add", [3]], ["(state)", []]]));
    assert_eq!(state["(arguments)"], json!([2, 3]));
    let tally = fields(&state["(object)"]);
    assert!(tally.starts_with(r#"(text)="5 in all""#) && tally.ends_with(r#"(type)="Tally""#));
    assert!(tally.contains("sum=5") && tally.contains("itself=null"), "{tally}");
    assert!(fields(&driver.call("spot", json!([1, 2]))).ends_with(r#"x=1 y=2 (type)="Spot""#));
}

fn failures_say_whose_they_are(driver: &mut Session) {
    let refused = driver.ask(json!([["Tally", []], ["add", [-1]], ["total", []]]));
    assert_eq!(refused["kind"], "raised");
    assert!(refused["error"].as_str().unwrap().contains("too low"));
    assert_eq!(driver.failure("same_colour", json!([{ "constant": "Colour.PINK" }])), "unfit");
    let stranger = json!({ "record": { "name": "cheese", "a": 1, "b": 2 }, "type": "Item" });
    assert_eq!(driver.failure("Shop", json!([[stranger]])), "unfit");
    assert_eq!(driver.failure("absent", json!([])), "unfit");
}

/// An object's fields in order, under names that are the same in each language.
fn fields(object: &Value) -> String {
    let fields = object.as_object().unwrap().iter();
    Vec::from_iter(fields.map(|(name, value)| format!("{}={value}", bare(name)))).join(" ")
}

/// For a language with declared types.
pub fn bends_no_value(driver: &mut Session) {
    let bent = [
        ("same_byte", json!(300)),
        ("count_up", json!("A")),
        ("count_up", json!(1.5)),
        ("count_up", json!(null)),
        ("same_letter", json!(65)),
        ("same_text", json!(1)),
        ("same_colour", json!(2)),
    ];
    for (function, argument) in bent {
        assert_eq!(driver.failure(function, json!([argument])), "unfit", "{function}({argument})");
    }
}
