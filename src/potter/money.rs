//! Exact amounts of money, and the price of a book.

use std::fmt;
use std::str::FromStr;

use super::decimal::{BadNumber, Digits, Scale};
use super::discount::Discount;

/// A price in cents less a discount in ten-thousandths is a whole number of millionths.
const MILLIONTHS: Scale = Scale { places: 6, max: 10_u128.pow(36), max_as_written: "10^30" };
const MILLIONTHS_IN_A_CENT: u128 = 10_000;
const CENTS: Scale = Scale { places: 2, max: 1_000_000, max_as_written: "10,000.00" };

/// An exact amount, never negative. It displays rounded to the cent, half up.
///
/// ```
/// use bunkai::potter::Money;
///
/// let amount: Money = "22.745".parse()?;
/// assert_eq!(amount.to_string(), "22.75");
/// assert_eq!(amount.exact(), "22.745");
/// assert_eq!(amount.cents(), 2275);
/// # Ok::<(), bunkai::potter::BadNumber>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money {
    millionths: u128,
}

impl Money {
    /// Nothing to pay.
    pub const ZERO: Self = Self { millionths: 0 };

    /// A whole number of cents.
    pub const fn from_cents(cents: u64) -> Self {
        Self { millionths: cents as u128 * MILLIONTHS_IN_A_CENT }
    }

    /// The nearest whole number of cents, half up.
    pub fn cents(self) -> u128 {
        (self.millionths + MILLIONTHS_IN_A_CENT / 2) / MILLIONTHS_IN_A_CENT
    }

    /// The amount rounded to the cent, half up.
    #[must_use]
    pub fn rounded(self) -> Self {
        Self { millionths: self.cents() * MILLIONTHS_IN_A_CENT }
    }

    /// The unrounded amount, with no trailing zeros.
    pub fn exact(self) -> String {
        MILLIONTHS.shortest(self.millionths)
    }

    /// How far apart two amounts are.
    #[must_use]
    pub fn abs_diff(self, other: Self) -> Self {
        Self { millionths: self.millionths.abs_diff(other.millionths) }
    }

    /// The sum, or `None` above 10^30.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::within_limit(self.millionths.checked_add(other.millionths)?)
    }

    /// The amount so many `times` over, or `None` above 10^30.
    pub fn checked_mul(self, times: u64) -> Option<Self> {
        Self::within_limit(self.millionths.checked_mul(times.into())?)
    }

    /// What books that list at `cents` in all cost with `discount` off.
    pub(super) fn discounted(cents: u64, discount: Discount) -> Self {
        Self { millionths: u128::from(cents) * u128::from(discount.share_to_pay()) }
    }

    /// What it displays as.
    pub(crate) fn digits(self) -> Digits {
        CENTS.fixed(self.cents())
    }

    pub(crate) fn saturating_add(self, other: Self) -> Self {
        self.checked_add(other).unwrap_or(Self { millionths: MILLIONTHS.max })
    }

    fn within_limit(millionths: u128) -> Option<Self> {
        (millionths <= MILLIONTHS.max).then_some(Self { millionths })
    }
}

impl FromStr for Money {
    type Err = BadNumber;

    fn from_str(text: &str) -> Result<Self, BadNumber> {
        MILLIONTHS.parse(text).map(|millionths| Self { millionths })
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().fmt(f)
    }
}

/// What one book costs before any discount: whole cents, from 0.00 to 10,000.00.
///
/// ```
/// use bunkai::potter::Price;
///
/// assert_eq!("19.99".parse(), Price::from_cents(1999));
/// assert!("19.999".parse::<Price>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Price {
    cents: u32,
}

impl Price {
    /// 8.00, the price of every book in the kata.
    pub const KATA: Self = Self { cents: 800 };

    /// A price of so many cents.
    ///
    /// # Errors
    /// Above 10,000.00.
    pub fn from_cents(cents: u32) -> Result<Self, BadNumber> {
        CENTS.admit(cents.into()).map(|_| Self { cents })
    }

    /// The price in cents.
    pub fn cents(self) -> u32 {
        self.cents
    }
}

impl FromStr for Price {
    type Err = BadNumber;

    fn from_str(text: &str) -> Result<Self, BadNumber> {
        Self::from_cents(CENTS.parse(text)?.try_into().unwrap_or(u32::MAX))
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        CENTS.fixed(self.cents.into()).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn money(text: &str) -> Money {
        text.parse().unwrap()
    }

    #[test]
    fn half_a_cent_rounds_up() {
        let shown = ["0", ".004999", "0.005", "9.995", "7."].map(|text| money(text).to_string());
        assert_eq!(shown, ["0.00", "0.00", "0.01", "10.00", "7.00"]);
        assert_eq!(format!("{:>6}", money("1.5")), "  1.50");
    }

    #[test]
    fn the_exact_form_drops_only_the_zeros_after_the_point() {
        for text in ["0", "100", "0.000001", "10.05", "123456789012345678901234567890"] {
            assert_eq!(money(text).exact(), text);
        }
    }

    #[test]
    fn only_plain_decimals_are_money() {
        for text in ["", ".", "-", "1.2.3", "1e3", "+1", " 1", "٣"] {
            assert_eq!(text.parse::<Money>(), Err(BadNumber::Malformed), "{text}");
        }
        assert_eq!("0.0000001".parse::<Money>(), Err(BadNumber::TooPrecise { places: 6 }));
    }

    #[test]
    fn nothing_wraps_past_the_limit() {
        let most = money(&format!("1{}", "0".repeat(30)));
        assert_eq!(most.checked_mul(1), Some(most));
        assert_eq!(most.checked_mul(u64::MAX), None);
        assert_eq!(most.checked_add(money("0.000001")), None);
        assert!("9".repeat(50).parse::<Money>().is_err());
    }

    #[test]
    fn cents_are_hundredths() {
        assert_eq!(Money::from_cents(1999), money("19.99"));
        assert_eq!(Price::from_cents(5).unwrap().to_string(), "0.05");
    }
}
