//! What JavaScript calls. Only `Game` is public interface; the page uses the rest for itself.
//!
//! It is built twice: for the game, and with the feature `exchange` for what a first game does not need.

mod errors;

#[cfg(not(feature = "exchange"))]
mod arguments;
#[cfg(not(feature = "exchange"))]
mod calendar;
#[cfg(not(feature = "exchange"))]
mod canvas;
#[cfg(feature = "exchange")]
mod codes;
#[cfg(not(feature = "exchange"))]
mod duel;
#[cfg(feature = "exchange")]
mod exchange;
#[cfg(not(feature = "exchange"))]
mod game;
#[cfg(not(feature = "exchange"))]
mod meeting;
#[cfg(not(feature = "exchange"))]
mod records;
#[cfg(not(feature = "exchange"))]
mod renderer;
#[cfg(not(feature = "exchange"))]
mod session;
#[cfg(not(feature = "exchange"))]
mod solver;

/// A fifth of the size of the standard one.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[cfg(feature = "console_error_panic_hook")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
