//! Exact linear arithmetic. A number that does not fit is an error: nothing wraps or rounds.

use crate::katas::potter::PriceError;

/// Cancelling common factors is slow, so it waits until a denominator has grown this large.
const WORTH_CANCELLING: i128 = 1 << 20;

/// The quantity `(constant + terms[0] * u0 + terms[1] * u1 + ...) / denominator`, for unknowns `u`.
///
/// Its **value** is what it comes to while every unknown is zero. The denominator is positive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    constant: i128,
    terms: Vec<i64>,
    denominator: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

impl From<Overflow> for PriceError {
    fn from(_: Overflow) -> Self {
        Self::TooComplex
    }
}

impl Row {
    pub fn new(constant: i128, terms: impl IntoIterator<Item = i64>) -> Self {
        Self { constant, terms: terms.into_iter().collect(), denominator: 1 }
    }

    /// One of so many `unknowns`, by itself.
    pub fn unknown(column: usize, unknowns: usize) -> Self {
        Self::new(0, (0..unknowns).map(|other| i64::from(other == column)))
    }

    /// A new row, divided by `denominator`.
    pub fn over(self, denominator: i64) -> Self {
        Self { denominator, ..self }
    }

    pub fn terms(&self) -> &[i64] {
        &self.terms
    }

    pub fn is_negative(&self) -> bool {
        self.constant < 0
    }

    /// The value rounded down, and whether that left anything over.
    pub fn floor(&self) -> (i128, bool) {
        if self.constant == 0 || self.denominator == 1 {
            return (self.constant, false);
        }
        let floor = self.constant.div_euclid(self.denominator.into());
        (floor, floor.checked_mul(self.denominator.into()) != Some(self.constant))
    }

    pub fn is_whole(&self) -> bool {
        !self.floor().1
    }

    /// The value as a number of books or sets. The checker catches a row that is no such thing.
    pub fn count(&self) -> u64 {
        self.floor().0.try_into().unwrap_or(0)
    }

    /// Roughly, the value.
    pub fn estimate(&self) -> f64 {
        self.constant as f64 / self.denominator as f64
    }

    /// Roughly, how far the value is above its floor.
    pub fn fraction(&self) -> f64 {
        if self.is_whole() {
            return 0.0;
        }
        self.constant.rem_euclid(self.denominator.into()) as f64 / self.denominator as f64
    }

    /// Roughly, how much the row grows with each unknown.
    pub fn slopes(&self) -> impl Iterator<Item = f64> {
        let scale = 1.0 / self.denominator as f64;
        self.terms.iter().map(move |&term| term as f64 * scale)
    }

    /// Turns the row inside out: gives the unknown at `column` in terms of the others and of the
    /// row's own quantity, which takes over that column.
    pub fn solved_for(&self, column: usize) -> Result<Self, Overflow> {
        let pivot = self.terms[column];
        let mut solved = self.clone();
        solved.terms[column] = -self.denominator;
        let sign = -pivot.signum();
        let constant = self.constant.checked_mul(sign.into()).ok_or(Overflow)?;
        let flipped = move |term, _| product(term, sign);
        solved.store_in_lowest_terms(constant, flipped, self, i128::from(pivot).abs())?;
        Ok(solved)
    }

    /// Replaces the unknown at `column` by what `solved_for` gave for it.
    pub fn substitute(&mut self, column: usize, solved: &Self) -> Result<(), Overflow> {
        let weight = std::mem::take(&mut self.terms[column]);
        self.scale_and_add(solved.denominator, weight, solved)
    }

    /// Adds `other`, so many `times`.
    pub fn add(&mut self, times: i64, other: &Self) -> Result<(), Overflow> {
        let weight = self.denominator.checked_mul(times).ok_or(Overflow)?;
        self.scale_and_add(other.denominator, weight, other)
    }

    /// Adds a whole number.
    pub fn plus(mut self, number: i128) -> Result<Self, Overflow> {
        let scaled = number.checked_mul(self.denominator.into()).ok_or(Overflow)?;
        self.constant = self.constant.checked_add(scaled).ok_or(Overflow)?;
        Ok(self)
    }

    /// Multiplies above and below the line by `scale`, and adds `weight` times the top of `other`.
    fn scale_and_add(&mut self, scale: i64, weight: i64, other: &Self) -> Result<(), Overflow> {
        let common = narrowed(common_factor(scale.into(), [weight.into()]))?;
        let (scale, weight) =
            if common > 1 { (scale / common, weight / common) } else { (scale, weight) };
        let ours = self.constant.checked_mul(scale.into()).ok_or(Overflow)?;
        let theirs = other.constant.checked_mul(weight.into()).ok_or(Overflow)?;
        let constant = ours.checked_add(theirs).ok_or(Overflow)?;
        if scale == 1 && i128::from(self.denominator) < WORTH_CANCELLING {
            self.constant = constant;
            return self.add_terms(weight, other);
        }
        // Two products of 64-bit numbers, one with a positive factor, always add up within 128 bits.
        let term = move |ours, theirs| product(ours, scale) + product(theirs, weight);
        match term(self.denominator, 0) {
            small @ ..WORTH_CANCELLING => self.store(constant, term, other, small),
            large => self.store_in_lowest_terms(constant, term, other, large),
        }
    }

