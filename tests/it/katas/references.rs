//! The references of Diamond and Potter agree with the library's solvers, which work another way.

use bunkai::diamond::{Diamond, Letter};
use bunkai::potter::{Basket, Shop};
use serde_json::{Value, json};

use crate::support::bunkai;

#[track_caller]
fn has_no_wrong_answer(kata: &str, cases: Vec<Value>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, json!({ "cases": cases }).to_string()).unwrap();
    let audit = bunkai(["cases", kata, "--json", "--audit", file.path().to_str().unwrap()]).json();
    assert_eq!((&audit["cases"], &audit["wrong"]), (&json!(cases.len()), &json!([])));
}

#[test]
fn every_diamond() {
    let case = |it: Letter| json!({ "input": { "letter": it.to_string() }, "expected": Diamond::new(it).rows() });
    has_no_wrong_answer("diamond", Letter::capitals().map(case).collect());
}

#[test]
fn every_basket_with_up_to_five_copies_of_each_title() {
    let case = |code: usize| {
        let copies = |title: u32| vec![title; code / 6_usize.pow(title - 1) % 6];
        let books: Vec<u32> = (1..=5).flat_map(copies).collect();
        let basket = Basket::from_iter(books.clone());
        let cents = Shop::kata().price(&basket).unwrap().total().cents();
        json!({ "input": { "basket": books }, "expected": u64::try_from(cents).unwrap() })
    };
    has_no_wrong_answer("potter", (0..6_usize.pow(5)).map(case).collect());
}
