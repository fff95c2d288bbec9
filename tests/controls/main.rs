//! Traces of fingers and keys, played into a real session.

mod hand;
mod keys;
#[path = "../support/mod.rs"]
mod support;
mod touch;
