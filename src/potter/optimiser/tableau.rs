//! Solves a model as if sets could be bought in fractions, by the dual simplex method.
//!
//! A tableau is the model's rows, rewritten in terms of whichever quantities are now held at zero.
//! It starts too hopeful: no grouping saves more, but some limits are broken. Each **pivot** mends
//! one of them and gives up as little as it can. When none is broken, the saving is the best.
//!
//! "As little" is judged row by row: by the saving, then by the largest sets, and so on down. So
//! the rule for equal prices costs nothing extra, and the pivots cannot go round in a circle.

use std::cmp::Ordering;

use super::integers::product;
use super::model::Model;
use super::row::Row;
use crate::budget::Budget;
use crate::potter::{PriceError, work};

/// Going to the worst limit of all takes the fewest pivots, but keeping to the model's order makes
/// them cheaper: it finishes one size before it touches the next.
const LIMITS_COMPARED: usize = 4;
/// Room for most baskets' cuts, so that the rows need not move.
const SPARE_ROWS: usize = 4;

#[derive(Clone, Debug)]
pub struct Tableau {
    /// The saving, the tally, and then the limits.
    rows: Vec<Row>,
    sizes: usize,
}

/// Which way a pivot moves its row to bring it to zero.
#[derive(Clone, Copy)]
enum Heading {
    Down = -1,
    Up = 1,
}

impl Tableau {
    /// The model, solved.
    pub fn of(model: Model, budget: &mut Budget) -> Result<Self, PriceError> {
        // Buying every book singly is always possible, so the model has a solution.
        Self::hopeful(model, budget)?.solved(budget)?.ok_or(PriceError::Unsound)
    }

    /// The start: every supply of books goes to whatever saves most per book.
    fn hopeful(model: Model, budget: &mut Budget) -> Result<Self, PriceError> {
        let Model { saving, tally, limits, supplies } = model;
        let (sizes, first_supply) = (tally.len(), 1 + tally.len() + limits.len());
        let mut rows = Vec::with_capacity(first_supply + supplies.len() + SPARE_ROWS);
        rows.push(saving);
        [tally, limits, supplies].into_iter().for_each(|part| rows.extend(part));
        let mut tableau = Self { rows, sizes };
        for supply in first_supply..tableau.rows.len() {
            let column = tableau.best_column(supply, Heading::Down).ok_or(PriceError::Unsound)?;
            tableau.pivot(supply, column, budget)?;
        }
        Ok(tableau)
    }

    pub fn saving(&self) -> &Row {
        &self.rows[0]
    }

    pub fn tally(&self) -> &[Row] {
        &self.rows[1..=self.sizes]
    }

    /// The model's limits, then its supplies, then the limits added since.
    pub fn limits(&self) -> &[Row] {
        &self.rows[1 + self.sizes..]
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.saving().terms().len())
    }

    pub fn with_limit(mut self, limit: Row) -> Self {
        self.rows.push(limit);
        self
    }

    /// The tableau with no limit broken, or `None` if its limits contradict each other.
    pub fn solved(mut self, budget: &mut Budget) -> Result<Option<Self>, PriceError> {
        while let Some(row) = self.next_to_mend() {
            let Some(column) = self.best_column(row, Heading::Up) else { return Ok(None) };
            self.pivot(row, column, budget)?;
        }
        Ok(Some(self))
    }

    /// Of the first few broken limits, the one that looks worst. Failing that, a tally below zero.
    fn next_to_mend(&self) -> Option<usize> {
        let is_broken = |row: &usize| self.rows[*row].is_negative();
        let limits = (1 + self.sizes..self.rows.len()).filter(is_broken).take(LIMITS_COMPARED);
        let worst = limits.min_by_key(|&row| self.rows[row].constant());
        worst.or_else(|| (1..=self.sizes).find(is_broken))
    }

    /// Of the unknowns that move `row` the right way, the one that does best for each step moved.
    fn best_column(&self, row: usize, way: Heading) -> Option<usize> {
        let steps = self.rows[row].terms();
        let gains_more = |one: usize, other: usize| {
            for row in &self.rows {
                // The two ratios of gain to step, cross-multiplied. Steps down reverse the order.
                let gain = |column: usize, rival: usize| product(row.terms()[column], steps[rival]);
                match gain(one, other).cmp(&gain(other, one)) {
                    Ordering::Equal => {}
                    order => return order as i64 == way as i64,
                }
            }
            false
        };
        let columns = (0..steps.len()).filter(|&column| steps[column].signum() == way as i64);
        columns.reduce(|best, rival| if gains_more(rival, best) { rival } else { best })
    }

    /// Holds `row` at zero from now on, and lets the unknown at `column` go free instead.
    fn pivot(&mut self, row: usize, column: usize, budget: &mut Budget) -> Result<(), PriceError> {
        let (rows, columns) = self.size();
        budget.spend(work::to_visit(rows, columns))?;
        let mut solved = std::mem::replace(&mut self.rows[row], Row::new(0, []));
        solved.solve_for(column)?;
        for other in self.rows.iter_mut().filter(|other| other.depends_on(column)) {
            other.substitute(column, &solved)?;
        }
        self.rows[row] = solved.into_unknown(column);
        Ok(())
    }
}
