//! Finds the price in what a solution returns or prints.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::judge::paste::Expected;
use crate::judge::solution::{Response, pointers_into};
use crate::language::driver::Unit;
use crate::potter::Money;

/// A sentence such as "51.20 for 8 books" has more numbers than the price.
const NUMBERS_TRIED_IN_A_TEXT: usize = 3;
/// No basket that is probed costs this many euros, and none costs fewer cents.
const SURELY_CENTS: f64 = 200.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// Into the result; `None` for what is printed.
    pub pointer: Option<String>,
    /// In a text, the count of numbers that follow the price.
    numbers_after: usize,
    pub unit: Unit,
    /// A text that the solution gave, and where the price was in it.
    sample: Option<(String, Range<usize>)>,
}

impl Reading {
    pub fn plain(unit: Unit) -> Self {
        Self { pointer: Some(String::new()), numbers_after: 0, unit, sample: None }
    }

    /// Every way to find a number in `response`.
    pub fn all_of(response: &Response) -> Vec<Self> {
        let mut readings = Vec::new();
        for pointer in pointers_into(&response.value).into_iter().map(Some).chain([None]) {
            for numbers_after in 0..NUMBERS_TRIED_IN_A_TEXT {
                let mut reading =
                    Self { pointer: pointer.clone(), numbers_after, ..Self::plain(Unit::Cents) };
                let Some(number) = reading.number(response) else { break };
                reading.sample = reading.text(response).and_then(|text| {
                    Some((text.to_owned(), numbers_in(text).into_iter().nth_back(numbers_after)?))
                });
                let mut units = [Unit::Euros, Unit::Cents];
                units.rotate_left(usize::from(number >= SURELY_CENTS));
                readings.extend(units.map(|unit| Self { unit, ..reading.clone() }));
            }
        }
        readings
    }

    /// To the nearest cent, which forgives the noise of floats.
    pub fn cents(&self, response: &Response) -> Option<i64> {
        let scale = if self.unit == Unit::Euros { 100.0 } else { 1.0 };
        Some((self.number(response)? * scale).round() as i64)
    }

    pub fn number(&self, response: &Response) -> Option<f64> {
        match self.text(response) {
            Some(text) => {
                let span = numbers_in(text).into_iter().nth_back(self.numbers_after)?;
                parse_number(&text[span], self.unit)
            }
            None if self.numbers_after > 0 => None,
            None => response.value.pointer(self.pointer.as_ref()?)?.as_f64(),
        }
    }

    fn text<'a>(&self, response: &'a Response) -> Option<&'a str> {
        match &self.pointer {
            Some(pointer) => response.value.pointer(pointer)?.as_str(),
            None => Some(&response.printed),
        }
    }

    /// `cents`, as this solution would give them.
    pub fn expected(&self, cents: i64) -> Expected {
        let number = if self.unit == Unit::Cents { cents.to_string() } else { in_euros(cents) };
        match &self.sample {
            None if self.unit == Unit::Cents => Expected::Whole(cents),
            None => Expected::Decimal(number),
            Some((text, span)) => {
                let (before, old, after) =
                    (&text[..span.start], &text[span.clone()], &text[span.end..]);
                let has_both_decimals =
                    old.len() > 3 && old.rfind(['.', ',']) == Some(old.len() - 3);
                let is_trimmed = self.unit == Unit::Euros && !has_both_decimals;
                let number = if is_trimmed { (cents as f64 / 100.0).to_string() } else { number };
                let number = if old.contains(',') { number.replace('.', ",") } else { number };
                let whole = if self.pointer.is_some() {
                    format!("{before}{number}{after}")
                } else {
                    number
                };
                Expected::Exactly(whole.into())
            }
        }
    }
}

pub fn in_euros(cents: i64) -> String {
    let sign = if cents < 0 { "-" } else { "" };
    format!("{sign}{}", Money::from_cents(cents.unsigned_abs()))
}

fn numbers_in(text: &str) -> Vec<Range<usize>> {
    static NUMBER: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"-?[0-9]+([.,][0-9]+)*([eE][-+]?[0-9]+)?").ok());
    NUMBER.iter().flat_map(|number| number.find_iter(text)).map(|found| found.range()).collect()
}

/// A comma is a decimal point, unless it sets off the thousands of a number of cents.
fn parse_number(text: &str, unit: Unit) -> Option<f64> {
    let is_grouping = text.contains('.')
        || unit == Unit::Cents && text.split(',').skip(1).all(|group| group.len() == 3);
    let number: f64 = text.replace(',', if is_grouping { "" } else { "." }).parse().ok()?;
    number.is_finite().then_some(number)
}

/// A line that is JSON but no list, as a printed basket would be, or a bare sum of money.
pub fn answer_in(line: &str) -> Option<Value> {
    match serde_json::from_str(line) {
        Ok(Value::Array(_)) => None,
        Ok(value) => Some(value),
        Err(_) => {
            let bare =
                line.trim_matches(|c: char| "€$£ ".contains(c)).trim_end_matches("EUR").trim();
            let is_money = numbers_in(bare).first() == Some(&(0..bare.len()));
            (is_money || ["NaN", "nan", "None", "nil"].contains(&bare)).then(|| line.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn returned(value: Value) -> Response {
        Response { value, printed: String::new() }
    }

    #[test]
    fn a_price_is_read_however_it_is_written() {
        let forms =
            json!([51.2, 51.199_999_9, "51,20", "€51.20", "Total: 51.20 EUR\r\n", "0.512e2"]);
        for form in forms.as_array().unwrap() {
            assert_eq!(
                Reading::plain(Unit::Euros).cents(&returned(form.clone())),
                Some(5120),
                "{form}"
            );
        }
        assert_eq!(Reading::plain(Unit::Cents).cents(&returned("5,120".into())), Some(5120));
    }

    #[test]
    fn what_is_no_number_is_no_price() {
        for form in json!([null, true, "NaN", "1e999", "1.2.3", [8]]).as_array().unwrap() {
            assert_eq!(Reading::plain(Unit::Euros).cents(&returned(form.clone())), None, "{form}");
        }
    }

    #[test]
    fn a_price_is_found_inside_a_result_or_a_sentence() {
        for value in
            [json!({ "sets": [[1]], "total": 8 }), json!([8.0, []]), json!("8.00 for 1 book")]
        {
            let response = returned(value);
            assert!(Reading::all_of(&response).iter().any(|it| it.cents(&response) == Some(800)));
        }
    }

    #[test]
    fn debug_lines_are_not_answers() {
        assert_eq!(answer_in("[1, 1, 2]"), None);
        assert_eq!(answer_in("pricing 3 books"), None);
        assert_eq!(answer_in("€ 51,20"), Some("€ 51,20".into()));
    }
}
