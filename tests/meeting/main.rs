//! Two phones: their codes, their messages, and duels over a simulated line.

mod codes;
mod duels;
mod line;
mod messages;
#[path = "../support/mod.rs"]
mod support;
