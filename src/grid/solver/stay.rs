//! Why a smell stays.

use std::fmt;

use crate::grid::invariant::Invariant;
use crate::grid::{Grid, RuleSet, Smell, Smells};

/// A smell that the best clean-up leaves. It displays as the reason, in a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stay {
    smell: Smell,
    reason: Option<String>,
}

impl Stay {
    /// The smell.
    pub fn smell(&self) -> Smell {
        self.smell
    }

    /// False if the search gave up, so that a way to remove it may yet exist.
    pub fn is_proven(&self) -> bool {
        self.reason.is_some()
    }

    pub(super) fn unproven(smell: Smell) -> Self {
        Self { smell, reason: None }
    }

    /// `instead` is the least that stays if `smell` does not, if it can go at all.
    pub(super) fn forced(
        smell: Smell,
        end: &Grid,
        rules: RuleSet,
        instead: Option<Smells>,
    ) -> Self {
        let reason = match instead {
            Some(others) if others.len() > end.smells().len() => {
                format!("It can go only at the price of more kinds of smell: {others} would stay.")
            }
            Some(others) => {
                format!("It can go only in exchange for another smell: {others} would stay.")
            }
            None => unavoidable(smell, end, rules).unwrap_or_else(|| {
                format!("Every grid that {rules} can reach was tried, and each has it.")
            }),
        };
        Self { smell, reason: Some(reason) }
    }
}

/// The invariant that keeps `smell`, under a rule set that the invariant decides.
fn unavoidable(smell: Smell, grid: &Grid, rules: RuleSet) -> Option<String> {
    let invariant = rules.is_decidable().then(|| Invariant::of(rules))?;
    let because = match smell {
        Smell::Conflict => invariant.why_both_kinds(grid),
        Smell::Duplication => invariant.why_crowded(grid),
        // Verticals alone can remove either of these.
        Smell::Basement | Smell::Souwester => None,
    }?;
    Some(format!("No move of {rules} changes {invariant}. {because}."))
}

impl fmt::Display for Stay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const GAVE_UP: &str = "The search found no way to do better, but there may be one.";
        f.write_str(self.reason.as_deref().unwrap_or(GAVE_UP))
    }
}
