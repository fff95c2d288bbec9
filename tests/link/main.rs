//! Links: their format, the readers of both versions, and what a phone puts into them.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod fixtures;
mod format;
mod live;
mod messages;
mod phones;
mod version_1;
mod vouching;
