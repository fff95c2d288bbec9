//! One game in real time: its phase and clock, and what stands between input and the rules.

mod clock;
mod early;
mod guards;
mod report;
mod session;
mod table;

pub use report::{Figures, PhaseName, Report};
pub use session::{Hints, Phase, Session};
pub use table::Table;
