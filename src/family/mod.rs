//! The ledger: everything that a phone knows of its family, and all that follows from it.
//!
//! It holds only facts, in tables whose rows merge in any order and any number of times. People, ranks, the cup and the
//! tallies are worked out from those, so two phones that have heard the same facts agree.

mod clock;
mod consequences;
mod corrections;
mod cup;
mod duels;
mod facts;
mod games;
mod grouping;
mod holding;
mod identity;
mod ledger;
mod membership;
mod news;
pub mod par;
mod people;
pub mod points;
mod private;
mod progress;
mod ranking;
mod records;
mod results;
mod shared;
mod shelf;
mod snowman;
mod streak;
mod table;
mod transfer;

pub use clock::{Day, MAX_STAMP, Now, Stamp, Week, is_date};
pub use consequences::Consequences;
pub use cup::{Cup, CupDay, CupRow, CupState};
pub use facts::Facts;
pub use ledger::{Ledger, Spelling};
pub use membership::{Invitation, LiveState, Membership, Secret};
pub use news::Headline;
pub use people::Person;
pub use private::*;
pub use ranking::{Contest, Standing};
pub use records::{Record, Weeks};
pub use results::{GameId, GameResult, ProfileId, Reach};
pub use shared::*;
pub use shelf::{Badge, Feat, Podium, Shelf};
pub use snowman::{Cleared, Snowman, WEEKS_COUNTED_ON};
pub use streak::streak;
pub use table::{Row, Table};
pub use transfer::{Gift, Origin, Proof, Transfer};
