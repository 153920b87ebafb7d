//! `bunkai potter trap`

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::brute_force::{PlainShop, baskets};
use super::potter;
use super::properties::shops;
use crate::support::seeded;

#[test]
fn the_katas_trap_is_five_and_three() {
    let found = potter("trap --json").exits(0).json();
    assert_eq!(
        [&found["counts"], &found["greedy"], &found["total"]],
        [&json!([2, 2, 2, 1, 1]), &json!("51.60"), &json!("51.20")]
    );
    potter("trap").prints("8 books: --counts 2,2,2,1,1").prints("set of 5").prints("set of 4");
}

#[test]
fn a_table_whose_savings_rise_ever_faster_provably_has_none() {
    for shop in ["--discounts 2=5,3=10,4=15,5=20,6=30,7=45", "--prices 3,5,9", "--prices 0"] {
        let found = potter(&format!("trap {shop} --json")).exits(0).json();
        assert_eq!((&found["counts"], &found["proven"]), (&Value::Null, &json!(true)), "{shop}");
    }
    potter("trap --discounts 3=10").prints("That is proven");
}

#[test]
fn a_search_that_finds_none_says_how_far_it_went() {
    potter("trap --discounts 2=5,4=20").exits(0).prints("up to 40 books").prints("not proven");
}

#[test]
fn a_shop_of_countless_titles_is_refused() {
    potter("trap --discounts 1000=5").exits(0);
    for size in ["1001", "99999999999"] {
        potter(&format!("trap --discounts {size}=5")).exits(3).complains("more than 1,000 titles");
    }
}

/// The books in the smallest basket that greedy overcharges by a cent, if that has at most `most`.
fn smallest_trap(plain: &PlainShop, most: u64) -> Option<u64> {
    let (mut seen, cents) = (HashMap::new(), |millionths: u128| (millionths + 5000) / 10_000);
    (1..=most).find(|&books| {
        let overcharged = |counts: &Vec<u64>| {
            cents(plain.greedy(counts).0) > cents(plain.lowest(counts, &mut seen).0)
        };
        baskets(plain.prices.len(), books).iter().any(overcharged)
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_finding_matches_brute_force(plain in (2..=3_usize).prop_flat_map(shops)) {
        let found = potter(&format!("trap {} --json", plain.flags())).exits(0).json();
        let books = found["counts"].as_array().map(|counts| counts.iter().flat_map(Value::as_u64).sum());
        prop_assert_eq!(books.filter(|&books| books <= 10), smallest_trap(&plain, 10));
    }
}
