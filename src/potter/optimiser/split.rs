//! Where to split a tableau whose tally is fractional.
//!
//! If there are 7.5 sets of four, a real grouping has at most 7 or at least 8. But that split may
//! get nowhere: half a set of four turns into a third of a set of six at almost no loss, and so on
//! down a billion sets. Any whole **mix** of the tally, such as twice the fours plus three times
//! the sixes, must be whole too. The mix to split on is a **stiff** one, that cannot be changed
//! without losing much of the saving.

use super::integers::Overflow;
use super::mixes::{MAX_ROUNDS, Mixes};
use super::row::Row;
use super::tableau::Tableau;
use crate::budget::Budget;
use crate::potter::{PriceError, work};

/// Two limits that between them allow every whole tally but not this one; `None` if it is whole.
pub fn limits(tableau: &Tableau, budget: &mut Budget) -> Result<Option<[Row; 2]>, PriceError> {
    let tally = tableau.tally();
    let Some(any_fractional) = tally.iter().find(|sets| !sets.is_whole()) else { return Ok(None) };
    let (sizes, (_, columns)) = (tally.len(), tableau.size());
    budget.spend(work::to_visit(sizes * sizes, columns + sizes * MAX_ROUNDS))?;

    let mixes = Mixes::stiff(tableau);
    let stiffest = mixes.stiffest_fractional(tally).and_then(|weights| mix(tally, weights).ok());
    // The stiffest was chosen by estimates, so it is only a suggestion.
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
