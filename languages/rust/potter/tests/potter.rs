use potter::lowest_price;

#[test]
fn one_book_costs_eight_euros() {
    assert_eq!(lowest_price(&[1]), 800);
}
