//! Where to split a tableau whose tally is fractional.
//!
//! If there are 7.5 sets of four, a real grouping has at most 7 or at least 8. But that split may
//! get nowhere: half a set of four turns into a third of a set of six at almost no loss, and so on
//! down a billion sets. Any whole **mix** of the tally, such as twice the fours plus three times
//! the sixes, must be whole too. The mix to split on is a **stiff** one, that cannot be changed
//! without losing much of the saving. Stiff mixes are found as short vectors in a lattice are.

use super::row::{Overflow, Row};
use super::tableau::Tableau;
use crate::budget::Budget;
use crate::katas::potter::{PriceError, work};

/// An unknown that costs nothing is taken to cost this share of the average.
const LEAST_COST: f64 = 1e-4;
/// A little over a half, so that rounding errors cannot make two mixes trade places for ever.
const WORTH_SUBTRACTING: f64 = 0.51;
const LARGEST_WEIGHT: f64 = 1e6;
const MOST_ROUNDS: usize = 30;

/// Two limits that between them allow every whole tally but not this one; `None` if it is whole.
pub fn limits(tableau: &Tableau, budget: &mut Budget) -> Result<Option<[Row; 2]>, PriceError> {
    let tally = tableau.tally();
    let Some(any_fractional) = tally.iter().find(|sets| !sets.is_whole()) else { return Ok(None) };
    let (sizes, (_, columns)) = (tally.len(), tableau.size());
    budget.spend(work::to_visit(sizes * sizes, columns + sizes * MOST_ROUNDS))?;

    let mut mixes = Mixes::of(tableau);
    mixes.stiffen();
    let stiffest = mixes.stiffest_fractional(tally).and_then(|weights| mix(tally, weights).ok());
    let mix = stiffest.filter(|mix| !mix.is_whole()).unwrap_or_else(|| any_fractional.clone());
    Ok(Some(either_side_of(mix)?))
}

/// `floor - mix` and `mix - (floor + 1)`, one of which is not negative once the mix is whole.
fn either_side_of(mix: Row) -> Result<[Row; 2], Overflow> {
    let (floor, _) = mix.floor();
    let mut at_most = Row::new(floor, mix.terms().iter().map(|_| 0));
    at_most.add(-1, &mix)?;
    Ok([at_most, mix.plus(-1 - floor)?])
}

fn mix(tally: &[Row], weights: &[f64]) -> Result<Row, Overflow> {
    let mut mix = Row::new(0, tally[0].terms().iter().map(|_| 0));
    for (sets, &weight) in tally.iter().zip(weights).filter(|&(_, &weight)| weight != 0.0) {
        mix.add(weight as i64, sets)?;
    }
    Ok(mix)
}

/// As many mixes as there are sizes, in two square tables with a row for each mix.
///
/// A mix's **drift** is how far each unknown moves it for a unit of saving lost.
struct Mixes {
    sizes: usize,
    /// The whole number by which the mix multiplies the sets of each size.
    weights: Vec<f64>,
    /// The dot product of its drift with each mix's. A stiff mix's product with itself is small.
    overlaps: Vec<f64>,
}

impl Mixes {
    /// To begin with, each size by itself.
    fn of(tableau: &Tableau) -> Self {
        let (sizes, (_, columns)) = (tableau.tally().len(), tableau.size());
        let costs = || tableau.saving().slopes().map(f64::abs);
        let least_cost = LEAST_COST * (1.0 + costs().sum::<f64>()) / columns as f64;
        let reaches: Vec<f64> = costs().map(|cost| 1.0 / (cost + least_cost)).collect();
        let mut drifts = Vec::with_capacity(sizes * columns);
        for sets in tableau.tally() {
            drifts.extend(sets.slopes().zip(&reaches).map(|(slope, reach)| slope * reach));
        }

        let (mut weights, mut overlaps) = (vec![0.0; sizes * sizes], vec![0.0; sizes * sizes]);
        for (one, drift) in drifts.chunks(columns).enumerate() {
            weights[one * sizes + one] = 1.0;
            for (other, other_drift) in drifts.chunks(columns).enumerate().take(one + 1) {
                overlaps[one * sizes + other] = dot(drift, other_drift);
                overlaps[other * sizes + one] = overlaps[one * sizes + other];
            }
        }
        Self { sizes, weights, overlaps }
    }

    fn overlap(&self, one: usize, other: usize) -> f64 {
        self.overlaps[one * self.sizes + other]
    }

    /// Takes multiples of one mix from another for as long as that cancels some of its drift.
    fn stiffen(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let mut improved = false;
            for other in 0..self.sizes {
                let own_overlap = self.overlap(other, other);
                for one in (0..self.sizes).filter(|&one| one != other) {
                    let overlap = self.overlap(other, one);
                    if overlap.abs() > WORTH_SUBTRACTING * own_overlap {
                        improved |= self.subtract(one, (overlap / own_overlap).round(), other);
                    }
                }
            }
            if !improved {
                return;
            }
        }
    }

    fn subtract(&mut self, one: usize, times: f64, other: usize) -> bool {
        if !(1.0..LARGEST_WEIGHT).contains(&times.abs()) {
            return false;
        }
        let sizes = self.sizes;
        for table in [&mut self.weights, &mut self.overlaps] {
            for column in 0..sizes {
                table[one * sizes + column] -= times * table[other * sizes + column];
            }
        }
        for row in self.overlaps.chunks_mut(sizes) {
            row[one] -= times * row[other];
        }
        true
    }

    /// The weights of the mix that costs most to move to a whole number, up or down.
    fn stiffest_fractional(&self, tally: &[Row]) -> Option<&[f64]> {
        let fractions: Vec<f64> = tally.iter().map(Row::fraction).collect();
        let scored = self.weights.chunks(self.sizes).enumerate().filter_map(|(mix, weights)| {
            let value = dot(weights, &fractions);
            let gap = (value - value.round()).abs();
            (gap > 1e-9).then(|| (gap / self.overlap(mix, mix), weights))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, weights)| weights)
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
