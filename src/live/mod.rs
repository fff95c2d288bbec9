//! The live board's messages, and which of them a phone should write. It touches no network and no key.
//!
//! Everything travels as a **letter**: a link's data under a name, of which the highest edition stands. A **page** is a
//! letter of facts. A letter is cut into **sheets** that any relay will take. docs/live-board.md has the design.

mod mailbag;
mod replays;
mod sheet;

pub use mailbag::{Listing, Mailbag};
pub use sheet::{LONGEST_MESSAGE, Sheet};
