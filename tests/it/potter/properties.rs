//! What holds in every shop.

use std::cmp::Reverse;
use std::collections::HashMap;

use bunkai::potter::{self, Basket, MAX_BOOKS, Money, Receipt};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::brute_force::{PlainShop, answer_of};
use crate::support::seeded;

/// Few different values, so that ties, free books, 0% and 100% all come up often.
pub fn shops(titles: usize) -> impl Strategy<Value = PlainShop> {
    let price = || prop_oneof![select(&[0, 400, 800, 1_000_000]), 1..3000_u32];
    let prices =
        prop_oneof![price().prop_map(move |price| vec![price; titles]), vec(price(), titles)];
    let discount = prop_oneof![select(&[0, 1000, 2000, 10_000]), 0..6000_u16];
    let discounts = btree_map(2..=titles + 1, discount, 0..=titles);
    (prices, discounts).prop_map(|(prices, discounts)| PlainShop { prices, discounts })
}

fn cases(titles: usize, copies: u64) -> impl Strategy<Value = (PlainShop, Vec<u64>)> {
    (2..=titles).prop_flat_map(move |titles| (shops(titles), vec(0..=copies, titles)))
}

/// Large sets of nearly equal worth, so that the books left over decide the answer.
fn one_price_cases() -> impl Strategy<Value = (PlainShop, Vec<u64>)> {
    let discount = prop_oneof![Just(3000), 3000..3600_u16, 0..6000_u16];
    (btree_map(2..=12_usize, discount, 1..=8), vec(0..=3_u64, 8..=18)).prop_map(
        |(discounts, counts)| (PlainShop { prices: vec![800; counts.len()], discounts }, counts),
    )
}

fn tally(receipt: &Receipt<usize>) -> HashMap<usize, u64> {
    let mut tally = HashMap::new();
    for set in receipt.sets() {
        *tally.entry(set.titles().len()).or_default() += set.times();
    }
    tally
}

fn is_tidy(receipt: &Receipt<usize>) -> bool {
    let places = receipt.sets().iter().map(|set| (Reverse(set.titles().len()), set.titles()));
    places.is_sorted_by(|one, next| one < next) && receipt.sets().iter().all(|set| set.times() > 0)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_price_and_the_tie_rule_match_brute_force((plain, counts) in cases(6, 3)) {
        let lowest = plain.lowest(&counts, &mut HashMap::new());
        let basket = Basket::from_counts(&counts).unwrap();
        for strategy in [potter::Strategy::Exact, potter::Strategy::Memoised] {
            let receipt = plain.shop().price_by(strategy, &basket).unwrap();
            prop_assert_eq!(&answer_of(&receipt), &lowest, "{:?}", strategy);
        }
    }

    #[test]
    fn many_titles_of_one_price_match_brute_force((plain, counts) in one_price_cases()) {
        let basket = Basket::from_counts(&counts).unwrap();
        let receipt = plain.shop().price(&basket).unwrap();
        prop_assert_eq!(answer_of(&receipt), plain.lowest_at_one_price(&counts, counts.len()));
    }

    #[test]
    fn every_strategy_lists_each_set_once_and_the_largest_first((plain, counts) in cases(6, 3)) {
        let basket = Basket::from_counts(&counts).unwrap();
        for strategy in [potter::Strategy::Exact, potter::Strategy::Greedy, potter::Strategy::Memoised] {
            prop_assert!(is_tidy(&plain.shop().price_by(strategy, &basket).unwrap()), "{:?}", strategy);
        }
    }

    #[test]
    fn greedy_at_one_stroke_is_greedy_one_set_at_a_time((plain, counts) in cases(9, 12)) {
        let basket = Basket::from_counts(&counts).unwrap();
        let receipt = plain.shop().price_by(potter::Strategy::Greedy, &basket).unwrap();
        prop_assert_eq!(answer_of(&receipt), plain.greedy(&counts));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_huge_receipt_is_short_and_adds_up((plain, counts) in cases(10, MAX_BOOKS / 10)) {
        let basket = Basket::from_counts(&counts).unwrap();
        let receipt = plain.shop().price(&basket).unwrap();
        let (mut copies, mut sum) = (vec![0; counts.len()], Money::ZERO);
        for set in receipt.sets() {
            prop_assert!(set.titles().is_sorted_by(|one, next| one < next));
            set.titles().iter().for_each(|&&title| copies[title - 1] += set.times());
            sum = sum.checked_add(set.price().checked_mul(set.times()).unwrap()).unwrap();
        }
        prop_assert!(is_tidy(&receipt));
        prop_assert!(receipt.sets().len() <= counts.len() * counts.len());
        prop_assert_eq!((copies, sum), (counts, receipt.exact()));
        prop_assert!(sum <= plain.shop().price_by(potter::Strategy::Greedy, &basket).unwrap().exact());
    }

    #[test]
    fn the_order_of_the_basket_changes_neither_price_nor_sizes((plain, counts) in cases(8, 1_000_000)) {
        let (forwards, mut backwards) = (Basket::from_counts(&counts).unwrap(), Basket::new());
        for &(title, copies) in forwards.copies().iter().rev() {
            backwards.add(title, copies).unwrap();
        }
        let [one, other] = [&forwards, &backwards].map(|basket| plain.shop().price(basket).unwrap());
        prop_assert_eq!((one.exact(), tally(&one)), (other.exact(), tally(&other)));
    }
}
