//! What the words of a heading say about its column.

use crate::till::shop::folded;

const LONGEST_KNOWN_HEADING: usize = 100;
/// What spreadsheets often carry along, and what is never a book.
const ASIDES: &str = "id row index unnamed0 date orderdate customer customerid client account \
    invoice name email phone address postcode zip note notes comment comments price cost total \
    totals subtotal sum discount tax vat shipping postage isbn year month week";
/// They leave an aside what it is, as in `Customer No` and `Grand Total`.
const QUALIFIERS: &str = "no nr num number code ref order grand sub net gross unit line eur";
/// They may well head numbers that are not the copies of one title.
const COUNTS: &str = "amount number num nr item items product sku unit units pieces pcs qty \
    quantity copies count books value paid anzahl menge summe gesamt totaal totale aantal";
const POTTER: &str = "potter stone chamber prisoner azkaban goblet phoenix prince hallows";

/// What a column's heading says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Order,
    Title,
    Quantity,
    /// Something that is never a book.
    Aside,
    Unknown,
}

impl ColumnRole {
    pub fn of(heading: &str) -> Self {
        if heading.len() > LONGEST_KNOWN_HEADING {
            return Self::Unknown;
        }
        let words = words(heading);
        let is_aside = |word: &String| is_among(ASIDES, word);
        let is_all_asides = words.iter().any(is_aside)
            && words.iter().all(|word| is_aside(word) || is_among(QUALIFIERS, word));
        match words.concat().as_str() {
            "order" | "orderid" | "orderno" | "ordernumber" => Self::Order,
            "title" | "book" | "booktitle" => Self::Title,
            "quantity" | "qty" | "copies" | "count" => Self::Quantity,
            joined if is_all_asides || is_among(ASIDES, joined) => Self::Aside,
            _ => Self::Unknown,
        }
    }
}

pub fn mean_the_same(one: &str, other: &str) -> bool {
    let role = ColumnRole::of(one);
    words(one).concat() == words(other).concat()
        || (role == ColumnRole::of(other) && role != ColumnRole::Unknown)
}

/// Such as `amount`, or `Total sold`. A title can read like that too, so it only raises a doubt.
pub fn sounds_like_bookkeeping(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| is_among(ASIDES, word) || is_among(COUNTS, word))
        || words.iter().all(|word| is_among(QUALIFIERS, word)) && !words.is_empty()
}

/// One of the kata's own books, or a volume's number, as in `Book 3`.
pub fn sounds_like_a_title(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| is_among(POTTER, word))
        || words.last().is_some_and(|word| word.parse::<u8>().is_ok())
}

/// `CustomerNo2` has three.
fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in heading.chars() {
        let starts_a_word = letter.is_uppercase() && spaced.ends_with(char::is_lowercase)
            || letter.is_numeric() && spaced.ends_with(char::is_alphabetic);
        spaced.extend(starts_a_word.then_some(' ').into_iter().chain([letter]));
    }
    let spaced = folded(&spaced);
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
