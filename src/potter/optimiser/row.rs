//! Exact linear arithmetic. A number that does not fit is an error: nothing wraps or rounds.

use std::iter::repeat_n;

use super::integers::{Overflow, common_factor, divide, multiply, narrowed, product, remainder};

/// Cancelling common factors is slow, so it waits until a denominator has grown this large.
const WORTH_CANCELLING: i64 = 1 << 20;

/// The quantity `(constant + terms[0] * u0 + terms[1] * u1 + ...) / denominator`, for unknowns `u`.
///
/// Its **value** is what it comes to while every unknown is zero. The denominator is positive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    constant: i128,
    terms: Vec<i64>,
    denominator: i64,
}

impl Row {
    pub fn new(constant: i128, terms: impl IntoIterator<Item = i64>) -> Self {
        Self { constant, terms: terms.into_iter().collect(), denominator: 1 }
    }

    /// One of so many `unknowns`, by itself.
    pub fn unknown(column: usize, unknowns: usize) -> Self {
        Self::new(0, repeat_n(0, unknowns)).into_unknown(column)
    }

    /// A new row, divided by `denominator`.
    pub fn over(self, denominator: i64) -> Self {
        Self { denominator, ..self }
    }

    pub fn terms(&self) -> &[i64] {
        &self.terms
    }

    pub fn constant(&self) -> i128 {
        self.constant
    }

    pub fn denominator(&self) -> i64 {
        self.denominator
    }

    pub fn depends_on(&self, column: usize) -> bool {
        self.terms.get(column).is_some_and(|&term| term != 0)
    }

    pub fn is_negative(&self) -> bool {
        self.constant < 0
    }

    /// The value rounded down, and whether that left anything over.
    pub fn floor(&self) -> (i128, bool) {
        let (floor, remainder) = divide(self.constant, self.denominator);
        (floor, remainder > 0)
    }

    /// How far the value is above its floor, times the denominator.
    pub fn remainder(&self) -> i64 {
        remainder(self.constant, self.denominator)
    }

    pub fn is_whole(&self) -> bool {
        self.remainder() == 0
    }

    /// The value as a number of books or sets. The checker catches a row that is no such thing.
    pub fn count(&self) -> u64 {
        self.floor().0.try_into().unwrap_or(0)
    }

    /// Roughly, how far the value is above its floor.
    pub fn fraction(&self) -> f64 {
        self.remainder() as f64 / self.denominator as f64
    }

    /// Roughly, how much the row grows with each unknown.
    pub fn slopes(&self) -> impl Iterator<Item = f64> {
        let scale = 1.0 / self.denominator as f64;
        self.terms.iter().map(move |&term| term as f64 * scale)
    }

    /// Turns the row inside out, to give the unknown at `column` in terms of the others and of the
    /// row's own quantity, which takes over that column.
    pub fn solve_for(&mut self, column: usize) -> Result<(), Overflow> {
        let pivot = std::mem::replace(&mut self.terms[column], -self.denominator);
        self.denominator = pivot.checked_abs().ok_or(Overflow)?;
        if pivot > 0 {
            self.constant = multiply(self.constant, -1)?;
            for term in &mut self.terms {
                *term = term.checked_neg().ok_or(Overflow)?;
            }
        }
        self.cancel();
        Ok(())
    }

    /// The unknown at `column` by itself, in place of whatever the row held.
    pub fn into_unknown(mut self, column: usize) -> Self {
        self.terms.fill(0);
        self.terms[column] = 1;
        Self { constant: 0, terms: self.terms, denominator: 1 }
    }

    /// Replaces the unknown at `column` by a row that is solved for it.
    #[inline]
    pub fn substitute(&mut self, column: usize, solved: &Self) -> Result<(), Overflow> {
        let weight = std::mem::take(&mut self.terms[column]);
        self.scale_and_add(weight, solved)
    }

    /// Adds `other`, so many `times`.
    pub fn add(&mut self, times: i64, other: &Self) -> Result<(), Overflow> {
        self.scale_and_add(narrowed(product(self.denominator, times))?, other)
    }

