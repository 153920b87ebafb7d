//! The Potter bookshop: the lowest price of a basket, when sets of different titles earn discounts.
//!
//! - A **title** is any value that can be compared for equality.
//! - A [`Basket`] holds so many **copies** of each title.
//! - A [`Set`] holds different titles. Its **size** is how many, and a single book is a set of one.
//! - A [`Shop`] has a [`Price`] for each title, and a [`Discount`] for each size that it lists.
//! - A **grouping** splits a basket into sets. A basket costs the least that any grouping gives,
//!   and among equal prices the one with more of the largest sets is chosen.
//!
//! The catch is that taking the largest set first is not always best:
//!
//! ```
//! use bunkai::potter::{Basket, Shop};
//!
//! let basket = Basket::from_iter([1, 1, 2, 2, 3, 3, 4, 5]);
//! let receipt = Shop::kata().price(&basket)?;
//!
//! assert_eq!(receipt.total().to_string(), "51.20");
//! assert_eq!(receipt.sets()[0].titles(), [&1, &2, &3, &4]);
//! assert_eq!(receipt.sets()[1].titles(), [&1, &2, &3, &5]);
//! # Ok::<(), bunkai::potter::PriceError>(())
//! ```

mod adjusted;
mod basket;
mod checker;
mod decimal;
mod discount;
mod error;
mod greedy;
mod grouping;
mod largest_listed;
mod memoised;
mod money;
mod optimiser;
mod picker;
mod plan;
mod receipt;
mod shelf;
mod shop;
pub(crate) mod trap;
mod work;

pub(crate) use basket::books_in_all;
pub use basket::{Basket, MAX_BOOKS, TooManyBooks};
pub use decimal::BadNumber;
pub use discount::{BadSize, Discount, Discounts};
pub use error::PriceError;
pub use money::{Money, Price};
pub(crate) use plan::MAX_MEMOISED_BOOKS;
pub use receipt::{Receipt, Set};
pub(crate) use shelf::ShelfShape;
pub use shop::{Shop, Strategy};
pub use work::DEFAULT_WORK;
