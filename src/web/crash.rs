//! What the crash screen can still ask for after a panic.

use std::panic;
use std::sync::OnceLock;

use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::duel;

/// Later panics only follow from the first, such as by meeting a borrow that it never ended.
static FIRST_PANIC: OnceLock<String> = OnceLock::new();

#[wasm_bindgen(start)]
fn watch_for_panics() {
    panic::set_hook(Box::new(|about| {
        FIRST_PANIC.get_or_init(|| about.to_string());
        console_error_panic_hook::hook(about);
    }));
}

/// The first panic's place and message.
#[wasm_bindgen(js_name = panicMessage)]
pub fn panic_message() -> Option<String> {
    FIRST_PANIC.get().cloned()
}

/// The game's replay, even after a panic. It ends with the input that the engine was then applying.
#[wasm_bindgen(js_name = crashReplay)]
pub fn crash_replay(game: &Game) -> String {
    // SAFETY: a trap discards the frames that borrowed the session without ending their borrow. No live frame is
    // changing it: there is one thread, and nothing calls JavaScript while it changes a session.
    let session = unsafe { &*game.shared().session.as_ptr() };
    duel::save(&session.game, session.opponent.as_ref())
}
