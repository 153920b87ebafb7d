//! `--shop FILE`

use super::{potter, potter_with_file};

#[test]
fn the_first_version_of_the_format_still_opens() {
    let shop = "--shop tests/fixtures/potter/shop-v1.toml";
    let json = potter(&format!("price --counts 1,1,1 {shop} --json")).json();
    assert_eq!(json["exact"], "35.8575");
    assert_eq!(json["sets"][0]["titles"][2], "Goblet of Fire");
    potter(&format!("price STONE chamber stone {shop}")).prints("34.59  EUR");
    potter(&format!("price Chambre {shop}")).refuses("the nearest name is `Chamber`");
}

#[test]
fn a_shop_reads_the_same_however_it_is_written() {
    for file in [
        "price = 19.99\n[discounts]\n2 = 12.5",
        "\u{feff}Price = \" 19,99\"\r\n\r\n[Discounts]\r\n1 = 0\r\n\"2\" = \"12,50 %\"\r\n",
        "price = '19.990'\ntitles = ['a', 'b']\ndiscounts = { 2 = '12.5%' }",
        "# Jo's\nprice\u{a0}=\u{a0}'19.99\u{a0}'\n[discounts]\n\u{a0}2 = '12,5\u{202f}%'\u{a0}",
        "[titles]\nA = 19.99\nB = '19.99'\n[discounts]\n2 = 12.5",
    ] {
        assert_eq!(
            potter_with_file("price a b --shop FILE --json", file).json()["exact"],
            "34.9825",
            "{file}"
        );
    }
}

#[test]
fn a_bad_shop_gets_its_line_and_cause() {
    for (file, line, cause) in [
        ("", 1, "the shop file is empty"),
        ("price = 8\n[discounts\n", 2, "unclosed table"),
        ("\nprise = 8", 2, "the nearest is `price`"),
        ("price = nan", 1, "not a plain number"),
        ("price = 1e3", 1, "not a plain number"),
        ("price = 0x10", 1, "expected a decimal number"),
        ("price = '1,000'", 1, "`1,000` is not a price"),
        ("price = 8\nPrice = 9", 2, "`price` is set twice"),
        ("discounts = 5", 1, "expected a `[discounts]` table"),
        ("[discounts]\r\n2 = 5\r\n3 = 101", 3, "above the limit of 100%"),
        ("[discounts]\n2 = 5\nprice = 9", 3, "move this line to the top"),
        ("[titles]\nStone = 8\nprice = 9", 3, "move this line to the top"),
        ("[titles]\nStone = -8", 2, "it is negative"),
        ("[titles]\nStone = 8\nstone = 9", 3, "listed twice"),
    ] {
        potter_with_file("price --shop FILE", file)
            .refuses(cause)
            .complains(&format!("input:{line}:"));
    }
}
