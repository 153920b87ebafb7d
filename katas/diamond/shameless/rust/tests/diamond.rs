use diamond::get_diamond;

#[test]
fn a_stands_alone() {
    assert_eq!(get_diamond('A'), ["A"]);
}

#[test]
fn b_has_three_rows() {
    #[rustfmt::skip]
    let expected = [
        " A ",
        "B B",
        " A ",
    ];
    assert_eq!(get_diamond('B'), expected);
}

#[test]
fn c_has_five_rows() {
    #[rustfmt::skip]
    let expected = [
        "  A  ",
        " B B ",
        "C   C",
        " B B ",
        "  A  ",
    ];
    assert_eq!(get_diamond('C'), expected);
}
