//! `bunkai potter price`

use serde_json::json;

use super::potter;
use crate::support::bunkai;

#[test]
fn the_receipt_shows_the_sets_and_what_greedy_would_charge() {
    let expected = "\
Set        List  Discount  Times  Amount  Titles
set of 4  32.00       20%    x 1   25.60  1, 2, 3, 4
set of 4  32.00       20%    x 1   25.60  1, 2, 3, 5
Total                              51.20

Greedy would charge 51.60 (5 + 3), so this saves 0.40.
";
    assert_eq!(potter("price 1 1 2 2 3 3 4 5").exits(0).stdout, expected);
    assert_eq!(potter("price 5 3 1 4 2 3 2 1").stdout, expected);
    assert_eq!(potter("price --counts 2,2,2,1,1").stdout, expected);
}

#[test]
fn the_json_has_money_as_text() {
    let expected = json!({"total": "23.20", "exact": "23.2", "sets": [
        {"titles": ["9", "10"], "times": 1, "price": "15.2"},
        {"titles": ["10"], "times": 1, "price": "8"},
    ]});
    assert_eq!(potter("price 10 9 10 --json").json(), expected);
    assert_eq!(potter("price --json").json(), json!({"total": "0.00", "exact": "0", "sets": []}));
}

#[test]
fn greedy_owns_up_to_its_overcharge() {
    potter("price --counts 2,2,2,1,1 --strategy greedy")
        .prints("The lowest price is 51.20 (4 + 4), so greedy overcharges by 0.40.");
    assert!(!potter("price 1 2 --strategy greedy").exits(0).stdout.contains("greedy"));
}

#[test]
fn many_copies_make_no_more_lines() {
    let ran = potter("price --counts 2000000,2000000,2000000,1000000,1000000");
    let ran = ran.prints("x 1,000,000").prints("(1,000,000 sets of 5 and 1,000,000 sets of 3)");
    assert_eq!(ran.stdout.lines().count(), 6);
}

#[test]
fn a_rounding_line_makes_the_amounts_add_up() {
    let shop = "--prices 0.05 --discounts 2=5";
    let ran = potter(&format!("price a b c d {shop}"));
    let amounts: Vec<&str> = ran
        .stdout
        .lines()
        .skip(1)
        .map(|line| line[33..].split_whitespace().next().unwrap())
        .collect();
    assert_eq!(amounts, ["0.10", "0.10", "-0.01", "0.19"]);
    assert_eq!(potter(&format!("price a b {shop} --json")).json()["exact"], "0.095");
}

#[test]
fn a_sixth_title_is_listed_with_all_the_others() {
    potter("price a b c d e f g")
        .refuses("here are 7: `a`, `b`, `c`, `d`, `e`, `f` and `g`")
        .complains("a b c d e f g\n  |           ^\n");
    potter("price --counts 1,1,1,1,1,1").refuses("the shop has 5 titles, but here are 6");
    assert_eq!(potter("price a b c d e f --discounts 6=50 --json").json()["total"], "24.00");
}

#[test]
fn bad_numbers_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--counts -1", "`-1` is not a number of copies: it is negative"),
        ("--counts 2,-1", "2,-1\n  |   ^^\n"),
        ("--counts 1.5", "it is not whole"),
        ("--counts 1,,2", "it is empty"),
        ("--counts 1,000", "looks like part of a larger number"),
        ("--counts 1000000000001", "at most 1,000,000,000,000 books"),
        ("--counts 1000000000000,1", "at most 1,000,000,000,000 books"),
        ("--counts 99999999999999999999999", "at most 1,000,000,000,000 books"),
        ("--prices -8", "it is negative"),
        ("--prices 8.001", "more than 2 decimal places"),
        ("--prices 10000.01", "above the limit of 10,000.00"),
        ("--prices nan", "not a plain number"),
        ("--discounts 2=100.01", "above the limit of 100%"),
        ("--discounts 2=5,2=6", "sets of 2 have a discount already"),
        ("--discounts 1=5", "only a set of 2 or more"),
        ("--discounts two=5", "`two` is not a size"),
        ("--discounts 5,10", "SIZE=PERCENT"),
        ("--prices 8,9 --counts 1,1,1", "the shop has 2 titles"),
        ("--prices 8,9 3", "the shop does not sell `3`"),
        ("1 --discounts 2=5 --strategy adjusted", "only right in the kata's own shop"),
    ] {
        potter(&format!("price {flags}")).refuses(cause);
    }
}

#[test]
fn what_is_too_complex_gets_no_price() {
    let numbers: Vec<String> = (1..=2000).map(|number| number.to_string()).collect();
    for flags in [
        format!("--counts {0} --prices {0}", numbers.join(",")),
        "--counts 501 --strategy memoised".to_owned(),
    ] {
        assert_eq!(potter(&format!("price {flags}")).exits(3).complains(" too ").stdout, "");
    }
}

#[test]
fn memoised_names_its_limit() {
    potter("price --counts 501 --strategy memoised").complains("500 books at most");
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    bunkai(["potter", "price", "a\u{1b}[2Jb\nc"]).prints("a\\u{1b}[2Jb c");
}

#[test]
fn a_list_typed_as_one_title_gets_a_warning() {
    potter("price 1,2,3").exits(0).complains("`1,2,3` is one title");
}
