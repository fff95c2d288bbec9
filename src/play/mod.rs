//! One game in real time: its phase and clock, and what stands between input and the rules.

mod advisor;
mod clock;
mod early;
mod guards;
mod report;
mod session;
mod table;

pub use advisor::Hints;
pub use report::{Figures, PhaseName, Report};
pub use session::{FAR_SIDE_REST, Phase, Session};
pub use table::Table;
