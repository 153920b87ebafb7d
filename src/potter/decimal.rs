//! Decimal text to whole numbers and back, with no floating point on the way.

use std::fmt;

/// The digits of the largest number, and a decimal point.
const LONGEST: usize = u128::MAX.ilog10() as usize + 2;

/// Why some text is not an amount, a price or a discount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadNumber {
    /// It is not digits with at most one decimal point.
    #[error("it is not a plain number")]
    Malformed,
    /// It is below zero.
    #[error("it is negative")]
    Negative,
    /// It is finer than the type can hold.
    #[error("it has more than {places} decimal places")]
    TooPrecise {
        /// The decimal places allowed.
        places: u32,
    },
    /// It is larger than the type allows.
    #[error("it is above the limit of {limit}")]
    TooLarge {
        /// The largest value allowed, as it is written.
        limit: &'static str,
    },
}

/// The numbers that a type holds: whole numbers of its last decimal place, up to a limit.
pub(super) struct Scale {
    pub places: u32,
    pub max: u128,
    pub max_as_written: &'static str,
}

impl Scale {
    /// `12.5` is 1250 on a scale of two places.
    pub fn parse(&self, text: &str) -> Result<u128, BadNumber> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadNumber::Malformed);
        }
        if unsigned != text {
            return Err(BadNumber::Negative);
        }
        let (fraction, places) = (fraction.trim_end_matches('0'), self.places as usize);
        if fraction.len() > places {
            return Err(BadNumber::TooPrecise { places: self.places });
        }
        self.admit(format!("{whole}{fraction:0<places$}").parse().unwrap_or(u128::MAX))
    }

    pub fn admit(&self, units: u128) -> Result<u128, BadNumber> {
        let too_large = BadNumber::TooLarge { limit: self.max_as_written };
        if units <= self.max { Ok(units) } else { Err(too_large) }
    }

    /// Every decimal place: `12.50`.
    pub fn fixed(&self, units: u128) -> Digits {
        let point = LONGEST - 1 - self.places as usize;
        let (mut text, mut start, mut rest) = ([b'.'; LONGEST], LONGEST, units);
        while rest > 0 || start >= point {
            start -= 1 + usize::from(start == point + 1);
            let digit;
            (rest, digit) = last_digit_apart(rest);
            text[start] = b'0' + digit;
        }
        Digits { text, start }
    }

    /// No trailing zeros: `12.5`.
    pub fn shortest(&self, units: u128) -> String {
        self.fixed(units).to_string().trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

/// Dividing in 64 bits is several times quicker, and nearly every amount fits.
fn last_digit_apart(number: u128) -> (u128, u8) {
    match u64::try_from(number) {
        Ok(small) => ((small / 10).into(), (small % 10) as u8),
        Err(_) => (number / 10, (number % 10) as u8),
    }
}

/// A number written out without allocating, since an order file needs millions.
pub(crate) struct Digits {
    text: [u8; LONGEST],
    start: usize,
}

impl Digits {
    pub fn as_bytes(&self) -> &[u8] {
        &self.text[self.start..]
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "", str::from_utf8(self.as_bytes()).map_err(|_| fmt::Error)?)
    }
}
