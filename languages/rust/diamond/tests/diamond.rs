use diamond::get_diamond;

#[test]
fn a_stands_alone() {
    assert_eq!(get_diamond('A'), ["A"]);
}
