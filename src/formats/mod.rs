//! What the ledger is written as, and read from. docs/formats.md gives each format.

pub mod backup;
mod bounds;
mod earlier;
pub mod link;
pub mod outgoing;
mod salvage;
pub mod storage;

pub use bounds::check_size;
