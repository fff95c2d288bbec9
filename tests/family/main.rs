//! The ledger, as docs/family.md states its rules. Phones talk through the real links and backups.

mod clocks;
mod corrections;
mod cup;
mod devices;
mod duels;
mod games;
mod merging;
mod par;
mod people;
mod phone;
mod points;
mod ranking;
mod seasons;
mod shelf;
mod simulation;
#[path = "../support/mod.rs"]
mod support;
