//! A map, a set and a sort whose code is shared between the types that they hold.
//!
//! The standard ones are compiled afresh for each type, at 4 to 10 kB a time, and the ledger has dozens of types. Here the
//! items lie in a plain `Vec`, and all the work is done on their indices.

mod map;
mod order;
mod set;
mod sort;

pub use map::Map;
pub use set::Set;
pub use sort::Sort;
