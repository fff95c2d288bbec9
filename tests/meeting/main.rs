//! Two phones: their codes, their messages, and duels over a simulated line.

mod agreement;
mod codes;
mod duels;
mod line;
mod messages;
#[path = "../support/mod.rs"]
mod support;
