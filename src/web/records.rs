//! Recorded games, for watching, verifying and reviewing.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{random_seed, replay_text};
use super::errors::error;
use super::game::Game;
use super::renderer::Renderer;
use crate::coach::{self, Moment, Reason, Verdict};
use crate::replay::{self, Recording};
use crate::view::Scene;

/// How many inputs a game of Blocks has taken. A slide or a soft drop is one, however far it goes.
#[wasm_bindgen(js_name = inputsOf)]
pub fn inputs_of(game: &Game) -> u32 {
    game.shared().session.borrow().game.inputs()
}

/// Plays a replay in slices.
#[wasm_bindgen]
pub struct Playback {
    playback: replay::Playback,
    game: Game,
}

#[wasm_bindgen]
impl Playback {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Playback, JsValue> {
        let (playback, game) = replay::Playback::open(&replay_text(text)?)?;
        Ok(Self { playback, game: Game::holding(game) })
    }

    /// The game as far as it has been played.
    pub fn game(&self) -> Game {
        self.game.handle()
    }

    /// Goes toward tick `until` in at most `steps` steps. True once it is there, or at the end.
    pub fn advance(&mut self, until: u32, steps: u32) -> Result<bool, JsValue> {
        let game = &mut self.game.shared().session.borrow_mut().game;
        for _ in 0..steps {
            if self.playback.has_reached(game, until) {
                return Ok(true);
            }
            self.playback.step(game, until)?;
        }
        Ok(false)
    }

    /// Goes on until this many pieces have locked or the record ends, in at most `steps` steps.
    #[wasm_bindgen(js_name = advanceToPiece)]
    pub fn advance_to_piece(&mut self, pieces: u32, steps: u32) -> Result<(), JsValue> {
        let game = &mut self.game.shared().session.borrow_mut().game;
        for _ in 0..steps {
            if self.playback.is_finished() || game.engine().blocks().is_none_or(|blocks| blocks.pieces >= pieces) {
                break;
            }
            self.playback.step(game, u32::MAX)?;
        }
        Ok(())
    }

    /// In how many ticks the player next does something, or the record ends.
    #[wasm_bindgen(js_name = nextEntryIn)]
    pub fn next_entry_in(&self) -> u32 {
        self.playback.next_entry_in()
    }

    pub fn progress(&self) -> f64 {
        self.playback.progress()
    }
}

/// The coach's review of a replay. Moments are numbered from the costliest.
#[wasm_bindgen]
pub struct Review(coach::Review);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Review, JsValue> {
        Ok(Self(coach::Review::new(replay)?))
    }

    /// Judges one placement, and returns the share done: 1 at the end.
    pub fn step(&mut self) -> Result<f64, JsValue> {
        Ok(self.0.step()?)
    }

    pub fn count(&self) -> usize {
        self.0.worst().len()
    }

    /// Counted from 1.
    #[wasm_bindgen(js_name = pieceNumber)]
    pub fn piece_number(&self, index: usize) -> Result<u32, JsValue> {
        Ok(self.moment(index)?.position.pieces + 1)
    }

    pub fn reason(&self, index: usize) -> Result<Ts<Reason>, JsValue> {
        Ok(self.moment(index)?.better.reason.into_ts().map_err(JsError::from)?)
    }

    #[wasm_bindgen(js_name = usesHold)]
    pub fn uses_hold(&self, index: usize) -> Result<bool, JsValue> {
        Ok(self.moment(index)?.better.placement.uses_hold())
    }

    /// Draws the coach's placement or the player's.
    pub fn draw(&self, index: usize, coachs: bool, renderer: &mut Renderer) -> Result<(), JsValue> {
        let Moment { position, played, better, .. } = self.moment(index)?;
        let size = [position.rules.width, position.rules.height];
        let piece = if coachs { better.placement.piece } else { *played };
        renderer.show(Scene::of_placement(size, &position.board, piece), size);
        Ok(())
    }

    /// How a retry's first piece was placed.
    pub fn verdict(&self, index: usize, retry: &Game) -> Result<Ts<Verdict>, JsValue> {
        let session = retry.shared().session.borrow();
        let lock = session.game.engine().blocks().filter(|blocks| blocks.pieces == 1).and_then(|blocks| blocks.last);
        let moment = self.moment(index)?;
        let verdict = lock.map_or(Verdict::NoBetter, |lock| moment.verdict(lock));
        Ok(verdict.into_ts().map_err(JsError::from)?)
    }

    /// A practice game from that position.
    pub fn retry(&self, index: usize) -> Result<Game, JsValue> {
        Ok(Game::holding(Recording::new(&self.moment(index)?.options(random_seed()?))))
    }
}

impl Review {
    fn moment(&self, index: usize) -> Result<&Moment, JsValue> {
        self.0.worst().get(index).ok_or_else(|| error("the review has no such moment"))
    }
}
