//! Results, their ranks and their corrections. A phone may have tens of thousands, so only those on screen cross.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{ShownResult, contest, game_at, list, mode_named, optional};
use crate::family::{Consequences, GameId, GameResult, Standing};
use crate::game::{MODES, ModeId};
use crate::ordered::Sort;
use crate::web::calendar::now;

#[derive(Serialize, Tsify)]
pub struct ShownStanding {
    person: u32,
    best: ShownResult,
    /// Equal results share one.
    place: usize,
}

/// Of all of a person's results.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    games: usize,
    lines: f64,
    ticks: f64,
    modes: Vec<ModeId>,
    latest_mode: Option<ModeId>,
}

#[wasm_bindgen]
impl Ledger {
    /// Whether or not it stands.
    pub fn result(&self, key: &str) -> Result<Option<Ts<ShownResult>>, JsError> {
        optional(self.result_at(key).map(|result| self.shown_result(result)))
    }

    pub fn stands(&self, key: &str) -> bool {
        self.result_at(key).is_some_and(|result| self.0.stands(result.game))
    }

    #[wasm_bindgen(js_name = owningProfile)]
    pub fn owning_profile(&self, key: &str) -> Result<u32, JsError> {
        Ok(self.0.owning_profile(game_at(key)?))
    }

    /// Every one, for scripts.
    #[wasm_bindgen(js_name = resultsOf)]
    pub fn results_of(&self, profile: u32) -> Result<Vec<Ts<ShownResult>>, JsError> {
        list(self.someone(profile)?.results.iter().copied().map(|result| self.shown_result(result)))
    }

    /// Those of these games that stand and rank, best first.
    #[wasm_bindgen(js_name = rankedAmong)]
    pub fn ranked_among(&self, keys: Vec<String>) -> Result<Vec<Ts<ShownResult>>, JsError> {
        let mut results: Vec<GameResult> = keys.iter().filter_map(|key| self.result_at(key)).collect();
        results.retain(|result| self.0.stands(result.game) && result.ranks(now()));
        results.order_by(GameResult::by_merit);
        list(results.into_iter().map(|result| self.shown_result(result)))
    }

    /// A stretch of a person's results in a mode, the latest first.
    pub fn history(
        &self,
        profile: u32,
        mode: &str,
        skip: usize,
        count: usize,
    ) -> Result<Vec<Ts<ShownResult>>, JsError> {
        let mode = mode_named(mode)?;
        let mut results: Vec<&GameResult> =
            self.someone(profile)?.results.iter().filter(|result| result.mode == mode).collect();
        results.order_by_key(|result| Reverse(result.game.id));
        list(results.into_iter().skip(skip).take(count).copied().map(|result| self.shown_result(result)))
    }

    #[wasm_bindgen(js_name = totalsOf)]
    pub fn totals_of(&self, profile: u32) -> Result<Ts<Totals>, JsError> {
        let results = &self.someone(profile)?.results;
        let is_played = |mode: &ModeId| results.iter().any(|result| result.mode == *mode);
        let totals = Totals {
            games: results.len(),
            lines: results.iter().map(|result| f64::from(result.lines)).sum(),
            ticks: results.iter().map(|result| f64::from(result.ticks)).sum(),
            modes: MODES.iter().map(|mode| mode.id).filter(is_played).collect(),
            latest_mode: results.iter().max_by_key(|result| result.game.id).map(|result| result.mode),
        };
        Ok(totals.into_ts()?)
    }

    /// `without` is the key of a game to leave out.
    #[wasm_bindgen(js_name = bestOf)]
    pub fn best_of(
        &self,
        profile: u32,
        mode: &str,
        day: Option<u32>,
        without: Option<String>,
    ) -> Result<Option<Ts<ShownResult>>, JsError> {
        let left_out = without.as_deref().and_then(GameId::from_key);
        let results = self.someone(profile)?.results.iter().filter(|result| Some(result.game) != left_out);
        optional(contest(mode, day)?.best_among(results, now()).map(|result| self.shown_result(result)))
    }

    pub fn standings(&self, mode: &str, day: Option<u32>) -> Result<Vec<Ts<ShownStanding>>, JsError> {
        self.shown_table(&self.0.standings(contest(mode, day)?, now()))
    }

    #[wasm_bindgen(js_name = tableByForm)]
    pub fn table_by_form(&self, mode: &str, day: Option<u32>) -> Result<Vec<Ts<ShownStanding>>, JsError> {
        self.shown_table(&self.0.table_by_form(contest(mode, day)?, now()))
    }

    #[wasm_bindgen(js_name = standingsThisMonth)]
    pub fn standings_this_month(&self, mode: &str) -> Result<Vec<Ts<ShownStanding>>, JsError> {
        self.shown_table(&self.0.standings_this_month(mode_named(mode)?, now()))
    }

    #[wasm_bindgen(js_name = triesOf)]
    pub fn tries_of(&self, profile: u32, mode: &str, day: Option<u32>) -> Result<u32, JsError> {
        Ok(self.0.tries_of(self.someone(profile)?, contest(mode, day)?))
    }

    pub fn consequences(&self, key: &str) -> Result<Option<Ts<Consequences>>, JsError> {
        optional(self.result_at(key).and_then(|result| self.0.consequences(&result, now())))
    }

    #[wasm_bindgen(js_name = struckOf)]
    pub fn struck_of(&self, profile: u32) -> Result<Vec<Ts<ShownResult>>, JsError> {
        list(self.0.struck_of(self.someone(profile)?).into_iter().map(|result| self.shown_result(result)))
    }

    #[wasm_bindgen(js_name = moveResult)]
    pub fn move_result(&mut self, key: &str, to: u32) -> Result<(), JsError> {
        self.0.move_result(game_at(key)?, to, now());
        Ok(())
    }

    #[wasm_bindgen(js_name = setStruck)]
    pub fn set_struck(&mut self, key: &str, is_struck: bool) -> Result<(), JsError> {
        self.0.set_struck(game_at(key)?, is_struck, now());
        Ok(())
    }
}

impl Ledger {
    pub(super) fn shown_result(&self, result: GameResult) -> ShownResult {
        self.0.with_owners_par(result).into()
    }

    fn shown_table(&self, table: &[Standing]) -> Result<Vec<Ts<ShownStanding>>, JsError> {
        let shown = |row: &Standing| ShownStanding {
            person: row.person.id,
            best: self.shown_result(row.best),
            place: row.place,
        };
        list(table.iter().map(shown))
    }

    fn result_at(&self, key: &str) -> Option<GameResult> {
        self.0.facts().results.get(&GameId::from_key(key)?).copied()
    }
}
