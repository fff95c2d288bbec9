//! One game in real time: the clock, pausing, and what stands between input and the rules.

mod clock;
mod session;

pub use session::Session;
