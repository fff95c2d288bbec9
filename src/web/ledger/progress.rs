//! Stars, solved puzzles, settings, gifts, the editor's draft, and this phone's own row.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{from_json, from_page, key_of, list, optional};
use super::transfer::Transfer;
use crate::family::{self, Draft, Gift, Invitation, Look};
use crate::web::calendar::now;

#[derive(Serialize, Tsify)]
pub struct LevelStars {
    level: u32,
    count: u8,
}

#[derive(Serialize, Tsify)]
pub struct ShownGift {
    gift: Gift,
    /// The key of the game that came with it.
    game: Option<String>,
    invitation: Option<Invitation>,
}

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(js_name = starsOf)]
    pub fn stars_of(&self, profile: u32) -> Result<Vec<Ts<LevelStars>>, JsError> {
        list(self.0.stars_of(self.someone(profile)?).iter().map(|(&level, &count)| LevelStars { level, count }))
    }

    #[wasm_bindgen(js_name = awardStars)]
    pub fn award_stars(&mut self, level: u32, count: u8) {
        self.0.award_stars(level, count, now());
    }

    #[wasm_bindgen(js_name = solvedDays)]
    pub fn solved_days(&self, profile: u32) -> Result<Vec<u32>, JsError> {
        Ok(self.0.solved_days(self.someone(profile)?).into_iter().collect())
    }

    #[wasm_bindgen(js_name = markSolved)]
    pub fn mark_solved(&mut self, day: u32) {
        self.0.mark_solved(day, now());
    }

    #[wasm_bindgen(js_name = streakOf)]
    pub fn streak_of(&self, profile: u32) -> Result<u32, JsError> {
        Ok(self.0.streak_of(self.someone(profile)?, now()))
    }

    /// What the player has chosen, as JSON.
    pub fn settings(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.settings_of(self.0.me()).map(|settings| serde_json::to_string(&settings.values)).transpose()?)
    }

    #[wasm_bindgen(js_name = changeSettings)]
    pub fn change_settings(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "object")] changes: &JsValue,
    ) -> Result<(), JsError> {
        self.0.change_settings(from_json(changes)?, now());
        Ok(())
    }

    pub fn look(&self) -> Result<Option<Ts<Look>>, JsError> {
        optional(self.0.device().look.map(|look| look.value))
    }

    #[wasm_bindgen(js_name = noteLook)]
    pub fn note_look(&mut self, language: String, theme: String) {
        self.0.note_look(Look { language, theme }, now());
    }

    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = remindedAt)]
    pub fn reminded_at(&self) -> f64 {
        self.0.device().reminded_at as f64
    }

    #[wasm_bindgen(js_name = noteReminder)]
    pub fn note_reminder(&mut self) {
        self.0.note_reminder(now());
    }

    #[wasm_bindgen(js_name = myGifts)]
    pub fn my_gifts(&self) -> Result<Vec<Ts<ShownGift>>, JsError> {
        let gifts = self.0.my_gifts().into_iter();
        list(gifts.map(|opened| ShownGift {
            gift: opened.gift.clone(),
            game: opened.game.map(key_of),
            invitation: opened.invitation.clone(),
        }))
    }

    #[wasm_bindgen(js_name = keepGift)]
    pub fn keep_gift(&mut self, transfer: &Transfer) {
        let family::Transfer { gift, replays, invitation, .. } = &transfer.0;
        if let Some(gift) = gift {
            self.0.keep_gift(gift.clone(), replays.first().map(|(game, _)| *game), invitation.clone(), now());
        }
    }

    pub fn draft(&self) -> Result<Option<Ts<Draft>>, JsError> {
        optional(self.0.draft().cloned())
    }

    #[wasm_bindgen(js_name = saveDraft)]
    pub fn save_draft(&mut self, draft: Ts<Draft>) -> Result<(), JsError> {
        self.0.save_draft(from_page(&draft)?, now());
        Ok(())
    }
}
