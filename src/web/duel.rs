//! What only the screens of a duel call.

use wasm_bindgen::prelude::*;

use super::arguments::error;
use super::game::Game;
use super::renderer::Renderer;
use super::session::Session;
use crate::duel::{Opponent, STRONGEST};
use crate::game::{Mode, Options};
use crate::replay::{Playback, Recording};

fn side(seed: u32, head_start: u32) -> Result<Recording, JsValue> {
    let mut options = Options::new(Mode::for_duels(), seed);
    options.set_head_start(head_start).map_err(error)?;
    Ok(Recording::new(&options))
}

/// Against the computer at this strength. With 0 it has no opponent, and the page joins it to another person's.
#[wasm_bindgen(js_name = duelNew)]
pub fn new_duel(seed: u32, head_start: u32, strength: u8) -> Result<Game, JsValue> {
    let game = side(seed, head_start)?;
    let opponent = (strength > 0).then(|| Opponent::computer(strength.min(STRONGEST), &game));
    Ok(Game::facing(game, opponent))
}

/// Against a finished game, with its pieces.
#[wasm_bindgen(js_name = duelAgainst)]
pub fn duel_against(replay: &str, head_start: u32) -> Result<Game, JsValue> {
    let game = side(Playback::open(replay)?.1.engine().seed, head_start)?;
    let opponent = Opponent::recorded(replay, &game)?;
    Ok(Game::facing(game, Some(opponent)))
}

/// Paints what has changed on the far side's field.
#[wasm_bindgen(js_name = duelDrawOpponent)]
pub fn draw_opponent(game: &Game, renderer: &mut Renderer) {
    if let Some(opponent) = &game.shared().session.borrow().opponent {
        renderer.show_field(opponent.engine(), None);
    }
}

#[wasm_bindgen(js_name = duelSendSnow)]
pub fn send_snow(to: &Session, rows: u32) {
    to.session().receive_snow(rows);
}

#[wasm_bindgen(js_name = duelWin)]
pub fn win(side: &Session) {
    side.session().win();
}
