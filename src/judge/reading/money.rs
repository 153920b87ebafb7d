//! Reads a sum of money, in cents or in euros, from a number or a text.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::Written;
use crate::kata::{Dialect, Unit, in_euros};

/// A sentence such as "51.20 for 8 items" has more numbers than the sum.
const NUMBERS_TRIED_IN_A_TEXT: usize = 3;
/// Where both units read an easy case wrongly, a number this large is taken for cents.
const SURELY_CENTS: f64 = 200.0;
/// In bytes. It bounds how deeply brackets are followed.
const LONGEST_FORMULA: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    unit: Unit,
    /// In a text, the count of numbers that follow the sum.
    numbers_after: usize,
}

impl Style {
    pub fn in_unit(unit: Unit) -> Self {
        Self { unit, numbers_after: 0 }
    }

    /// Every way to find a number in `raws`.
    pub fn all_of(raws: &[Value], wanted: Option<Unit>) -> impl Iterator<Item = Self> {
        let styles = (0..NUMBERS_TRIED_IN_A_TEXT).filter_map(|numbers_after| {
            let in_cents = Self { unit: Unit::Cents, numbers_after };
            let number = raws.iter().take(2).find_map(|raw| in_cents.number(raw))?;
            let mut units = [Unit::Euros, Unit::Cents];
            units.rotate_left(usize::from(number >= SURELY_CENTS));
            Some(units.map(|unit| Self { unit, numbers_after }))
        });
        styles.flatten().filter(move |style| wanted.is_none_or(|unit| unit == style.unit))
    }

    pub fn unit(&self) -> &'static str {
        if self.unit == Unit::Cents { "cents" } else { "euros" }
    }

    /// To the nearest cent, which forgives the noise of floats.
    pub fn cents(&self, raw: &Value) -> Option<Value> {
        let scale = if self.unit == Unit::Euros { 100.0 } else { 1.0 };
        Some(((self.number(raw)? * scale).round() as i64).into())
    }

    /// Whether the number is only a term, as 0.95 is in "2 x 8 x 0.95", which cannot be worked out.
    pub fn is_in_a_formula(&self, raw: &Value) -> bool {
        let Some(text) = raw.as_str().filter(|_| !is_a_formula(raw)) else { return false };
        let numbers = numbers_in(text);
        let Some(own) = numbers.len().checked_sub(self.numbers_after + 1) else { return false };
        numbers.windows(2).skip(own.saturating_sub(1)).take(1 + own.min(1)).any(|pair| {
            let between = text[pair[0].end..pair[1].start].trim_matches([' ', '(', ')', '€', '$']);
            ["+", "-", "*", "/", "x", "×"].contains(&between)
        })
    }

    /// `cents`, as a solution would give them that gave `sample`.
    pub fn as_written(
        &self,
        cents: &Value,
        sample: &Value,
        printed: bool,
        usual: &Dialect,
    ) -> Written {
        // Nothing, or a zero, says nothing of the unit.
        let unit = self.number(sample).filter(|&it| it != 0.0).map_or(usual.money, |_| self.unit);
        let cents = cents.as_i64().unwrap_or_default();
        let number = if unit == Unit::Cents { cents.to_string() } else { in_euros(cents) };
        let Some((text, span)) = sample.as_str().and_then(|it| Some((it, self.span_in(it)?)))
        else {
            let is_whole = unit == Unit::Cents;
            return if is_whole {
                Written::Exactly(cents.into())
            } else {
                Written::Decimal(number)
            };
        };
        let (before, old, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let has_both_decimals = old.len() > 3 && old.rfind(['.', ',']) == Some(old.len() - 3);
        let is_trimmed = unit == Unit::Euros && !has_both_decimals;
        let number = if is_trimmed { (cents as f64 / 100.0).to_string() } else { number };
        let number = if old.contains(',') { number.replace('.', ",") } else { number };
        Written::Exactly(if printed { number } else { format!("{before}{number}{after}") }.into())
    }

    /// What is wanted, if `given` is not exactly that.
    pub fn departure(&self, given: &Value, unit: Unit) -> Option<&'static str> {
        let number = given.as_f64().filter(|&number| self.unit == unit || number == 0.0);
        match unit {
            Unit::Cents if number.is_none_or(|it| it.fract() != 0.0) => {
                Some("a whole number of cents")
            }
            Unit::Euros if number.is_none() => Some("a number of euros"),
            _ => None,
        }
    }

    fn number(&self, raw: &Value) -> Option<f64> {
        match raw.as_str() {
            Some(text) if is_a_formula(raw) => value_of(text).filter(|_| self.numbers_after == 0),
            Some(text) => parse_number(&text[self.span_in(text)?], self.unit),
            None => raw.as_f64().filter(|_| self.numbers_after == 0),
        }
    }

    fn span_in(&self, text: &str) -> Option<Range<usize>> {
        numbers_in(text).into_iter().nth_back(self.numbers_after)
    }
}

