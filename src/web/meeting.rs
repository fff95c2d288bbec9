//! What only the screens of a meeting call. `meet::Meeting` explains each call.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use crate::blocks::MAX_HEAD_START;
use crate::meet::{self, Status};

#[wasm_bindgen]
pub struct Meeting {
    inner: meet::Meeting,
    duel: Option<Game>,
}

#[wasm_bindgen]
impl Meeting {
    #[wasm_bindgen(constructor)]
    pub fn new(profile: u32, board: &[u8], now: f64) -> Meeting {
        Self { inner: meet::Meeting::new(profile, board, now), duel: None }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.inner.receive(bytes);
    }

    #[wasm_bindgen(js_name = nextMessage)]
    pub fn next_message(&mut self) -> Option<Vec<u8>> {
        self.inner.next_message()
    }

    #[wasm_bindgen(js_name = takeBoard)]
    pub fn take_board(&mut self) -> Option<Vec<u8>> {
        self.inner.take_board()
    }

    pub fn choose(&mut self, head_start: u8, is_of_three: bool) {
        self.inner.choose(head_start.min(MAX_HEAD_START), is_of_three);
    }

    #[wasm_bindgen(js_name = getReady)]
    pub fn get_ready(&mut self, seed: u32) {
        self.inner.get_ready(seed);
    }

    #[wasm_bindgen(js_name = takeBackReady)]
    pub fn take_back_ready(&mut self) {
        self.inner.take_back_ready();
    }

    #[wasm_bindgen(js_name = takeDuel)]
    pub fn take_duel(&mut self) -> Option<Game> {
        let game = Game::running(self.inner.take_duel()?);
        self.duel = Some(game.handle());
        Some(game)
    }

    pub fn resume(&mut self) {
        self.inner.resume();
    }

    pub fn step(&mut self, now: f64, is_hidden: bool) -> Result<Ts<Status>, JsError> {
        let mut session = self.duel.as_ref().map(|game| game.shared().session.borrow_mut());
        Ok(self.inner.step(now, is_hidden, session.as_deref_mut()).into_ts()?)
    }
}
