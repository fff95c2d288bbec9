use std::cell::RefMut;

use js_sys::Function;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::action;
use super::game::Game;
use super::renderer::Renderer;
use crate::input::{Contact, ControlSettings, Sample};
use crate::play::{self, Hints, Report};

/// What a finger has just done.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Finger {
    Down,
    Move,
    Up,
    Cancel,
}

/// Runs a `Game` in real time. Feed it input, then call `present`. Times are those of `performance.now()`.
#[wasm_bindgen]
pub struct Session {
    game: Game,
}

#[wasm_bindgen]
impl Session {
    /// The game starts paused. `listener` hears of each `act` and `tick` that a script makes on the game
    /// itself, and is told whether it ended or revived the game.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, listener: Function) -> Session {
        game.shared().listener.replace(Some(listener));
        game.shared().session.borrow_mut().pause(0.0);
        Self { game: game.handle() }
    }

    /// Hands the game back to scripts.
    pub fn release(&self) {
        self.game.shared().listener.take();
        self.session().release();
    }

    pub fn tune(&self, settings: Ts<ControlSettings>, shows_seconds: bool) -> Result<(), JsError> {
        let tuning = settings.to_rust()?.into();
        let mut session = self.session();
        session.tuning = tuning;
        session.shows_seconds = shows_seconds;
        Ok(())
    }

    /// A cell's width and the middle of the screen, in CSS pixels.
    pub fn measure(&self, cell: f64, middle: f64) {
        let touch = &mut self.session().touch;
        (touch.cell, touch.middle) = (cell.max(4.0), middle);
    }

    /// After a countdown of three steps of this length, or at once if that is 0.
    pub fn start(&self, now: f64, step: f64) {
        self.session().start(now, step);
    }

    pub fn pause(&self, now: f64) {
        self.session().pause(now);
    }

    pub fn stop(&self) {
        self.session().stop();
    }

    pub fn advance(&self, now: f64) {
        self.session().advance(now);
    }

    /// For this piece, or for every piece.
    #[wasm_bindgen(js_name = askForHints)]
    pub fn ask_for_hints(&self, always: bool) {
        self.session().ask_for_hints(if always { Hints::Always } else { Hints::ForThisPiece });
    }

    pub fn button(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        down: bool,
        now: f64,
    ) -> Result<(), JsValue> {
        let action = action(name)?;
        if down {
            self.session().button_down(action, now);
        } else {
            self.session().button_up(action, now);
        }
        Ok(())
    }

    pub fn pointer(&self, finger: Finger, id: i32, x: f64, y: f64, time: f64) {
        let contact = [Contact::Down, Contact::Move, Contact::Up, Contact::Cancel][finger as usize];
        self.session().pointer(Sample { id, contact, x, y, time });
    }

    /// Paints what has changed, and says what else the page must do.
    pub fn present(&self, renderer: &mut Renderer, now: f64) -> Result<Ts<Report>, JsError> {
        let mut report = self.session().report(now);
        let has_cleared = report.lock.as_ref().is_some_and(|lock| lock.lines > 0);
        report.wants_frame = renderer.animate(&self.game, has_cleared, now);
        renderer.draw(&self.game);
        Ok(report.into_ts()?)
    }
}

impl Session {
    pub(super) fn session(&self) -> RefMut<'_, play::Session> {
        self.game.shared().session.borrow_mut()
    }
}
