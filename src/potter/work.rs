//! What pricing charges to its budget.

/// The work that a price is allowed unless its caller gives a budget: a second or two.
pub const DEFAULT_WORK: u64 = 2_000_000_000;

/// Keeping a number is charged like many steps, so that a budget bounds memory as well as time:
/// the default allows about 200 MB.
const STEPS_TO_KEEP_A_NUMBER: u64 = 80;

/// The work of going once over a table.
pub(super) fn to_visit(rows: usize, columns: usize) -> u64 {
    (rows as u64).saturating_mul(columns as u64)
}

/// The work of making a table and holding on to it.
pub(super) fn to_keep(rows: usize, columns: usize) -> u64 {
    to_visit(rows, columns).saturating_mul(STEPS_TO_KEEP_A_NUMBER)
}
