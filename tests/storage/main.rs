//! Storage and backups, of the current version and of version 1.

mod backups;
mod fixtures;
mod kit;
mod migration;
mod pages;
#[path = "../support/mod.rs"]
mod support;
mod upgrading;
mod version1;
