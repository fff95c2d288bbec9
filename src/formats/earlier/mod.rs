//! Readers of version 1. Nothing writes it any more.

pub mod link;
mod link_groups;
