//! The rules around the Daily: its dates, a person's streak, and the weekly cup.

pub mod calendar;
pub mod cup;
mod streak;

pub use streak::streak;
