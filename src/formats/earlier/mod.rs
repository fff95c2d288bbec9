//! Readers of version 1. Nothing writes it any more.

pub mod backup;
mod columns;
pub mod link;
mod link_groups;
pub mod pages;
mod roster;
mod saves;
mod tables;
mod tallies;
