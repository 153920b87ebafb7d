//! Finds stiff mixes of the tally, as short vectors in a lattice are found.
//!
//! A mix's **drift** is how far each unknown moves it for a unit of saving lost. Subtracting one
//! mix from another gives a new mix, whose drift is smaller if the two drifted alike.

use super::row::Row;
use super::tableau::Tableau;

/// An unknown that costs nothing is taken to cost this share of the average.
const LEAST_COST: f64 = 1e-4;
/// A little over a half, so that rounding errors cannot make two mixes trade places for ever.
const WORTH_SUBTRACTING: f64 = 0.51;
/// Keeps the numbers in a split small enough to work with exactly.
const MAX_TIMES: f64 = 1e6;
/// A value this near to a whole number may well be one.
const ROUNDING_ERROR: f64 = 1e-9;
pub const MAX_ROUNDS: usize = 30;

/// As many mixes as there are sizes.
pub struct Mixes {
    sizes: usize,
    /// A row for each mix, in two halves. First its **overlaps**, the dot products of its drift
    /// with each mix's; a stiff mix overlaps little with itself. Then its **weights**, the whole
    /// numbers by which it multiplies the sets of each size.
    table: Vec<f64>,
}

impl Mixes {
    /// Starts from each size by itself, and subtracts for as long as that helps.
    pub fn stiff(tableau: &Tableau) -> Self {
        let (sizes, (_, unknowns)) = (tableau.tally().len(), tableau.size());
        let (drifts, width) = (drifts(tableau), 2 * sizes);
        let mut table = vec![0.0; sizes * width];
        for (one, drift) in drifts.chunks_exact(unknowns).enumerate() {
            table[one * width + sizes + one] = 1.0;
            for (other, other_drift) in drifts.chunks_exact(unknowns).enumerate().take(one + 1) {
                let overlap = dot(drift, other_drift);
                (table[one * width + other], table[other * width + one]) = (overlap, overlap);
            }
        }
        let mut mixes = Self { sizes, table };
        for _ in 0..MAX_ROUNDS {
            if !mixes.stiffen_each() {
                break;
            }
        }
        mixes
    }

    /// The weights of the mix that costs most to move to the nearest whole number.
    pub fn stiffest_fractional(&self, tally: &[Row]) -> Option<&[f64]> {
        let fractions: Vec<f64> = tally.iter().map(Row::fraction).collect();
        let scored = (0..self.sizes).filter_map(|mix| {
            let (overlaps, weights) = self.row(mix).split_at(self.sizes);
            let value = dot(weights, &fractions);
            let gap = (value - value.round()).abs();
            (gap > ROUNDING_ERROR).then(|| (gap / overlaps[mix], weights))
        });
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, weights)| weights)
    }

    fn row(&self, mix: usize) -> &[f64] {
        &self.table[2 * self.sizes * mix..][..2 * self.sizes]
    }

    /// One round, which says whether it changed anything.
    fn stiffen_each(&mut self) -> bool {
        let mut changed = false;
        for mix in 0..self.sizes {
            let mut from = 0;
            while let Some((other, times)) = self.next_to_gain_from(mix, from) {
                self.subtract(mix, times, other);
                (from, changed) = (other + 1, true);
            }
        }
        changed
    }

    /// Another mix that drifts less with `mix` subtracted from it, and how many times.
    fn next_to_gain_from(&self, mix: usize, from: usize) -> Option<(usize, f64)> {
        let overlaps = &self.row(mix)[..self.sizes];
        let own = overlaps[mix];
        let worthwhile = WORTH_SUBTRACTING * own..MAX_TIMES * own;
        let other = (from..self.sizes)
            .find(|&other| worthwhile.contains(&overlaps[other].abs()) && other != mix)?;
        Some((other, (overlaps[other] / own).round()))
    }

    fn subtract(&mut self, mix: usize, times: f64, from: usize) {
        let width = 2 * self.sizes;
        let rows = [from, mix].map(|row| row * width..(row + 1) * width);
        if let Ok([target, source]) = self.table.get_disjoint_mut(rows) {
            target.iter_mut().zip(source).for_each(|(target, source)| *target -= times * *source);
        }
        self.table.chunks_exact_mut(width).for_each(|row| row[from] -= times * row[mix]);
    }
}

/// The drift of each size, one after another.
fn drifts(tableau: &Tableau) -> Vec<f64> {
    let mut costs: Vec<f64> = tableau.saving().slopes().map(f64::abs).collect();
    let least_cost = LEAST_COST * (1.0 + costs.iter().sum::<f64>()) / costs.len() as f64;
    costs.iter_mut().for_each(|cost| *cost += least_cost);

    let mut drifts = Vec::with_capacity(tableau.tally().len() * costs.len());
    for sets in tableau.tally() {
        drifts.extend(sets.slopes().zip(&costs).map(|(slope, cost)| slope / cost));
    }
    drifts
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
