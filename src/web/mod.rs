//! What JavaScript calls. Only `Game` is public interface; the page uses the rest for itself.

mod arguments;
mod calendar;
mod canvas;
mod codes;
mod crash;
mod duel;
mod errors;
mod game;
mod ledger;
mod meeting;
mod records;
mod renderer;
mod session;
mod solver;
