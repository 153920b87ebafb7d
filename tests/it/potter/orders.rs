//! `bunkai potter orders`

use serde_json::json;

use super::potter_with_file;
use crate::support::Ran;

const LONG: &str = "order,title,quantity\nB,Stone,2\nA,Zoë,1\nB,Zoë,1\n";
const PRICED: &str = "order,books,list,discount,total\nB,3,24.00,0.80,23.20\nA,1,8.00,0.00,8.00\n";

fn orders(file: impl AsRef<[u8]>) -> Ran {
    potter_with_file("orders FILE", file)
}

#[test]
fn orders_come_in_first_seen_order_with_the_total_on_standard_error() {
    let ran = orders(LONG).exits(0);
    assert_eq!((&*ran.stdout, &*ran.stderr), (PRICED, "2 orders, 4 books, total 31.20\n"));
}

#[test]
fn the_json_has_the_same_columns() {
    let expected = json!({"books": 4, "total": "31.20", "orders": [
        {"order": "B", "books": 3, "list": "24.00", "discount": "0.80", "total": "23.20"},
        {"order": "A", "books": 1, "list": "8.00", "discount": "0.00", "total": "8.00"},
    ]});
    assert_eq!(potter_with_file("orders FILE --json", LONG).json(), expected);
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    for file in [
        &LONG.replace(',', ";").replace('2', "2,0"),
        &LONG.replace(',', "\t").replace('\n', "\r\n").replace('2', "2.0"),
        &LONG.replace('2', "2.00E+00"),
        &format!("\u{feff}sep=,\nOrder, March\n,,\n{LONG},,\n\n"),
        "Qty,Note, ORDER ,Title\n1,\"a,\nb\",B,stone \n1,,A,ZOË\n\n1,,B,Zoe\u{308}\n1,,B,Stone",
        "order,title\nB,Stone\nA,Zoë\norder,title\nB,Zoë\nB,Stone\n",
        "order,Stone,Zoë\nB,2,1\nA,0,1\n",
        "order,title\nB,Stone\nA,Zoë\n\u{feff}\"Order ID\",Book,\nB,Zoë\nB,Stone\n",
        "order,Customer No,Stone,Zoë,Grand Total\nB,17,2,1,3\nA,4,0,1,1\n",
        "order,title,quantity,amount\nB,Stone,2,16\nA,Zoë,1,8\nB,Zoë,1,8\n",
        "Orders\nOrder;Kunde;Stone;Zoë;Total;\nB;pair-1;2;1;3;\nA;pair-2;;1;1;\n",
        ",order,Zoë,Stone\n0,B,1,1\n1,A,1\n2,B,,1\n",
    ] {
        assert_eq!(orders(file).exits(0).stdout, PRICED, "{file}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{LONG}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252: Vec<u8> = LONG.chars().map(|c| c as u8).collect();
    assert_eq!([utf16, windows_1252].map(|file| orders(file).stdout), [PRICED; 2]);
}

#[test]
fn a_bad_line_gets_its_number_and_cause_and_nothing_is_printed() {
    for (line, cause) in [
        ("C,Stone,\"1,000\"", "ambiguous"),
        ("C,Stone,1.000", "ambiguous"),
        ("C,Stone,1,000", "more cells than the header"),
        ("C,Stone,-1", "it is negative"),
        ("C,Stone,2.5", "it is not whole"),
        ("C,Stone,two", "not a plain number"),
        ("C,Stone,1000000000001", "at most 1,000,000,000,000 books"),
        ("C,Stone,1000000000000\nA,Stone,1\nC,Zoë,1", "at most 1,000,000,000,000 books"),
        ("C,Stone,1.23E+11", "may have been rounded"),
        ("Printed on Monday", "only one cell"),
        (",Stone,1", "names no order"),
        ("C,,1", "names no title"),
        ("Total,,4", "a row of totals"),
        ("C,\"Stone,1\nD,Stone,1", "a quote is never closed"),
    ] {
        let file = format!("{LONG}\n{line}\n").replace('\n', "\r\n");
        orders(file).refuses(cause).complains("input:6:");
    }
}

#[test]
fn a_header_that_could_mislead_is_refused() {
    for (file, cause) in [
        ("", "there is no header"),
        ("B,Stone,2\n", "there is no header"),
        ("order,title,quantiy\nB,Stone,2\n", "name it `quantity`"),
        ("order,item,quantity\nB,Stone,2\n", "no column names the titles"),
        ("order,item\nB,Stone\n", "no column names the titles"),
        ("order,title,qty,copies\n", "`qty` and `copies` mean the same"),
        ("order,Stone,stone\nB,1,1\n", "`Stone` and `stone` mean the same"),
        ("order,Stone,Zoë\nB,two,1\n", "`two` is not a number of copies"),
    ] {
        orders(file).refuses(cause);
    }
}

#[test]
fn the_header_is_looked_for_in_the_first_fifty_rows() {
    let below = |captions| orders("Printed on Monday\n".repeat(captions) + LONG);
    assert_eq!(below(49).stdout, PRICED);
    below(50).refuses("no header in the first 50 rows");
}

#[test]
fn a_number_that_spills_into_another_column_is_refused() {
    orders("order,title,quantity,notes\nB,Stone,1,000,\n").refuses("more cells than the header");
}

#[test]
fn an_order_of_nothing_keeps_its_line() {
    orders("order,Stone\nA,\nB,0\nA,1\n").prints("A,1,8.00,0.00,8.00\nB,0,0.00,0.00,0.00\n");
}

#[test]
fn what_had_to_be_assumed_gets_a_warning() {
    let blank = orders("order,title,quantity\nB,Stone,2\nB,Stone,\n");
    blank.prints("B,3,").complains("read as 1, on 1 line from line 3");
    orders("order,title,Anzahl\nB,Stone,1\n").exits(0).complains("were not read: `Anzahl`");
}

#[test]
fn a_sixth_title_anywhere_in_the_file_is_a_slip() {
    let file = "order,title\n1,a\n2,b\n3,c\n4,d\n5,e\n6,f\n";
    orders(file).refuses("`a`, `b`, `c`, `d`, `e` and `f`").complains("input:7:3");
    potter_with_file("orders FILE --discounts 2=5", file).exits(0);
}

#[test]
fn equal_counts_of_different_titles_are_priced_apart() {
    let ran =
        potter_with_file("orders FILE --prices 1,2,4", "order,1,2,3\nA,2,1,0\nB,1,2,0\nC,0,1,2\n");
    ran.prints("A,3,4.00,0.15,3.85\nB,3,5.00,0.15,4.85\nC,3,10.00,0.30,9.70\n");
}

#[test]
fn a_header_wider_than_any_spreadsheet_is_refused() {
    orders(format!("order{}\n", ",x".repeat(16_384))).refuses("more than 16,384 columns");
}

#[test]
fn an_order_that_is_too_complex_is_named_and_nothing_is_printed() {
    let titles = (1..=2000).map(|title| title.to_string()).collect::<Vec<_>>().join(",");
    let file = format!("order,{titles}\nA,1\nB,{titles}\n");
    let ran = potter_with_file(&format!("orders FILE --prices {titles}"), file);
    assert_eq!(
        ran.exits(3).complains("the order `B` has no price").complains("input:3:").stdout,
        ""
    );
}

#[test]
fn an_orders_name_stays_text() {
    orders("order,title\n=1+1,a\n\"x;=2, \"\"y\"\"\",a\n\u{1b}[2J,a\n")
        .prints("\n'=1+1,1,")
        .prints("\n\"x;=2, \"\"y\"\"\",1,")
        .prints("\n\"\\u{1b}[2J\",1,");
}

#[test]
fn the_columns_that_were_taken_as_titles_are_named() {
    orders("order,CustomerNo,Stone,Zoë\nB,7,2,1\n").complains("as titles: `Stone` and `Zoë`\n");
}

#[test]
fn numbers_that_may_not_be_copies_are_refused() {
    for (file, cause) in [
        ("order,Stone,Chamber,Razem\nA-1,2,1,3\n", "the sum of the others"),
        ("order,All,Emma,Dune\nA-1,2,2,0\nA-2,1,,1\n", "the sum of the others"),
        ("order,item,amount\nA-1,Stone,2\n", "`amount` may not be a title"),
        ("order,Ware,Stk\nA-1,Stone,2\n", "what another column names"),
        ("order,Kundennr,Stone\nA-1,10442,2\n", "far larger"),
        ("order,title,amount\nA-1,Stone,2\n", "name it `quantity`"),
        ("order,Stone,Zoë\nA-1,2,1\nA-2,0,1\nRazem,2,2\n", "`Razem` looks like a row of totals"),
        ("order,Stone,Zoë\nAll,2,2\nAnn,2,1\nBob,0,1\n", "`All` looks like a row of totals"),
        ("order,title,qty\n1,Stone,2\n2,Zoë,1\nOverall,all,3\n", "a row of totals"),
        ("order,Stone\nA-1,2\nA-1 Total,2\nA-2,1\n", "a row of totals"),
        ("order,title\nA-1,Stone\ntitle,order\nStone,A-2\n", "a second header"),
        ("order,1,2\nA-1,1,0\norder,2,1\nA-2,1,0\n", "a second header"),
    ] {
        orders(file).refuses(cause);
    }
}

#[test]
fn a_title_or_an_order_that_is_a_sum_by_chance_is_priced() {
    orders("order,Stone,Chamber,Goblet\nA-1,1,1,2\n").prints("A-1,4,32.00,2.40,29.60");
    orders("order,Emma,Dune\nA-1,1,0\nA-2,0,1\nB-3,1,1\n").prints("B-3,2,16.00,0.80,15.20");
    orders("order,Emma,Dune\nAnn,1,1\nBob,1,1\n").prints("Bob,2,16.00,0.80,15.20");
}
