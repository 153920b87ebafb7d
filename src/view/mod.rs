//! Shows the values that the layers below return.

pub mod html;
pub mod server;
pub mod terminal;
