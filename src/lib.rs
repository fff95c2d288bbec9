//! Snowstack's rules, formats, input and drawing. Imports point down this list.
//!
//! | Module | Job |
//! |---|---|
//! | `web` | what JavaScript calls; the only module that touches the browser |
//! | `journey` | the levels, their proofs and their grades; not in the wasm |
//! | [`live`] | the live board's letters, and which of them to write |
//! | [`formats`] | the ledger as links, backups and stored pages |
//! | [`family`] | the ledger: facts, their merge, and the people, ranks and cup that follow from them |
//! | [`meet`] | two phones in one room: their codes, their messages and a live duel |
//! | [`play`] | one game in real time: its phase, clock and buffered input |
//! | [`input`], [`view`] | gestures and auto-repeat; layout and drawing |
//! | [`duel`] | the far side of a duel: the computer, a recording or another phone |
//! | [`solver`] | whether a puzzle can be won and how; the daily puzzle |
//! | [`coach`] | reachable placements, their evaluation, and the review of a game |
//! | [`replay`] | a game with its record: encode, decode, play back |
//! | [`bytes`] | what the formats share: numbers as bytes, and bytes as checked text |
//! | [`game`] | the table of modes, options, and the engine that runs any of them |
//! | [`blocks`], [`snake`] | the rules |
//! | [`sim`] | ticks, actions, events, dates, the random generator |
//! | [`ordered`] | a map, a set and a sort that keep the wasm small |

// clippy.toml lists what would swell the wasm.
#![cfg_attr(target_arch = "wasm32", warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod blocks;
pub mod bytes;
pub mod coach;
pub mod duel;
pub mod family;
pub mod formats;
pub mod game;
pub mod input;
#[cfg(not(target_arch = "wasm32"))]
pub mod journey;
pub mod live;
pub mod meet;
pub mod ordered;
pub mod play;
pub mod replay;
pub mod sim;
pub mod snake;
pub mod solver;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod web;
