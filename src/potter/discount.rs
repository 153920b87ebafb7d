//! What a set of each size earns.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::decimal::{BadNumber, Scale};

const EVERYTHING: u16 = 10_000;
const PERCENT: Scale = Scale { places: 2, max: EVERYTHING as u128, max_as_written: "100%" };

/// A share off the price, from 0 to 100% in steps of 0.01.
///
/// ```
/// use bunkai::potter::Discount;
///
/// assert_eq!("12.5%".parse(), Discount::from_basis_points(1250));
/// assert_eq!("5".parse::<Discount>()?.to_string(), "5%");
/// # Ok::<(), bunkai::potter::BadNumber>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Discount {
    basis_points: u16,
}

impl Discount {
    /// Nothing off.
    pub const NONE: Self = Self { basis_points: 0 };

    /// A discount in hundredths of a percent.
    ///
    /// # Errors
    /// Above 100%.
    pub fn from_basis_points(basis_points: u16) -> Result<Self, BadNumber> {
        PERCENT.admit(basis_points.into()).map(|_| Self { basis_points })
    }

    /// The discount in hundredths of a percent.
    pub fn basis_points(self) -> u16 {
        self.basis_points
    }

    /// The rest of the price, in basis points.
    pub(super) fn share_to_pay(self) -> u16 {
        EVERYTHING - self.basis_points
    }
}

/// A percentage, with or without its sign.
impl FromStr for Discount {
    type Err = BadNumber;

    fn from_str(text: &str) -> Result<Self, BadNumber> {
        let number = text.strip_suffix('%').map_or(text, str::trim_end);
        Self::from_basis_points(PERCENT.parse(number)?.try_into().unwrap_or(u16::MAX))
    }
}

impl fmt::Display for Discount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", PERCENT.shortest(self.basis_points.into())))
    }
}

/// A discount for each listed size of set. The table may have gaps, and need not rise.
///
/// Books are only ever grouped into the sizes listed, or sold singly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Discounts {
    by_size: BTreeMap<usize, Discount>,
}

/// Why a size cannot be added to a table of [`Discounts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSize {
    /// Only sets of two or more books earn a discount.
    #[error("only a set of 2 or more books can have a discount")]
    TooSmall,
    /// The table has this size already.
    #[error("sets of {0} have a discount already")]
    Repeated(usize),
}

impl Discounts {
    /// A table that lists no size.
    pub fn new() -> Self {
        Self::default()
    }

    /// The kata's table: 5, 10, 20 and 25% off sets of 2, 3, 4 and 5.
    pub fn kata() -> Self {
        let table = [(2, 500), (3, 1000), (4, 2000), (5, 2500)];
        Self { by_size: table.map(|(size, basis_points)| (size, Discount { basis_points })).into() }
    }

    /// The table, with `discount` off sets of `size`.
    ///
    /// # Errors
    /// If the size is listed already or is below 2. Saying that one book gets 0% is allowed.
    pub fn with(mut self, size: usize, discount: Discount) -> Result<Self, BadSize> {
        match size {
            1 if discount == Discount::NONE => Ok(self),
            0 | 1 => Err(BadSize::TooSmall),
            _ if self.by_size.insert(size, discount).is_some() => Err(BadSize::Repeated(size)),
            _ => Ok(self),
        }
    }

    /// What a set of `size` gets off. A size that is not listed gets nothing.
    pub fn of(&self, size: usize) -> Discount {
        self.by_size.get(&size).copied().unwrap_or(Discount::NONE)
    }

    /// The sizes listed, smallest first.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.by_size.keys().copied()
    }

    /// The listed sizes that so many `titles` can fill, largest first.
    pub(super) fn sizes_within(&self, titles: usize) -> impl Iterator<Item = usize> {
        self.by_size.range(..=titles).rev().map(|(&size, _)| size)
    }
}
