//! Saved games, their endings, and duels.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{ShownResult, from_page, game_at, key_of, list, optional};
use crate::duel::Verdict;
use crate::family::{Context, Foe, GameId, GameResult, SavedGame};
use crate::web::calendar::now;
use crate::web::game::Game;

/// The games of one play, gathered so that they can be saved together.
#[wasm_bindgen]
#[derive(Default)]
pub struct Seats(Vec<Game>);

#[wasm_bindgen]
impl Seats {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Seats {
        Self::default()
    }

    pub fn add(&mut self, game: &Game) {
        self.0.push(game.handle());
    }

    pub fn save(self, key: &str, slot: &str, context: Option<Ts<Context>>) -> Result<Ts<SavedGame>, JsError> {
        let context = context.as_ref().map(from_page).transpose()?;
        let sessions: Vec<_> = self.0.iter().map(|game| game.shared().session.borrow()).collect();
        let seats: Vec<_> =
            sessions.iter().zip(&self.0).map(|(session, game)| (&session.game, game.replay())).collect();
        Ok(SavedGame::of(game_at(key)?, slot, context, &seats).into_ts()?)
    }
}

/// A game's figures as a result, whether or not it would count.
#[wasm_bindgen(js_name = asResult)]
pub fn as_result(key: &str, game: &Game) -> Result<Option<Ts<ShownResult>>, JsError> {
    optional(GameResult::of(game_at(key)?, game.shared().session.borrow().game.engine()).map(ShownResult::from))
}

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(js_name = newGameId)]
    pub fn new_game_id(&mut self) -> Result<Ts<GameId>, JsError> {
        Ok(self.0.new_game_id(now()).into_ts()?)
    }

    #[wasm_bindgen(js_name = savedGames)]
    pub fn saved_games(&self, slot: &str) -> Result<Vec<Ts<SavedGame>>, JsError> {
        list(self.0.saved_games().into_iter().filter(|saved| saved.slot == slot).cloned())
    }

    /// The slots in which the player has an unfinished game.
    #[wasm_bindgen(js_name = savedSlots)]
    pub fn saved_slots(&self) -> Vec<String> {
        let mut slots = Vec::new();
        for saved in self.0.saved_games() {
            if !slots.contains(&saved.slot) {
                slots.push(saved.slot.clone());
            }
        }
        slots
    }

    /// Whoever's it is.
    #[wasm_bindgen(js_name = savedGame)]
    pub fn saved_game(&self, key: &str) -> Result<Option<Ts<SavedGame>>, JsError> {
        optional(self.0.facts().games.get(&game_at(key)?).cloned())
    }

    #[wasm_bindgen(js_name = saveGame)]
    pub fn save_game(&mut self, saved: Ts<SavedGame>) -> Result<(), JsError> {
        self.0.save_game(from_page(&saved)?, now());
        Ok(())
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self, saved: Ts<SavedGame>) -> Result<bool, JsError> {
        Ok(self.0.has_ended(&from_page(&saved)?))
    }

    #[wasm_bindgen(js_name = endGame)]
    pub fn end_game(&mut self, key: &str, progress: u32) -> Result<(), JsError> {
        self.0.end_game(game_at(key)?, progress);
        Ok(())
    }

    #[wasm_bindgen(js_name = finishGame)]
    pub fn finish_game(&mut self, key: &str, game: &Game) -> Result<Option<Ts<ShownResult>>, JsError> {
        let result = self.0.finish_game(game_at(key)?, &game.shared().session.borrow().game, now());
        optional(result.map(ShownResult::from))
    }

    /// True if a game would leave a result by ending now.
    #[wasm_bindgen(js_name = wouldCount)]
    pub fn would_count(&self, key: &str, game: &Game) -> Result<bool, JsError> {
        Ok(self.0.result_of(game_at(key)?, game.shared().session.borrow().game.engine(), now()).is_some())
    }

    #[wasm_bindgen(js_name = surplusReplays)]
    pub fn surplus_replays(&self, keys: Vec<String>) -> Vec<String> {
        let games: Vec<GameId> = keys.iter().filter_map(|key| GameId::from_key(key)).collect();
        self.0.surplus_replays(&games, now()).into_iter().map(key_of).collect()
    }

    #[wasm_bindgen(js_name = countDuel)]
    pub fn count_duel(&mut self, foe: Ts<Foe>, id: f64, verdict: Ts<Verdict>, head_start: i8) -> Result<(), JsError> {
        self.0.count_duel(from_page(&foe)?, id as u64, verdict.to_rust()?, head_start, now());
        Ok(())
    }

    /// The player's wins, then their losses.
    pub fn tally(&self, foe: Ts<Foe>) -> Result<Vec<u32>, JsError> {
        Ok(self.0.tally(self.0.me(), from_page(&foe)?).into())
    }

    /// For the player.
    #[wasm_bindgen(js_name = suggestedHeadStart)]
    pub fn suggested_head_start(&self, foe: Ts<Foe>) -> Result<i8, JsError> {
        Ok(self.0.suggested_head_start(self.0.me(), from_page(&foe)?))
    }

    #[wasm_bindgen(js_name = strongestBeaten)]
    pub fn strongest_beaten(&self, profile: u32) -> Result<u8, JsError> {
        Ok(self.0.strongest_beaten(self.someone(profile)?))
    }
}
