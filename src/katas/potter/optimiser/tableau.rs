//! Solves a model as if sets could be bought in fractions, by the dual simplex method.
//!
//! A tableau is the model's rows, rewritten in terms of whichever quantities are now held at zero.
//! It starts too hopeful: no grouping saves more, but some limits are broken. Each **pivot** mends
//! one of them and gives up as little as it can. When none is broken, the saving is the best.
//!
//! "As little" is judged row by row: by the saving, then by the largest sets, and so on down. So
//! the rule for equal prices costs nothing extra, and the pivots cannot go round in a circle.

use std::cmp::Ordering;

use super::model::Model;
use super::row::Row;
use crate::budget::Budget;
use crate::katas::potter::{PriceError, work};

#[derive(Clone, Debug)]
pub struct Tableau {
    /// The saving, the tally, and then the limits.
    rows: Vec<Row>,
    sizes: usize,
}

/// Which way a pivot moves its row to bring it to zero.
#[derive(Clone, Copy)]
enum Move {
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
        let mut rows = Vec::with_capacity(first_supply + supplies.len());
        rows.push(saving);
        [tally, limits, supplies].into_iter().for_each(|part| rows.extend(part));
        let mut tableau = Self { rows, sizes };
        for supply in first_supply..tableau.rows.len() {
            let column = tableau.best_column(supply, Move::Down).ok_or(PriceError::Unsound)?;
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
        while let Some(row) = self.first_broken() {
            let Some(column) = self.best_column(row, Move::Up) else { return Ok(None) };
            self.pivot(row, column, budget)?;
        }
        Ok(Some(self))
    }

    /// Taken in the model's order, the limits of one size are mended before the next size is
    /// touched. That keeps the numbers smaller than going to the worst each time.
    fn first_broken(&self) -> Option<usize> {
        let (tally, limits) = (1..=self.sizes, 1 + self.sizes..self.rows.len());
        limits.chain(tally).find(|&row| self.rows[row].is_negative())
    }

    /// Of the unknowns that move `row` the right way, the one that does best for each step moved.
    fn best_column(&self, row: usize, way: Move) -> Option<usize> {
        let steps = self.rows[row].terms();
        let compare = |&one: &usize, &other: &usize| {
            // The two ratios of gain to step, cross-multiplied.
            let gain = |row: &Row, column: usize, rival: usize| {
                i128::from(row.terms()[column]) * i128::from(steps[rival].unsigned_abs())
            };
            let by_row = |row| gain(row, one, other).cmp(&gain(row, other, one));
            self.rows.iter().map(by_row).find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        };
        (0..steps.len()).filter(|&column| steps[column].signum() == way as i64).max_by(compare)
    }

    /// Holds `row` at zero from now on, and lets the unknown at `column` go free instead.
    fn pivot(&mut self, row: usize, column: usize, budget: &mut Budget) -> Result<(), PriceError> {
        let (rows, columns) = self.size();
        budget.spend(work::to_visit(rows, columns))?;
        let (above, rest) = self.rows.split_at_mut(row);
        let (solved, below) = rest.split_first_mut().ok_or(PriceError::Unsound)?;
        solved.solve_for(column)?;
        for other in above.iter_mut().chain(below).filter(|other| other.terms()[column] != 0) {
            other.substitute(column, solved)?;
        }
        solved.become_unknown(column);
        Ok(())
    }
}