    /// Most steps leave the denominator as it is, and these need no wide arithmetic.
    fn add_terms(&mut self, weight: i64, other: &Self) -> Result<(), Overflow> {
        for (ours, theirs) in self.terms.iter_mut().zip(&other.terms) {
            *ours =
                theirs.checked_mul(weight).and_then(|it| it.checked_add(*ours)).ok_or(Overflow)?;
        }
        Ok(())
    }

    /// Stores new numbers, where `term` makes each new term from ours and that of `other`.
    fn store(
        &mut self,
        constant: i128,
        term: impl Fn(i64, i64) -> i128,
        other: &Self,
        denominator: i128,
    ) -> Result<(), Overflow> {
        for (ours, &theirs) in self.terms.iter_mut().zip(&other.terms) {
            *ours = narrowed(term(*ours, theirs))?;
        }
        (self.constant, self.denominator) = (constant, narrowed(denominator)?);
        Ok(())
    }

    fn store_in_lowest_terms(
        &mut self,
        constant: i128,
        term: impl Fn(i64, i64) -> i128,
        other: &Self,
        denominator: i128,
    ) -> Result<(), Overflow> {
        let terms = self.terms.iter().zip(&other.terms).map(|(&ours, &theirs)| term(ours, theirs));
        let common = common_factor(denominator, terms.chain([constant]));
        let cancel = |number| divide(number, common).0;
        self.store(
            cancel(constant),
            |ours, theirs| cancel(term(ours, theirs)),
            other,
            cancel(denominator),
        )
    }
}

fn product(one: i64, other: i64) -> i128 {
    i128::from(one) * i128::from(other)
}

fn narrowed(number: i128) -> Result<i64, Overflow> {
    number.try_into().map_err(|_| Overflow)
}

/// Euclid's greatest common divisor, of a `positive` number and some others.
fn common_factor(positive: i128, numbers: impl IntoIterator<Item = i128>) -> i128 {
    let mut common = positive;
    for mut number in numbers {
        while common > 1 && number != 0 {
            number = divide(number, common).1.abs();
            if number != 0 {
                (common, number) = (number, common);
            }
        }
    }
    common
}

/// Quotient and remainder. Dividing in 64 bits is several times quicker, and nearly always enough.
fn divide(number: i128, positive: i128) -> (i128, i128) {
    match (i64::try_from(number), i64::try_from(positive)) {
        (Ok(0), _) | (_, Ok(1)) => (number, 0),
        (Ok(number), Ok(positive)) => ((number / positive).into(), (number % positive).into()),
        _ => (number / positive, number % positive),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_solved_for_an_unknown_in_lowest_terms() {
        // r = (6 + 4x - 2y) / 2, so x = (-3 + r + y) / 2.
        let solved = Row::new(6, [4, -2]).over(2).solved_for(0);
        assert_eq!(solved, Ok(Row::new(-3, [1, 1]).over(2)));
    }

    #[test]
    fn the_floor_is_below_a_negative_value_too() {
        let floor = |constant| Row::new(constant, []).over(2).floor();
        assert_eq!([-3, -2, 0, 3].map(floor), [(-2, true), (-1, false), (0, false), (1, true)]);
    }

    #[test]
    fn large_factors_cancel_before_they_can_overflow() {
        let mut row = Row::new(0, [1 << 60]).over(1 << 30);
        assert_eq!(row.add(1, &Row::new(0, [1 << 30]).over(1 << 30)), Ok(()));
        assert_eq!(row, Row::new(0, [(1 << 30) + 1]));
    }

    #[test]
    fn a_constant_beyond_64_bits_cancels_exactly() {
        // r = (6 * 10^20 + 2 + 12x) / 6, so x = (-3 * 10^20 - 1 + 3r) / 6.
        let huge = 10_i128.pow(20);
        let solved = Row::new(6 * huge + 2, [12]).over(6).solved_for(0);
        assert_eq!(solved, Ok(Row::new(-3 * huge - 1, [3]).over(6)));
    }

    #[test]
    fn a_number_that_does_not_fit_is_an_error() {
        assert_eq!(Row::new(0, [i64::MAX]).add(1, &Row::new(0, [1])), Err(Overflow));
        assert_eq!(Row::new(i128::MAX, [0]).add(1, &Row::new(1, [0])), Err(Overflow));
        assert_eq!(Row::new(i128::MAX, [0]).plus(1), Err(Overflow));
    }
}
