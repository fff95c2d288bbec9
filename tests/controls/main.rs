//! Traces of fingers and keys, played into a real session.

mod hand;
mod instant;
mod keys;
mod phases;
#[path = "../support/mod.rs"]
mod support;
mod touch;
mod undo;
