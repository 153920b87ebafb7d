//! The drivers that are built from generated rows, on the solutions in `tests/fixtures/drivers`.

use std::path::Path;
use std::time::Duration;

use heck::ToLowerCamelCase;
use serde_json::{Value, json};

use crate::language::driver::Driver;
use crate::system::process::Limits;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 22 };

struct Session(Driver);

impl Session {
    fn with(file: &str) -> Self {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/drivers");
        Self(Driver::prepare(&fixtures.join(file)).unwrap())
    }

    /// The last thing that the driver says, when it is sent `requests`.
    fn last_message(&self, requests: &str) -> Value {
        let output = self.0.server().unwrap().run(requests.into(), LIMITS).unwrap().stdout.text();
        serde_json::from_str(output.rsplit("\x1ebunkai ").next().unwrap()).unwrap()
    }

    fn entries(&self) -> Vec<String> {
        let entries = self.last_message("")["entries"].take();
        entries.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
    }

    /// Names are given as Rust spells them. Go's are in camel case, with `newX` for a type `X`.
    fn ask(&self, mut steps: Value) -> Value {
        for step in steps.as_array_mut().unwrap() {
            let name = step[0].as_str().unwrap();
            if self.0.language().name() == "go" && name != "(state)" {
                let is_type = name.starts_with(char::is_uppercase);
                step[0] =
                    if is_type { format!("new{name}") } else { name.to_lower_camel_case() }.into();
            }
        }
        self.last_message(&format!("{steps}\n"))
    }

