//! Prices that are known from elsewhere.

use std::cmp::Reverse;
use std::collections::HashMap;

use bunkai::budget::Budget;
use bunkai::potter::{
    BadSize, Basket, Discounts, MAX_BOOKS, Money, Price, PriceError, Shop, Strategy,
};
use serde_json::Value;

use super::brute_force::{PlainShop, answer_of, baskets};
use crate::support::{exercism_cases, repository};

const ALWAYS_RIGHT: [Strategy; 3] = [Strategy::Exact, Strategy::Adjusted, Strategy::Memoised];

fn total<T: PartialEq>(strategy: Strategy, books: impl IntoIterator<Item = T>) -> Money {
    Shop::kata().price_by(strategy, &Basket::from_iter(books)).unwrap().total()
}

#[test]
fn the_examples_of_the_kata() {
    let examples = [
        ("", 0),
        ("3", 800),
        ("11", 1600),
        ("222", 2400),
        ("12", 1520),
        ("123", 2160),
        ("1234", 2560),
        ("12345", 3000),
        ("1213", 2960),
        ("11223345", 5120),
        ("11111222223333444445555", 14120),
    ];
    for (books, cents) in examples {
        for strategy in ALWAYS_RIGHT {
            assert_eq!(total(strategy, books.chars()).cents(), cents, "{books} by {strategy:?}");
        }
    }
    assert_eq!(total(Strategy::Greedy, "11223345".chars()).cents(), 5160);
}

#[test]
fn a_title_needs_only_equality() {
    #[derive(PartialEq)]
    struct Isbn(f64);
    assert_eq!(total(Strategy::Exact, [Isbn(0.5), Isbn(1.5), Isbn(0.5)]).cents(), 2320);
}

#[test]
fn every_basket_of_up_to_twenty_books_matches_brute_force() {
    let (plain, shop, mut seen) = (PlainShop::kata(), Shop::kata(), HashMap::new());
    for counts in (0..=20).flat_map(|books| baskets(5, books)) {
        let mut sorted = counts.clone();
        sorted.sort_unstable();
        let lowest = plain.lowest(&sorted, &mut seen);
        let basket = Basket::from_counts(&counts).unwrap();
        let answer = |strategy| answer_of(&shop.price_by(strategy, &basket).unwrap());
        assert_eq!(answer(Strategy::Exact), lowest, "{counts:?}");
        if counts == sorted {
            assert_eq!(answer(Strategy::Adjusted), lowest, "{counts:?}");
            assert_eq!(answer(Strategy::Memoised), lowest, "{counts:?}");
            assert_eq!(answer(Strategy::Greedy), plain.greedy(&counts), "{counts:?}");
        }
    }
}

#[test]
fn every_price_confirmed_by_two_other_solvers_is_met_exactly() {
    let cases = std::fs::read_to_string(repository("tests/fixtures/potter/known-prices.jsonl"));
    let cases: Vec<Value> = cases.unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(cases.len(), 400);
    for case in cases {
        let counts: Vec<u64> = serde_json::from_value(case["counts"].clone()).unwrap();
        let basket = Basket::from_counts(&counts).unwrap();
        assert_eq!(shop_of(&case).price(&basket).unwrap().exact().exact(), case["exact"], "{case}");
        if case["family"].as_str().unwrap().starts_with("classic") {
            let adjusted = Shop::kata().price_by(Strategy::Adjusted, &basket).unwrap();
            assert_eq!(adjusted.exact().exact(), case["exact"], "{case}");
        }
    }
}

fn shop_of(case: &Value) -> Shop<usize> {
    let prices = case["prices"].as_array().unwrap().iter();
    let prices = prices.map(|price| price.as_str().unwrap().parse().unwrap());
    let mut discounts = Discounts::new();
    for (size, discount) in case["discounts"].as_object().unwrap() {
        let discount = discount.as_str().unwrap().parse().unwrap();
        discounts = discounts.with(size.parse().unwrap(), discount).unwrap();
    }
    Shop::with_titles((1..).zip(prices), discounts)
}

#[test]
#[ignore = "needs Exercism's data in ../shared"]
fn exercisms_cases() {
    let cases = exercism_cases("book-store");
    assert!(!cases.is_empty());
    for case in cases {
        for strategy in ALWAYS_RIGHT {
            let total = total(strategy, case["input"]["basket"].as_array().unwrap());
            assert_eq!(total, Money::from_cents(case["expected"].as_u64().unwrap()), "{case}");
        }
    }
}

#[test]
fn the_dearest_books_do_not_always_get_the_deepest_discounts() {
    let shop = PlainShop {
        prices: vec![3000, 2600, 1600, 1300, 1200, 900, 500, 400],
        discounts: (2..).zip([500, 2700, 300, 3200, 600, 3000, 200]).collect(),
    };
    let basket = Basket::from_counts(&[2, 1, 2, 1, 3, 1, 3, 1]).unwrap();
    assert_eq!(shop.shop().price(&basket).unwrap().exact().exact(), "135.18");
}

