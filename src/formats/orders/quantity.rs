//! A number of copies, as a person or a spreadsheet writes it.

use crate::formats::shop::quoted;
use crate::potter::{TooManyBooks, books_in_all};
use crate::problem::Problem;

/// `2`, `2.0` and `2,0` are all two. The caller knows the place of a problem.
pub fn parse(text: &str) -> Result<u64, Problem> {
    let copies = text.parse().or_else(|_| with_decimals(text))?;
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

fn with_decimals(text: &str) -> Result<u64, Problem> {
    let refuse = |cause: &str| {
        Err(Problem::new(format!("{} is not a number of copies: {cause}", quoted(text)))
            .help("write a whole number with no separators, such as 2 or 1000"))
    };
    let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let all_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let could_be_thousands = fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0');
    if text.is_empty() {
        refuse("it is empty")
    } else if whole.is_empty() || !all_digits(whole) || !all_digits(fraction) {
        refuse("it is not a plain number")
    } else if unsigned != text {
        refuse("it is negative")
    } else if could_be_thousands {
        refuse("it is ambiguous, as it could be thousands or decimals")
    } else if fraction.bytes().any(|digit| digit != b'0') {
        refuse("it is not whole")
    } else {
        // Digits that do not fit are far past the limit too.
        Ok(whole.parse().unwrap_or(u64::MAX))
    }
}
