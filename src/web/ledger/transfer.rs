//! What a link, a backup or a meeting brings, from reading it to taking it.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::crossing::{KeyedReplay, ShownResult, game_at, list, optional};
use super::{Ledger, Spelling};
use crate::family::{self, GameId, Gift, Invitation, Origin, Proof};
use crate::formats::{backup, check_size, link, outgoing};
use crate::web::calendar::now;
use crate::web::game::Game;

#[wasm_bindgen]
pub struct Transfer(pub(super) family::Transfer);

#[wasm_bindgen]
impl Transfer {
    /// `data` follows `#import=`, and may run on into other words.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(data: &str, spelling: &Spelling) -> Result<Transfer, JsValue> {
        Ok(Self(link::read(data, spelling)?))
    }

    /// `json` is the file's object alone.
    #[wasm_bindgen(js_name = fromBackup)]
    pub fn from_backup(json: &str, spelling: &Spelling) -> Result<Transfer, JsValue> {
        Ok(Self(backup::read(json, spelling)?))
    }

    /// Uses the other up.
    pub fn combine(&mut self, other: Transfer) -> Result<(), JsValue> {
        self.0.combine(other.0);
        Ok(check_size(&self.0)?)
    }

    #[wasm_bindgen(getter, js_name = isBackup)]
    pub fn is_backup(&self) -> bool {
        self.0.is_backup()
    }

    /// Which link, then of how many.
    #[wasm_bindgen(getter)]
    pub fn part(&self) -> Vec<u32> {
        match self.0.origin {
            Origin::Link { part, parts } => vec![part, parts],
            Origin::Backup { .. } => vec![1, 1],
        }
    }

    #[wasm_bindgen(getter)]
    pub fn gift(&self) -> Result<Option<Ts<Gift>>, JsError> {
        optional(self.0.gift.clone())
    }

    #[wasm_bindgen(getter)]
    pub fn invitation(&self) -> Result<Option<Ts<Invitation>>, JsError> {
        optional(self.0.invitation.clone())
    }

    pub fn replays(&self) -> Result<Vec<Ts<KeyedReplay>>, JsError> {
        list(self.0.replays.iter().map(KeyedReplay::from))
    }

    pub fn result(&self, key: &str) -> Result<Option<Ts<ShownResult>>, JsError> {
        optional(self.0.facts.results.get(&game_at(key)?).copied().map(ShownResult::from))
    }

    #[wasm_bindgen(js_name = countResults)]
    pub fn count_results(&self) -> usize {
        self.0.facts.results.len()
    }

    /// Dailies that were not played on their day.
    #[wasm_bindgen(js_name = countOffDay)]
    pub fn count_off_day(&self) -> usize {
        self.0.facts.results.iter().filter(|result| result.is_off_day()).count()
    }

    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(&self, profile: u32) -> Option<String> {
        self.0.facts.names.get(&profile).map(|name| name.text.clone())
    }

    /// `end` is the game's replay, played through.
    pub fn prove(&mut self, key: &str, end: &Game) -> Result<Ts<Proof>, JsError> {
        Ok(self.0.prove(game_at(key)?, end.shared().session.borrow().game.engine()).into_ts()?)
    }

    pub fn disprove(&mut self, key: &str) -> Result<(), JsError> {
        self.0.disprove(game_at(key)?);
        Ok(())
    }
}

#[wasm_bindgen]
impl Ledger {
    /// `kept` has the keys of this phone's replays.
    #[wasm_bindgen(js_name = readFullBoard)]
    pub fn read_full_board(&self, data: &str, kept: Vec<String>) -> Result<Transfer, JsValue> {
        let kept = kept.iter().filter_map(|key| GameId::from_key(key)).collect();
        Ok(Transfer(outgoing::read_full_board(data, &self.0, &kept)?))
    }

    /// `carrier` is the profile that has brought a board from the browser into the installed app.
    pub fn take(&mut self, transfer: &Transfer, carrier: Option<u32>) {
        self.0.take_carried(&transfer.0, carrier, now());
    }

    #[wasm_bindgen(js_name = replaysToKeep)]
    pub fn replays_to_keep(&self, transfer: &Transfer) -> Result<Vec<Ts<KeyedReplay>>, JsError> {
        list(self.0.replays_to_keep(&transfer.0).into_iter().map(KeyedReplay::from))
    }
}