    /// Adds a whole number.
    pub fn plus(mut self, number: i128) -> Result<Self, Overflow> {
        let scaled = multiply(number, self.denominator)?;
        self.constant = self.constant.checked_add(scaled).ok_or(Overflow)?;
        Ok(self)
    }

    /// Adds `other`, times `weight` over our own denominator.
    #[inline]
    fn scale_and_add(&mut self, weight: i64, other: &Self) -> Result<(), Overflow> {
        let (scale, weight) = match common_factor(other.denominator, weight) {
            common @ 2.. => (other.denominator / common, weight / common),
            _ => (other.denominator, weight),
        };
        let (ours, theirs) = (multiply(self.constant, scale)?, multiply(other.constant, weight)?);
        self.constant = ours.checked_add(theirs).ok_or(Overflow)?;
        self.denominator = narrowed(product(self.denominator, scale))?;
        if self.denominator < WORTH_CANCELLING {
            self.add_terms(scale, weight, other).ok_or(Overflow)
        } else {
            self.add_terms_and_cancel(scale, weight, other)
        }
    }

    /// Most of the optimiser's time is spent here, and most steps need no scaling.
    fn add_terms(&mut self, scale: i64, weight: i64, other: &Self) -> Option<()> {
        for (ours, theirs) in self.terms.iter_mut().zip(&other.terms) {
            let scaled = if scale == 1 { *ours } else { ours.checked_mul(scale)? };
            *ours = theirs.checked_mul(weight)?.checked_add(scaled)?;
        }
        Some(())
    }

    /// Here the terms need to fit in 64 bits only once they are cancelled.
    #[cold]
    fn add_terms_and_cancel(
        &mut self,
        scale: i64,
        weight: i64,
        other: &Self,
    ) -> Result<(), Overflow> {
        // Two products of 64-bit numbers, one with a positive factor, always add up within 128 bits.
        let wide = |ours, theirs| product(ours, scale) + product(theirs, weight);
        let terms = self.terms.iter().zip(&other.terms).map(|(&ours, &theirs)| wide(ours, theirs));
        let common = terms.fold(self.factor_of_the_value(), |common, term| {
            common_factor(common, remainder(term, common))
        });
        for (ours, &theirs) in self.terms.iter_mut().zip(&other.terms) {
            *ours = narrowed(divide(wide(*ours, theirs), common).0)?;
        }
        self.cancel_in_the_value(common);
        Ok(())
    }

    fn factor_of_the_value(&self) -> i64 {
        common_factor(self.denominator, self.remainder())
    }

    fn cancel_in_the_value(&mut self, common: i64) {
        self.constant = divide(self.constant, common).0;
        self.denominator /= common;
    }

    fn cancel(&mut self) {
        let common = self.terms.iter().copied().fold(self.factor_of_the_value(), common_factor);
        if common > 1 {
            self.terms.iter_mut().for_each(|term| *term /= common);
            self.cancel_in_the_value(common);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved_for_the_first(mut row: Row) -> Row {
        row.solve_for(0).unwrap();
        row
    }

    #[test]
    fn a_row_is_solved_for_an_unknown_in_lowest_terms() {
        // r = (6 + 4x - 2y) / 2, so x = (-3 + r + y) / 2.
        let solved = solved_for_the_first(Row::new(6, [4, -2]).over(2));
        assert_eq!(solved, Row::new(-3, [1, 1]).over(2));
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
        let solved = solved_for_the_first(Row::new(6 * huge + 2, [12]).over(6));
        assert_eq!(solved, Row::new(-3 * huge - 1, [3]).over(6));
    }

    #[test]
    fn a_number_that_does_not_fit_is_an_error() {
        assert_eq!(Row::new(0, [i64::MAX]).add(1, &Row::new(0, [1])), Err(Overflow));
        assert_eq!(Row::new(i128::MAX, [0]).add(1, &Row::new(1, [0])), Err(Overflow));
        assert_eq!(Row::new(i128::MAX, [0]).plus(1), Err(Overflow));
    }
}
