use std::cell::RefMut;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::arguments::{action, field, number};
use super::game::Game;
use crate::input::{Phase, Sample, Tuning};
use crate::play::Session;
use crate::sim::Action;

/// Runs a `Game` in real time. Times are those of `performance.now()`.
#[wasm_bindgen]
pub struct Stage {
    game: Game,
}

#[wasm_bindgen]
impl Stage {
    /// The game starts paused. `listener` hears of each `act` and `tick` made on the game itself.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, listener: Function) -> Stage {
        game.shared().listener.replace(Some(listener));
        game.shared().session.borrow_mut().pause();
        Self { game: game.handle() }
    }

    /// Hands the game back to scripts: off screen, it is never paused.
    pub fn release(&self) {
        self.game.shared().listener.take();
        self.session().resume(0.0);
    }

    pub fn tune(&self, #[wasm_bindgen(unchecked_param_type = "Tuning")] settings: &JsValue, shows_seconds: bool) {
        let usual = Tuning::default();
        let factor = |name| number(settings, name).map_or(1.0, |percent| percent.clamp(25.0, 400.0) / 100.0);
        let ticks = |name, usual| number(settings, name).map_or(usual, |ticks| ticks as u32);
        let choice = |name| field(settings, name).and_then(|value| Action::from_name(&value.as_string()?));
        let mut session = self.session();
        session.shows_seconds = shows_seconds;
        session.tuning = Tuning {
            drag: factor("drag"),
            flick: factor("flick"),
            tap: [choice("tapLeft").unwrap_or(usual.tap[0]), choice("tapRight").unwrap_or(usual.tap[1])],
            swipe_up: choice("swipeUp"),
            repeat_delay: ticks("repeatDelay", usual.repeat_delay),
            repeat_every: ticks("repeatEvery", usual.repeat_every),
            soft_drop_every: ticks("softDropEvery", usual.soft_drop_every),
        };
    }

    /// A cell's width and the middle of the screen, in CSS pixels.
    pub fn measure(&self, cell: f64, middle: f64) {
        let touch = &mut self.session().touch;
        (touch.cell, touch.middle) = (cell.max(4.0), middle);
    }

    pub fn pause(&self) {
        self.session().pause();
    }

    pub fn resume(&self, now: f64) {
        self.session().resume(now);
    }

    pub fn advance(&self, now: f64) {
        self.session().advance(now);
    }

    pub fn button(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
        down: bool,
        now: f64,
    ) -> Result<(), JsValue> {
        let action = action(name)?;
        if down {
            self.session().press(action, now);
        } else {
            self.session().release(action, now);
        }
        Ok(())
    }

    /// `phase` is 0 for down, 1 for move, 2 for up and 3 for cancel.
    pub fn pointer(&self, phase: usize, id: i32, x: f64, y: f64, time: f64) {
        let phase = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase & 3];
        self.session().pointer(Sample { id, phase, x, y, time });
    }

    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&self) -> u32 {
        self.session().take_events().0
    }

    /// Negative while there is nothing to wake for.
    #[wasm_bindgen(js_name = wakeAt)]
    pub fn wake_at(&self) -> f64 {
        self.session().wake_at().unwrap_or(-1.0)
    }
}

impl Stage {
    fn session(&self) -> RefMut<'_, Session> {
        self.game.shared().session.borrow_mut()
    }
}
