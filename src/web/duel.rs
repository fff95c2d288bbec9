//! What only the screens of a duel call.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::errors::error;
use super::game::Game;
use super::renderer::Renderer;
use crate::duel::{Match, MatchProgress, Opponent, STRONGEST, Verdict};
use crate::game::{Mode, Options};
use crate::play;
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

/// Of a duel against the computer, a recording or another phone. Nothing until it is decided.
#[wasm_bindgen(js_name = verdictOf)]
pub fn verdict_of(game: &Game) -> Result<Option<Ts<Verdict>>, JsError> {
    let verdict = game.shared().session.borrow().verdict();
    Ok(verdict.map(|verdict| verdict.into_ts()).transpose()?)
}

#[wasm_bindgen(js_name = afterGame)]
pub fn after_game(before: Ts<Match>, verdict: Ts<Verdict>) -> Result<Ts<MatchProgress>, JsError> {
    Ok(before.to_rust()?.after_game(verdict.to_rust()?).into_ts()?)
}

/// Joins two people on one device. `play::Table` explains each call.
#[wasm_bindgen]
pub struct Table {
    inner: play::Table,
    sides: [Game; 2],
}

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(first: &Game, second: &Game) -> Result<Table, JsError> {
        let inner = play::Table::new([&first.shared().session.borrow(), &second.shared().session.borrow()]);
        Ok(Self { inner: inner.map_err(JsError::new)?, sides: [first.handle(), second.handle()] })
    }

    pub fn carry(&mut self, now: f64) -> bool {
        let [mut first, mut second] = self.sides.each_ref().map(|game| game.shared().session.borrow_mut());
        self.inner.carry([&mut first, &mut second], now)
    }

    pub fn verdict(&self) -> Result<Option<Ts<Verdict>>, JsError> {
        let [first, second] = self.sides.each_ref().map(|game| game.shared().session.borrow());
        Ok(play::Table::verdict([&first, &second]).map(|verdict| verdict.into_ts()).transpose()?)
    }
}
