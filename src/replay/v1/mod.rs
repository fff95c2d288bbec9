//! Version 1 of the replay format. Frozen.

pub mod header;
mod model;

pub use model::Model;

pub const VERSION: u8 = 1;
