//! The modes, the options of a game, and the engine that runs any of them.

mod engine;
mod history;
mod mode;
mod options;
mod setup;
mod snapshot;

pub use engine::{Engine, World};
pub use mode::{Listing, Look, MODES, Mode, ModeId, Ranking, Rules};
pub use options::{MAX_QUEUE, MAX_START_LEVEL, Options};
pub use setup::Setup;
pub use snapshot::{LockSnapshot, OpponentSnapshot, Snapshot, State};