    #[track_caller]
    fn value(&self, steps: Value) -> Value {
        let reply = self.ask(steps);
        reply.get("value").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    #[track_caller]
    fn call(&self, function: &str, arguments: Value) -> Value {
        self.value(json!([[function, arguments]]))
    }

    fn keeps_the_contract(&self, limit: &str, blue: &str, days_left: &str) {
        self.values_arrive_unchanged();
        self.own_types_are_made(limit, blue);
        self.objects_keep_their_state();
        self.arguments_can_be_changed_in_place(days_left);
        self.failures_say_whose_they_are();
    }

    fn values_arrive_unchanged(&self) {
        assert_eq!(self.call("is_ready", json!([])), true);
        assert_eq!(self.call("subtract", json!([i64::MIN + 2, 1])), i64::MIN + 1);
        let text = "a\n\t\"\\ ,:] é € 🎳 \u{1}".repeat(5_000);
        assert!(self.call("same_text", json!([text])) == text);
        assert_eq!(self.call("same_letter", json!(["é"])), "é");
        assert_eq!(self.call("same_rows", json!([[[65, -2], []]])), json!([[65, -2], []]));
        assert_eq!(self.call("same_map", json!([{ "pairs": [["a", 1]] }])), json!({ "a": 1 }));
        assert_eq!(self.call("mirror", json!([{ "set": [{ "tuple": [1, 2] }] }])), json!([[2, 1]]));
        assert_eq!(self.call("divide", json!([7, 2])), json!([3, 1]));
    }

    fn own_types_are_made(&self, limit: &str, blue: &str) {
        let constants = self.last_message("")["constants"].take();
        assert!([limit, blue].iter().all(|it| constants.as_array().unwrap().contains(&json!(it))));
        assert_eq!(self.call("count_up", json!([{ "constant": limit }]))[6], 7);
        for colours in [json!([{ "constant": blue }, 0]), json!(["dark blue", "RED"])] {
            assert_eq!(self.call("same_colours", json!([colours])), json!(["DarkBlue", "Red"]));
        }
        let token = |number| json!({ "new": ["Token", [number]] });
        assert_eq!(self.call("distinct", json!([[token(1), token(2), token(1)]])), 2);
        assert_eq!(self.call("distinct", json!([[1, 2]])), 2);
        let parcel =
            json!({ "record": { "id": 1, "weight": 5, "size": 2 }, "otherwise": [1, "a"] });
        assert_eq!(self.call("weigh", json!([[parcel, parcel, ["b", 1]]])), 11);
        assert_eq!(self.call("total_of", json!([[1, 2, 3]])), 6);
        assert_eq!(
            self.call("spot", json!([1, 2])).to_string(),
            r#"{"x":1,"y":2,"(type)":"Spot"}"#
        );
    }

    fn objects_keep_their_state(&self) {
        let steps =
            json!([["Tally", []], ["add", [2]], ["doubled", []], ["total", []], ["(state)", []]]);
        let state = self.value(steps);
        assert_eq!(state["(value)"], 4);
        assert!(state["(object)"].to_string().starts_with(r#"{"(text)":"4 in all","sum":4,"#));
        assert_eq!(self.value(json!([["any_greeter", []], ["greet", []]])), "hello, guest");
    }

    fn arguments_can_be_changed_in_place(&self, days_left: &str) {
        let item = json!({ "record": { "days_left": 3, "name": "cheese" }, "type": "Item" });
        let aged = json!({ "name": "cheese", days_left: 2, "(type)": "Item" });
        assert_eq!(
            self.value(json!([["age_all", [[item, item]]], ["(state)", []]])),
            json!({ "(value)": null, "(arguments)": [[aged, aged]], "(object)": null })
        );
        let state = self.value(json!([["Shop", [[item]]], ["age", []], ["(state)", []]]));
        assert_eq!(state["(object)"]["items"], json!([aged]));
    }

    fn failures_say_whose_they_are(&self) {
        let refused = self.ask(json!([["Tally", []], ["add", [-1]], ["total", []]]));
        assert_eq!(refused["kind"], "raised");
        assert!(refused["error"].as_str().unwrap().contains("too low"));
        assert_eq!(self.ask(json!([["divide", [1, 0]]]))["kind"], "raised");
        let bent = [
            ("same_byte", json!(300)),
            ("count_up", json!(-1)),
            ("count_up", json!(1.5)),
            ("count_up", json!("A")),
            ("same_rows", json!([["A"]])),
            ("same_text", json!(1)),
            ("same_letter", json!("AB")),
            ("same_colours", json!(["red"])),
            ("same_colours", json!(["red", "pink"])),
            ("weigh", json!([1])),
            ("subtract", json!(1)),
            ("absent", json!(1)),
        ];
        for (function, argument) in bent {
            let reply = self.ask(json!([[function, [argument]]]));
            assert_eq!(reply["kind"], "unfit", "{function}({argument})");
        }
    }
}

#[test]
#[ignore = "needs Go"]
fn go() {
    let driver = Session::with("go/offers.go");
    driver.keeps_the_contract("Limit", "DarkBlue", "daysLeft");
    assert_eq!(driver.call("same_letters", json!(["aé"])), "aé");
    assert_eq!(driver.call("count", json!([4, 5, 6])), 3);
    let entries = driver.entries();
    assert!(!entries.iter().any(|it| it == "takesNoNumber" || it == "isANeighbours"));
}

#[test]
#[ignore = "needs time for three builds with rustc"]
fn rust() {
    let driver = Session::with("rust/offers.rs");
    driver.keeps_the_contract("LIMIT", "Colour::DarkBlue", "days_left");
    assert_eq!(driver.call("same_byte", json!(["A"])), 65);
    assert_eq!(driver.call("distinct", json!([["10", "010"]])), 1);
    assert_eq!(driver.call("maths::halve", json!([3])), 1.5);
    assert_eq!(driver.call("maths::secret", json!([3])), 3);
    assert_eq!(driver.value(json!([["Host", []], ["greet", []]])), "hello, guest");
    assert_eq!(driver.ask(json!([["subtract", [i64::MIN, 1]]]))["kind"], "raised");
    let is_left_out = |it: &String| it.starts_with("takes_") || it.starts_with("is_never");
    assert!(!driver.entries().iter().any(|it| is_left_out(it) || it == "is_a_test"));
}

#[test]
#[ignore = "needs time for five builds with rustc"]
fn a_rust_module_is_reached_from_its_root_or_alone() {
    let whole = Session::with("rust/shapes/lib.rs");
    assert_eq!(whole.entries(), ["circle::diameter", "square::Square"]);
    let alone = Session::with("rust/shapes/square.rs");
    assert_eq!(alone.entries(), ["Square"]);
    assert_eq!(alone.value(json!([["Square", [3]], ["area", []]])), 9);
}

#[test]
fn deep_or_broken_source_is_scanned() {
    let nested = |open: &str, close: &str| open.repeat(2_000) + &close.repeat(2_000);
    crate::language::driver::scan(&format!("fn f(a: {}) {{}}", nested("impl Into<", ">")));
    crate::language::driver::scan(&format!("fn f() -> {} {{}}", nested("Option<", ">")));
    crate::language::driver::scan(&nested("mod a {", "}"));
    crate::language::driver::scan(
        "impl fn ( self struct A(pub); enum { func (*) type é import ; @ const (",
    );
}