/// Whether it is all sums and products, as "8 + (8 * 2 * 0.95)" is.
pub fn is_a_formula(raw: &Value) -> bool {
    let can_be = |text: &&str| text.len() <= LONGEST_FORMULA && text.contains(['+', '*']);
    raw.as_str().filter(can_be).and_then(value_of).is_some()
}

fn value_of(formula: &str) -> Option<f64> {
    if let Some((before, rest)) = formula.rsplit_once('(') {
        let (inside, after) = rest.split_once(')')?;
        return value_of(&format!("{before} {:e} {after}", value_of(inside)?));
    }
    let factor = |number: &str| number.trim().parse::<f64>().ok();
    let terms = formula.split('+').map(|term| term.split('*').map(factor).product::<Option<f64>>());
    terms.sum::<Option<f64>>().filter(|sum| sum.is_finite())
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

/// A line that is JSON but no list, as a printed input would be, or a bare sum of money.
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

    const EUROS: Style = Style { unit: Unit::Euros, numbers_after: 0 };

    #[test]
    fn a_sum_is_read_however_it_is_written() {
        let forms = json!([51.2, 51.199_999_9, "51,20", "€51.20", "Sum: 51.20 EUR\r\n", "0.512e2"]);
        for form in forms.as_array().unwrap() {
            assert_eq!(EUROS.cents(form), Some(json!(5120)), "{form}");
        }
        assert_eq!(Style::in_unit(Unit::Cents).cents(&json!("5,120")), Some(json!(5120)));
        let sentence = [json!("8.00 for 1 item")];
        assert!(
            Style::all_of(&sentence, None).any(|it| it.cents(&sentence[0]) == Some(json!(800)))
        );
    }

    #[test]
    fn what_is_no_number_is_no_sum() {
        for form in json!([null, true, "NaN", "1e999", "1.2.3", [8]]).as_array().unwrap() {
            assert_eq!(EUROS.cents(form), None, "{form}");
        }
    }

    #[test]
    fn a_term_of_a_formula_is_not_its_sum() {
        let texts = ["8 x 2 x 0.95", "€8 + (8)", "2 x 8 = 16", "2 x 8\n16", "16"];
        let in_a_formula = texts.map(|text| EUROS.is_in_a_formula(&json!(text)));
        assert_eq!(in_a_formula, [true, true, false, false, false]);
        assert!(Style { numbers_after: 2, ..EUROS }.is_in_a_formula(&json!("8 x 2 x 0.95")));
    }

    #[test]
    fn sums_and_products_are_worked_out() {
        let formula = json!("8 + 2 * ((8 * 2) * 0.95)");
        assert_eq!(
            (EUROS.cents(&formula), EUROS.is_in_a_formula(&formula)),
            (Some(json!(3840)), false)
        );
        for text in ["2(8) + 1", "(8 + 8", "8 + 8)", "8 * inf", "5.12e+1", &"(".repeat(9999)] {
            assert!(!is_a_formula(&json!(text)), "{text}");
        }
    }

    #[test]
    fn debug_lines_are_not_answers() {
        assert_eq!(answer_in("[1, 1, 2]"), None);
        assert_eq!(answer_in("adding up 3 items"), None);
        assert_eq!(answer_in("€ 51,20"), Some("€ 51,20".into()));
    }
}
