//! What JavaScript calls. Only `Game` is public interface; the page uses the rest for itself.

mod arguments;
mod calendar;
mod canvas;
mod codes;
mod duel;
mod errors;
mod exchange;
mod game;
mod meeting;
mod records;
mod renderer;
mod session;
mod solver;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
