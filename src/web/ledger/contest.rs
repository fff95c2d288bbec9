//! The cup, par, the snowman and the shelf.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{game_at, list, optional};
use crate::family::{Badge, Cup, Shelf, Snowman, Week, par};
use crate::web::calendar::now;

#[derive(Serialize, Tsify)]
pub struct DailyBest {
    day: u32,
    score: u64,
}

/// A score as a percentage of par.
#[wasm_bindgen(js_name = markOf)]
pub fn mark_of(score: f64, par: Option<f64>) -> u32 {
    par::mark_of(score as u64, par.map(|par| par as u64))
}

/// The least score that puts a Daily of this par ahead of another, or Infinity if none does.
#[wasm_bindgen(js_name = scoreToPass)]
pub fn score_to_pass(their_score: f64, their_mark: u32, par: Option<f64>) -> f64 {
    let just_ahead = par::Form { mark: their_mark, merit: (their_score + 1.0) as i64 };
    just_ahead.score_to_reach(par.map(|par| par as u64)).map_or(f64::INFINITY, |score| score as f64)
}

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(js_name = dailiesOf)]
    pub fn dailies_of(&self, profile: u32) -> Result<Vec<Ts<DailyBest>>, JsError> {
        let bests = self.someone(profile)?.dailies.range(..=now().latest_day());
        list(bests.map(|(&day, best)| DailyBest { day, score: best.score }))
    }

    /// The latest first.
    pub fn cups(&self) -> Result<Vec<Ts<Cup>>, JsError> {
        list(self.0.cups(now()))
    }

    /// That of the week which has this day.
    #[wasm_bindgen(js_name = cupOfWeek)]
    pub fn cup_of_week(&self, day: u32) -> Result<Option<Ts<Cup>>, JsError> {
        optional(self.0.cups_of(Week::of(day)..=Week::of(day), now()).pop())
    }

    #[wasm_bindgen(js_name = parOn)]
    pub fn par_on(&self, profile: u32, day: u32) -> Result<Option<f64>, JsError> {
        Ok(self.someone(profile)?.par_on(day).map(|par| par as f64))
    }

    /// That of a Daily which is under way.
    #[wasm_bindgen(js_name = parOfGame)]
    pub fn par_of_game(&self, key: &str, day: u32) -> Result<Option<f64>, JsError> {
        Ok(self.0.par_of_game(game_at(key)?, day).map(|par| par as f64))
    }

    /// That of the week which has this day.
    pub fn snowman(&self, day: u32) -> Result<Ts<Snowman>, JsError> {
        Ok(self.0.snowman(Week::of(day)).into_ts()?)
    }

    #[wasm_bindgen(js_name = shelfOf)]
    pub fn shelf_of(&self, profile: u32) -> Result<Ts<Shelf>, JsError> {
        Ok(self.0.shelf_of(self.someone(profile)?, now()).into_ts()?)
    }

    #[wasm_bindgen(js_name = badgesOf)]
    pub fn badges_of(&self, profile: u32) -> Result<Vec<Ts<Badge>>, JsError> {
        list(self.0.badges_of(self.someone(profile)?, now()))
    }

    #[wasm_bindgen(js_name = podiumDue)]
    pub fn podium_due(&self) -> Result<Option<Ts<Cup>>, JsError> {
        optional(self.0.podium_due(now()))
    }

    #[wasm_bindgen(js_name = notePodium)]
    pub fn note_podium(&mut self, monday: u32) {
        self.0.note_podium(Week::of(monday), now());
    }
}
