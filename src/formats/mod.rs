//! What the ledger is written as, and read from. docs/formats.md gives each format.

mod earlier;
pub mod link;
pub mod outgoing;
