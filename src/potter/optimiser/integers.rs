//! Arithmetic on wide integers, done in 64 bits where they fit. That is several times quicker, and
//! nearly always enough.

use crate::potter::PriceError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl From<Overflow> for PriceError {
    fn from(_: Overflow) -> Self {
        Self::TooComplex
    }
}

pub fn narrowed(number: i128) -> Result<i64, Overflow> {
    number.try_into().map_err(|_| Overflow)
}

/// Two 64-bit factors cannot overflow.
pub fn product(one: i64, other: i64) -> i128 {
    i128::from(one) * i128::from(other)
}

pub fn multiply(number: i128, factor: i64) -> Result<i128, Overflow> {
    match narrowed(number) {
        Ok(number) => Ok(product(number, factor)),
        Err(Overflow) => number.checked_mul(factor.into()).ok_or(Overflow),
    }
}

/// The quotient rounded down, and the remainder, which is never negative.
#[inline]
pub fn divide(number: i128, positive: i64) -> (i128, i64) {
    match narrowed(number) {
        _ if number == 0 || positive == 1 => (number, 0),
        Ok(number) => (number.div_euclid(positive).into(), number.rem_euclid(positive)),
        // A remainder is less than the divisor, so it fits.
        Err(Overflow) => {
            (number.div_euclid(positive.into()), number.rem_euclid(positive.into()) as i64)
        }
    }
}

pub fn remainder(number: i128, positive: i64) -> i64 {
    divide(number, positive).1
}

/// Euclid's greatest common divisor.
pub fn common_factor(positive: i64, number: i64) -> i64 {
    let (mut common, mut rest) = (positive, number);
    while common > 1 && rest != 0 {
        rest = (rest % common).abs();
        if rest != 0 {
            (common, rest) = (rest, common);
        }
    }
    common
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_down_on_both_sides_of_64_bits() {
        let edges = [0, i64::MAX.into(), i64::MIN.into(), 1 << 100, -(1 << 100)];
        for number in edges.into_iter().flat_map(|edge: i128| edge - 2..=edge + 2) {
            for positive in [1, 2, 7, i64::MAX] {
                let (quotient, remainder) = divide(number, positive);
                assert!((0..positive).contains(&remainder), "{number} / {positive}");
                assert_eq!(quotient * i128::from(positive) + i128::from(remainder), number);
            }
        }
    }

    #[test]
    fn the_common_factor_is_the_greatest_that_divides_both() {
        for positive in 1..=30 {
            for number in (-30..=30).chain([i64::MIN, i64::MAX]) {
                let greatest = (1..=positive).rfind(|by| positive % by == 0 && number % by == 0);
                assert_eq!(Some(common_factor(positive, number)), greatest);
            }
        }
    }
}
