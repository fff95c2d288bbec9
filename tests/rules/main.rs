//! The rules of each mode, as docs/rules.md states them.

mod calendar;
mod cup;
mod dealing;
mod endings;
mod older_modes;
mod options;
mod scoring;
mod snake;
#[path = "../support/mod.rs"]
mod support;
mod timing;
mod undo;
