//! A number of copies, as a person or a spreadsheet writes it.

use super::quoted;
use crate::potter::{TooManyBooks, books_in_all};
use crate::problem::Problem;

/// `2`, `2.0`, `2,0` and `2.00E+00` are all two. The caller knows the place of a problem.
#[inline]
pub fn parse(text: &str) -> Result<u64, Problem> {
    let copies = match text {
        "" => Err("it is empty"),
        _ => text.parse().or_else(|_| from_spreadsheet(text)),
    };
    let copies = copies.map_err(|cause| {
        Problem::new(format!("{} is not a number of copies: {cause}", quoted(text)))
            .help("write a whole number with no separators, such as 2 or 1000")
    })?;
    books_in_all(0, copies).map_err(too_many)
}

pub fn too_many(cause: TooManyBooks) -> Problem {
    Problem::new(format!("too many books: {cause}")).help("check the number, or split the basket")
}

/// Whether `text` is a quantity, or an attempt at one.
pub fn is_attempted_by(text: &str) -> bool {
    const WORDS: [&str; 7] = ["x", "one", "two", "three", "four", "five", "ten"];
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    has_digits && (text.len() <= 3 || text.replace(',', "").parse::<f64>().is_ok())
        || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// A whole number with decimals or an exponent, or else the reason that `text` is not one.
fn from_spreadsheet(text: &str) -> Result<u64, &'static str> {
    let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
    let (number, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let is_plain =
        !whole.is_empty() && whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
    let exponent: usize =
        exponent.parse().ok().filter(|_| is_plain).ok_or("it is not a plain number")?;
    if unsigned != text {
        return Err("it is negative");
    }
    if number == text && fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
        return Err("it is ambiguous, as it could be thousands or decimals");
    }
    let (shifted, fraction) =
        fraction.split_at_checked(exponent).ok_or("its last digits may have been rounded away")?;
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err("it is not whole");
    }
    // Digits that do not fit are far past the limit too.
    Ok(format!("{whole}{shifted}").parse().unwrap_or(u64::MAX))
}
