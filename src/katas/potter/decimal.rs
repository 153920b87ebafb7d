//! Decimal text to whole numbers and back, with no floating point on the way.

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
    pub fn fixed(&self, units: u128) -> String {
        let (one, places) = (10_u128.pow(self.places), self.places as usize);
        format!("{}.{:0places$}", units / one, units % one)
    }

    /// No trailing zeros: `12.5`.
    pub fn shortest(&self, units: u128) -> String {
        self.fixed(units).trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}
