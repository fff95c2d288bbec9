//! The rules of each mode, as docs/rules.md states them.

mod calendar;
mod challenges;
mod crashes;
mod dealing;
mod dig;
mod endings;
mod matches;
mod older_modes;
mod options;
mod patience;
mod puzzle;
mod scoring;
mod snake;
#[path = "../support/mod.rs"]
mod support;
mod timing;
mod undo;
