//! The Potter bookshop.
