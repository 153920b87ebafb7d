//! Potter at the till: shop files and order files as people really save them, and receipts.

pub mod bill;
pub mod orders;
pub mod shop;
pub mod text;
