//! Works out which moves a list of names means, where bare names leave that open.

mod frontier;
mod outlook;
mod position;
mod result;
mod script;

pub use result::{Misreading, Reading};

use super::join::broken_invariant;
use super::{Grid, MoveName, RuleSet, Token};
use crate::budget::Budget;
use script::Script;

/// A fuller pane is described by its counts.
const MAX_TOKENS_SPELLED: usize = 8;

/// The moves that `names` mean on `before`.
///
/// With an `after` grid, they are a reading that ends there. Without one, they are the reading with
/// the fewest reversed moves, provided that all such readings end alike.
///
/// # Errors
/// If there is no such reading, or no single one.
///
/// ```
/// use bunkai::budget::Budget;
/// use bunkai::grid::{DEFAULT_WORK, Figure, MoveName, RuleSet, read};
///
/// let names = MoveName::parse_list("R1XX, P2XO")?;
/// let budget = &mut Budget::new(DEFAULT_WORK);
/// let reading = read(&Figure::SMELLY.grid(), &names, None, RuleSet::default(), budget)?;
/// assert_eq!(reading.moves, ["R1XX@a".parse()?, "P2XO@b".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(
    before: &Grid,
    names: &[MoveName],
    after: Option<&Grid>,
    rules: RuleSet,
    budget: &mut Budget,
) -> Result<Reading, Misreading> {
    let script = Script { before, names, rules };
    let Some(after) = after else {
        if names.contains(&MoveName::V_GROUP) {
            return Err(Misreading::OpenGroup);
        }
        let mut readings = script.plainest(budget)?;
        return if readings.len() == 1 {
            Ok(readings.remove(0))
        } else {
            Err(Misreading::Ambiguous(readings))
        };
    };
    if broken_invariant(before, after, rules).is_none()
        && let Some(reading) = script.ending_on(&[*after], budget)?
    {
        return Ok(reading);
    }
    let readings = match script.plainest(budget) {
        Err(Misreading::Undecided) => Vec::new(),
        readings => readings?,
    };
    let nearest = readings.into_iter().min_by_key(|it| it.end.differences(after).len());
    let reason = nearest.as_ref().and_then(|it| difference(&it.end, after));
    let reason = reason.unwrap_or_else(|| "no reading of the moves leads to that grid".to_owned());
    Err(Misreading::WrongEnd { reason, nearest: nearest.map(Box::new) })
}

/// The reading that is kindest to a student who drew no last grid: one that ends on any of `hopes`,
/// or else the least smelly of the plainest. A last bare `V` lifts all that it can.
pub(crate) fn read_kindly(
    before: &Grid,
    names: &[MoveName],
    hopes: &[Grid],
    rules: RuleSet,
    budget: &mut Budget,
) -> Result<Reading, Misreading> {
    let script = Script { before, names, rules };
    let is_open = names.iter().any(|name| name.candidates().len() != 1);
    let hoped_for = if is_open { script.ending_on(hopes, budget) } else { Ok(None) };
    if let Ok(Some(reading)) = hoped_for {
        return Ok(reading);
    }
    let plainest = script.plainest(budget)?.into_iter().min_by_key(|it| it.end.smells().len());
    plainest.filter(|_| hoped_for.is_ok()).ok_or(Misreading::Undecided)
}

fn difference(reached: &Grid, drawn: &Grid) -> Option<String> {
    let place = reached.differences(drawn).into_iter().next()?;
    let holds = |grid: &Grid| match Token::ALL.map(|token| grid.count(place, token)) {
        [0, 0] => "nothing".to_owned(),
        [xs, os] if xs + os > MAX_TOKENS_SPELLED => format!("{xs} X and {os} O"),
        _ => grid.pane_text(place),
    };
    Some(format!("the moves leave {} in {place}, not {}", holds(reached), holds(drawn)))
}