/// Fours and sixes save alike, and an odd number of books can never be used up by them. Splitting
/// on one size at a time would try billions of tallies to learn that. With one price a cut sees it,
/// and with two a split on a mix.
#[test]
fn a_tie_along_billions_of_sets_is_settled_at_once() {
    let shops =
        [(20, 100, "500000000000.00"), (10, 100, "500000000000.00"), (10, 200, "550000000000.00")];
    for (titles, last_price, total) in shops {
        let mut prices = vec![100; titles];
        prices[titles - 1] = last_price;
        let shop = PlainShop { prices, discounts: [(4, 5000), (6, 5000)].into() }.shop();
        let mut counts = vec![MAX_BOOKS / titles as u64; titles];
        counts[0] -= 1;
        let basket = Basket::from_counts(&counts).unwrap();
        let receipt = shop.price_within(Strategy::Exact, &basket, &mut Budget::new(1_000_000));
        let receipt = receipt.unwrap();

        assert_eq!(receipt.total().to_string(), total);
        let sets_of = |size| -> u64 {
            let sets = receipt.sets().iter().filter(|set| set.titles().len() == size);
            sets.map(|set| set.times()).sum()
        };
        assert_eq!([6, 4, 1].map(sets_of), [166_666_666_665, 2, 1]);
    }
}

#[test]
fn the_largest_amount_is_exact() {
    let shop = Shop::new(
        "10000".parse().unwrap(),
        Discounts::new().with(2, "0.01".parse().unwrap()).unwrap(),
    );
    let basket = Basket::from_counts(&[MAX_BOOKS / 2; 2]).unwrap();
    assert_eq!(shop.price(&basket).unwrap().total().to_string(), "9999000000000000.00");
}

#[test]
fn a_full_basket_takes_no_more_and_stays_as_it_was() {
    let mut basket = Basket::from_counts(&[MAX_BOOKS - 1]).unwrap();
    assert!(basket.add(1, 2).is_err() && basket.add(2, u64::MAX).is_err());
    assert_eq!(basket.copies(), [(1, MAX_BOOKS - 1)]);
    assert!(basket.add(1, 1).is_ok());
    assert_eq!(basket.books(), MAX_BOOKS);
}

#[test]
fn a_shop_says_why_it_gives_no_price() {
    let six = Basket::from_iter(1..=6);
    let error = |shop: Shop<i32>, strategy, work| {
        shop.price_within(strategy, &six, &mut Budget::new(work)).unwrap_err()
    };
    let any = || Shop::new(Price::KATA, Discounts::kata());
    let only_one = Shop::with_titles([(1, Price::KATA)], Discounts::kata());
    assert_eq!(
        error(Shop::kata(), Strategy::Exact, u64::MAX),
        PriceError::TooManyTitles { found: 6, limit: 5 }
    );
    assert_eq!(error(only_one, Strategy::Exact, u64::MAX), PriceError::UnknownTitle { index: 1 });
    assert_eq!(error(any(), Strategy::Adjusted, u64::MAX), PriceError::NotTheKataShop);
    assert_eq!(error(any(), Strategy::Exact, 10), PriceError::TooComplex);
    assert_eq!(error(any(), Strategy::Memoised, 10), PriceError::TooComplex);
}

#[test]
fn the_deepest_memoised_search_fits_a_threads_stack() {
    assert_eq!(total(Strategy::Memoised, [1; 500]).cents(), 400_000);
}

#[test]
fn a_title_of_no_copies_is_not_in_the_basket() {
    let basket = Basket::from_counts(&[1, 0, 0, 0, 0, 2]).unwrap();
    assert_eq!(basket.copies(), [(1, 1), (6, 2)]);
}

#[test]
fn a_single_book_may_be_listed_but_only_at_nothing_off() {
    let with = |size, percent: &str| Discounts::new().with(size, percent.parse().unwrap());
    assert_eq!(with(1, "0"), Ok(Discounts::new()));
    assert_eq!([with(1, "5"), with(0, "0")], [const { Err(BadSize::TooSmall) }; 2]);
}

/// The six books that cost something must be in pairs. The six free ones can go anywhere.
#[test]
fn a_tie_goes_to_more_of_the_largest_sets_and_not_just_to_some() {
    let prices = vec![0, 400, 0, 400, 0, 0, 400];
    let shop = PlainShop { prices, discounts: [(2, 1000), (3, 0)].into() }.shop();
    let basket = Basket::from_counts(&[2, 2, 2, 2, 1, 1, 2]).unwrap();
    for strategy in [Strategy::Exact, Strategy::Memoised] {
        let (_, Reverse(sizes)) = answer_of(&shop.price_by(strategy, &basket).unwrap());
        assert_eq!(sizes, [3, 3, 2, 2, 2], "{strategy:?}");
    }
}
