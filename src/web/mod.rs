//! What JavaScript calls. Only `Game` is public interface; the page uses the rest for itself.

mod arguments;
mod calendar;
mod canvas;
mod game;
mod links;
mod records;
mod renderer;
mod session;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
