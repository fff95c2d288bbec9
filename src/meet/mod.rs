//! Two phones in one room: the codes by which they find each other, and what they then say. docs/duels.md
//! gives the protocol. Nothing here touches a network: the page carries the codes and the messages.

mod address;
mod agreement;
mod code;
mod description;
mod meeting;
mod message;
mod round;

pub use code::{CodeFault, read_answer, read_invitation, write_answer, write_invitation};
pub use meeting::{BURST, Hold, Line, Meeting, Status};
pub use message::{Holds, MAX_BOARD, MAX_MESSAGE, Message, Terms};
pub use round::LEAD;

pub use crate::duel::Verdict;

/// Of the codes, the messages and the duel's rules together. Phones meet only if theirs is the same.
pub const VERSION: u8 = 2;
